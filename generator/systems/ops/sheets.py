"""Stat blocks for people, foes and ships, and the station cards."""

from collections.abc import Mapping

from generator.episode import Block, Handout, Note, StatBlock
from generator.grammar.mentions import mention
from generator.systems.blocks import signed
from generator.systems.lookup import find
from generator.systems.ops.data import ABILITIES, Ability, Action, FoeRow, Hull, StationRow, Tables, tables
from generator.systems.ops.muster import deal_abilities
from generator.systems.ops.party import Crew, Hand
from generator.systems.protocol import Figure, Kit
from generator.systems.wording import Wording
from generator.text import Text, joined, listed

PLAYERS_RULES = "rule_pool rule_spending rule_untrained rule_tests rule_table"


def rule_facts(data: Tables) -> dict[str, int]:
    """The numbers that the `rule_` lines quote."""
    return {"untrained": data.numbers.untrained, "target": data.house.target, "hard": data.house.hard}


def _scores(
    data: Tables, words: Wording, abilities: Mapping[Ability, int], skills: Mapping[str, int]
) -> tuple[Note, ...]:
    return words.stats(
        **{str(ability): signed(abilities[ability]) for ability in ABILITIES},
        hits=data.house.hits,
        skills=", ".join(f"{skill} {rank}" for skill, rank in skills.items()),
    )


def _cover(data: Tables, crew: Crew, station: StationRow) -> Hand | None:
    """The first who is trained for it."""
    skills = {data.skills[skill].name for skill in station.skills}
    return next((hand for hand in crew.characters if skills.intersection(hand.skills)), None)


def hand_sheet(
    data: Tables, words: Wording, hand: Hand, name: Text, crew: Crew | None = None, people: str = ""
) -> StatBlock:
    """With a crew, it says which empty stations they are trained to cover."""
    job: str = hand.station
    covered = [
        station.name
        for station in data.stations.values()
        if crew
        and all(other.station != station.name for other in crew.characters)
        and hand == _cover(data, crew, station)
    ]
    if covered:
        job = words.phrase("covering", station=hand.station, others=listed(covered))
    stats = _scores(data, words, {ability: getattr(hand, ability) for ability in ABILITIES}, hand.skills)
    about = Text(joined([people, job]), f" ({hand.pronouns})")
    notes = words.notes(experience=str(hand.experience or ""))
    return StatBlock(name, str(words.labels["crew"]), about, stats, notes)


def cast_block(kit: Kit, words: Wording, figure: Figure) -> StatBlock:
    data, dice = tables(kit.library), figure.dice()
    role = next((role for role in data.roles if role.id in figure.tags), data.roles[-1])
    skills = {data.skills[dice.choice(role.skills)].name: dice.randint(1, 3)} if role.skills else {}
    stats = _scores(data, words, deal_abilities(data, dice, role.best), skills)
    return StatBlock(mention(figure.entity, "full"), str(words.labels["people"]), figure.about, stats)


def foe_block(words: Wording, row: FoeRow, name: Text, about: Text, count: int | str) -> StatBlock:
    stats = words.stats(number=count, bonus=signed(row.bonus), hits_each=row.hits, damage=row.damage)
    return StatBlock(name, str(words.labels["foes"]), about, stats, words.notes(trick=row.trick))


def ship_block(words: Wording, hull: Hull, name: Text, about: Text) -> StatBlock:
    stats = words.stats(
        hits=hull.hits,
        armour=hull.armour,
        weapons=words.phrase("weapon_count", number=hull.weapons),
        helm=signed(hull.helm),
        gunnery=signed(hull.gunnery),
    )
    return StatBlock(name, str(words.labels["ships"]), about, stats, words.notes(trick=hull.trick))


def own_hull(data: Tables, crew: Crew) -> Hull:
    """The crew's ship flies and shoots as well as its best hands do."""
    ranks = {
        skill: crew.best(data.skills[skill].name) or -data.numbers.untrained for skill in ("helm", "gunnery")
    }
    return find("hull", crew.ship.hull, data.owned).model_copy(update=ranks)


def own_ship(data: Tables, words: Wording, crew: Crew, name: Text) -> StatBlock:
    return ship_block(words, own_hull(data, crew), name, Text(crew.ship.hull))


def priced(words: Wording, action: Action) -> Text:
    """'Target Lock (1 CP)'."""
    line = "earns_points" if action.earns else "costs_points"
    return words.phrase(line, action=action.name, number=action.earns or action.cost)


def effect(words: Wording, action: Action) -> Text:
    return words.line("house_effect", effect=action.effect) if action.house else Text(action.effect)


def station_card(data: Tables, words: Wording, station: StationRow) -> StatBlock:
    actions = [action for action in data.actions.values() if action.station in (station.id, "")]
    return StatBlock(
        Text(station.name),
        str(words.labels["stations"]),
        Text(station.duty),
        words.stats(skill=listed((data.skills[skill].name for skill in station.skills), "or")),
        tuple(Note(priced(words, action), Text(action.effect)) for action in actions),
    )


def station_cards(kit: Kit, words: Wording) -> Handout:
    """The same for every episode, so there is nothing on them to give away."""

    def deal() -> Handout:
        data = tables(kit.library)
        cards = [station_card(data, words, station) for station in data.stations.values()]
        reminders = words.rules("rules", PLAYERS_RULES, **rule_facts(data)).blocks
        return words.handout("cards", cards, Block("paragraph", words.line("cards_note")), *reminders)

    return kit.library.keep("games/ops/cards", deal)
