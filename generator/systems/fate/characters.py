"""Making Fate Accelerated characters, and taking them through milestones."""

from collections.abc import Mapping

from generator.systems.blocks import signed
from generator.systems.fate import data
from generator.systems.fate.party import Character, FateParty
from generator.systems.lookup import find
from generator.systems.protocol import Kit, Outcome, Progress
from generator.systems.starfleet.service import rank_for, service
from generator.text import Entity


def make(
    kit: Kit, key: str, post: data.Post, kin: str = "", rank: str = "", others: tuple[Character, ...] = ()
) -> tuple[Character, Entity]:
    """One officer, who shares no aspect with the `others` while there are any to spare."""
    library, stream = kit.library, kit.chooser.stream(f"{key}/sheet")
    numbers = data.numbers(library)
    used = {text for c in others for text in (c.high_concept, c.trouble, *c.aspects, *c.stunts)}

    def fresh(options: list[str]) -> str:
        return stream.choice([option for option in options if option not in used] or options)

    kin = kin or stream.choice(service(library).crew)
    rank = rank_for(kit, key, post.id == "captain", rank)
    person = kit.namer.person(key, kin, rank)
    lead = stream.choice(post.leads)
    rest = [name for name in numbers.approaches if name != lead]
    scores = dict(zip([lead, *stream.sample(rest, len(rest))], numbers.spread, strict=True))
    stunts = data.stunts(library)
    pools = [[row.name for row in stunts if row.post == wanted] for wanted in (post.id, "")]
    character = Character.model_construct(
        name=person.name,
        pronouns=person.pronouns,
        rank=rank,
        people=kit.setting.peoples[kin].name,
        station=post.name,
        high_concept=fresh(list(post.concepts)),
        trouble=fresh(data.aspects(library, "trouble")),
        aspects=(fresh(data.aspects(library, "other")),),
        approaches={name: scores[name] for name in numbers.approaches},
        stunts=tuple(fresh(pool) for pool in pools if pool),
    )
    return character, person


def bridge_crew(kit: Kit, players: int, kin: str = "") -> tuple[tuple[Character, ...], tuple[Entity, ...]]:
    """One for each post in turn. Extra players double up, but never as captain."""
    posts = data.posts(kit.library)
    seats = [*posts, *(posts[1:] or posts) * players][:players]
    characters: tuple[Character, ...] = ()
    people: tuple[Entity, ...] = ()
    for number, post in enumerate(seats, 1):
        character, person = make(kit, f"party/pc{number}", post, kin, others=characters)
        characters, people = (*characters, character), (*people, person)
    return characters, people


def wished_post(kit: Kit, wishes: Mapping[str, str]) -> data.Post:
    posts = data.posts(kit.library)
    if wishes.get("station"):
        return find("station", wishes["station"], posts)
    return kit.chooser.stream("npc/post").choice(posts)


def advance(party: FateParty, outcome: Outcome, kit: Kit) -> Progress:
    """A minor milestone each episode, a significant one every third, and a major one after a finale."""
    numbers, voice = data.numbers(kit.library), kit.voice.at(f"milestone/{outcome.number}")
    significant = outcome.finale or outcome.number % numbers.significant_every == 0
    said = [voice.say("#fate_minor#")]
    characters = []
    for index, character in enumerate(party.characters):
        changes: dict[str, object] = {}
        scores = character.approaches
        room = [name for name in scores if scores[name] < numbers.best_approach]
        if significant and room and not outcome.killed(character):
            name = kit.chooser.stream(f"party/milestone/{outcome.number}/{index}").choice(room)
            changes = {"approaches": {**scores, name: scores[name] + 1}, "raises": character.raises + 1}
            score = signed(scores[name] + 1)
            said.append(voice.say("#fate_raised#", name=character.name, approach=name, score=score))
        if outcome.finale and not outcome.killed(character):
            changes["extra_refresh"] = character.extra_refresh + 1
        characters.append(character.model_copy(update=changes))
    if outcome.finale:
        said.append(voice.say("#fate_major#"))
    ship = party.ship
    if ship.consequences:
        said.append(voice.say("#fate_repaired#", name=ship.name, damage="; ".join(ship.consequences)))
    damage = (str(voice.say("#fate_moderate#")),) if outcome.failed and not outcome.peaceful else ()
    said += [voice.say("#fate_scarred#", name=ship.name, damage=harm) for harm in damage]
    ship = ship.model_copy(update={"consequences": damage})
    after = party.model_copy(update={"characters": tuple(characters), "ship": ship})
    return Progress(after, tuple(map(str, said)))
