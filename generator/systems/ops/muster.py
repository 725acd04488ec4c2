"""Making characters and crews."""

from collections.abc import Sequence
from random import Random

from generator.library.terms import Station
from generator.systems.lookup import find
from generator.systems.ops.data import ABILITIES, Ability, StationRow, Tables, tables
from generator.systems.ops.party import Crew, Hand, Starship
from generator.systems.protocol import Kit

STARTING_RANKS = (2, 2, 3)


def deal_abilities(data: Tables, dice: Random, best: Ability) -> dict[Ability, int]:
    others = dice.sample([ability for ability in ABILITIES if ability != best], 2)
    return dict(zip((best, *others), data.house.abilities, strict=True))


def new_hand(
    kit: Kit,
    key: str,
    station: StationRow,
    kin: str = "human",
    covers: Sequence[StationRow] = (),
    rank: int = 0,
) -> Hand:
    """Trained for their station, with one rank for each station that they cover, or for a sideline."""
    data, dice = tables(kit.library), kit.chooser.stream(f"{key}/scores")
    person = kit.namer.person(key, kin)
    skills = {dice.choice(station.skills): rank or dice.choice(STARTING_RANKS)}
    sidelines = [dice.choice(other.skills) for other in covers]
    for skill in sidelines or [dice.choice([skill for skill in data.skills if skill not in skills])]:
        skills.setdefault(skill, 1)
    scores = deal_abilities(data, dice, station.best)
    return Hand(
        name=person.name,
        pronouns=person.pronouns,
        station=station.name,
        physical=scores["physical"],
        mental=scores["mental"],
        social=scores["social"],
        skills={data.skills[skill].name: ranks for skill, ranks in skills.items()},
    )


def new_crew(kit: Kit, players: int, ship: str, kin: str = "human", hull: str = "") -> Crew:
    """Empty stations are shared out from the last seat back, so that someone is trained for each."""
    data = tables(kit.library)
    stations = list(data.stations.values())
    seated = [
        next((station for station in stations if seat in station.seats), stations[-1])
        for seat in range(1, players + 1)
    ]
    empty = [station for station in stations if all(station is not taken for taken in seated)]
    hands = tuple(
        new_hand(kit, f"party/hand{seat}", station, kin, empty[players - seat :: players])
        for seat, station in enumerate(seated, 1)
    )
    hull = hull or kit.chooser.pick("party/hull", [row.name for row in data.owned])
    return Crew(ship=Starship(name=ship, hull=hull), characters=hands)


def stations_of(data: Tables, crew: Crew) -> tuple[Station, ...]:
    return tuple(find("station", hand.station, data.stations.values()).job for hand in crew.characters)
