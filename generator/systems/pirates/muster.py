"""Rolling officers, and signing on the followers that a ship needs."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from generator.library.terms import Station
from generator.systems.lookup import find
from generator.systems.pirates.data import Post, Tables, tables
from generator.systems.pirates.party import Crew, Officer, Purchase, Trader
from generator.systems.protocol import Kit
from generator.text import Entity


def roll_officer(data: Tables, dice: Random, person: Entity, post: str, skill: str) -> Officer:
    """Combat and one other skill, with no followers yet."""

    def d6() -> int:
        return dice.randint(1, 6)

    return Officer(
        name=person.name,
        pronouns=person.pronouns,
        post=post,
        skills={data.skills[each].name: d6() + data.numbers.skill_bonus for each in ("combat", skill)},
        charisma=d6(),
        leadership=dice.choice(data.numbers.leadership),
        dread=d6() + d6(),
        reputation=d6() + d6(),
    )


def new_officer(kit: Kit, key: str, post: Post, kin: str = "human", held: Sequence[str] = ()) -> Officer:
    """Prefers a skill that is not among those `held` by the others."""
    data, dice = tables(kit.library), kit.chooser.stream(f"{key}/scores")
    fresh = [skill for skill in post.skills if data.skills[skill].name not in held]
    skill = dice.choice(fresh or post.skills)
    return roll_officer(data, dice, kit.namer.person(key, kin), post.name, skill)


def with_followers(data: Tables, dice: Random, officer: Officer, first: Sequence[str] = ()) -> Officer:
    """As many as Charisma allows, beginning with the troop types in `first`."""
    post = next(post for post in data.posts.values() if post.name == officer.post)
    troops = [*first, *dice.choices(post.troops, k=officer.charisma - len(first))]
    return officer.model_copy(
        update={"followers": dict(Counter(data.troops[troop].name for troop in troops))}
    )


def new_ship(kit: Kit, name: str) -> Trader:
    data, dice = tables(kit.library), kit.chooser.stream("party/stores")
    items = [data.items[dice.choice(group)] for group in data.house.stores]
    stores = (Purchase(item=item.name, bought=next(iter(item.prices), "looted")) for item in items)
    return Trader(name=name, stores=tuple(stores))


def new_crew(kit: Kit, players: int, ship: str, kin: str = "human") -> Crew:
    """A crew that can fly its ship: Charisma is raised, lowest first, if it would not keep enough hands."""
    data, dice = tables(kit.library), kit.chooser.stream("party/followers")
    officers: list[Officer] = []
    for seat in range(1, players + 1):
        post = next((post for post in data.posts.values() if seat in post.seats), data.posts["combat"])
        held = [skill for officer in officers for skill in officer.skills]
        officers.append(new_officer(kit, f"party/officer{seat}", post, kin, held))

    trades = Counter(officer.trade(data) for officer in officers)
    needed = ["astronaut"] * (data.numbers.least_astronauts - trades[data.skills["astronavigation"].name])
    needed += [] if trades[data.skills["pilot"].name] else ["pilot"]
    while sum(officer.charisma for officer in officers) < len(needed):
        weakest = min(range(players), key=lambda index: officers[index].charisma)
        officers[weakest] = officers[weakest].model_copy(update={"charisma": officers[weakest].charisma + 1})

    signed = []
    for officer in officers:
        signed.append(with_followers(data, dice, officer, needed[: officer.charisma]))
        needed = needed[officer.charisma :]
    return Crew(ship=new_ship(kit, ship), characters=tuple(signed), credits=data.house.starting_credits)


def stations_of(data: Tables, crew: Crew) -> tuple[Station, ...]:
    return tuple(find("post", officer.post, data.posts.values()).station for officer in crew.characters)
