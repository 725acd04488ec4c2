"""The shapes of the tables in `games/pirates`."""

from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field, PositiveInt

from generator.library.shelf import Library
from generator.library.source import Model
from generator.library.terms import Difficulty, GroundFoe, RoleTag, SceneKind, Skill, SpaceFoe, Station
from generator.systems.lookup import Row, by_id

SYSTEM = "pirates"
Market = Literal["poor", "good", "licensed"]
MARKETS: tuple[Market, ...] = ("poor", "good", "licensed")
Ids = Annotated[tuple[str, ...], Field(min_length=1)]


class Renown(Model):
    done: int
    failed: int
    fought: int


class House(Model):
    untrained: int
    helped: int
    other_ship: str
    hard: int
    follower_combat: int
    robot_combat: int
    officer_hits: int
    ship_hits: int
    ship_guns: int
    odds: dict[Difficulty, float]
    edge: dict[Difficulty, int]
    overwhelming: int
    fee_per_officer: int
    fee_per_reputation: int
    advance_percent: int
    wage: int
    berthing: int
    job_days: int
    starting_credits: int
    prize: Ids
    renown: Renown
    dread: int
    stores: tuple[Ids, ...]


class Numbers(Model):
    berths: int
    ship_class: int
    astronauts: dict[int, int]
    leadership: tuple[int, ...]
    skill_bonus: int
    practice_days: int
    least_ransom: int
    fame: dict[int, str]
    house: House

    @property
    def least_astronauts(self) -> int:
        return self.astronauts[self.ship_class]

    def band(self, reputation: int) -> str:
        return self.fame[max((least for least in self.fame if least <= reputation), default=min(self.fame))]


class SkillRow(Row):
    name: str
    use: str


class TestRow(Row):
    skill: Skill
    under: str
    scene: SceneKind | None = None
    cues: tuple[str, ...] = ()
    dread: bool = False


class Post(Row):
    name: str
    seats: tuple[int, ...] = ()
    station: Station
    skills: Ids
    troops: Ids
    duty: str


class Troop(Row):
    name: str
    plural: str
    kit: str
    job: str


class Item(Row):
    name: str
    comes: str = ""
    open: bool = False
    fights: bool = False
    poor: int | None = None
    good: int | None = None
    licensed: int | None = None
    salvage: int | None = None

    @property
    def prices(self) -> dict[Market, int]:
        return {market: price for market in MARKETS if (price := getattr(self, market)) is not None}

    @property
    def resale(self) -> int:
        """What it fetches as loot."""
        return self.salvage or min(self.prices.values(), default=0) // 2

    @property
    def street_price(self) -> int:
        """The least that a crew with no licence pays."""
        return self.poor or self.good or 0


class Finds(Row):
    items: Ids


class Role(Model):
    id: RoleTag
    skills: Ids
    ransom: int


class Opponent(Row):
    name: str
    combat: PositiveInt
    hits: PositiveInt
    loot: tuple[str, ...] = ()
    trick: str


class FoeRow(Opponent):
    kind: GroundFoe
    plural: str
    figure: str
    leadership: int | None = None  # without it, they never break


class ShipRow(Opponent):
    kind: SpaceFoe
    ship_class: int | None = Field(None, alias="class")
    aboard: int | None = None
    guns: int


class Tables:
    def __init__(self, library: Library) -> None:
        folder = f"games/{SYSTEM}"
        self.numbers = library.document(f"{folder}/rules", Numbers)
        self.house = self.numbers.house
        self.skills = by_id(library, f"{folder}/skills", SkillRow)
        self.posts = by_id(library, f"{folder}/posts", Post)
        self.troops = by_id(library, f"{folder}/troops", Troop)
        self.items = by_id(library, f"{folder}/prices", Item)
        self.tests = by_id(library, f"{folder}/tests", TestRow)
        self.finds = by_id(library, f"{folder}/finds", Finds)
        self.foes = by_id(library, f"{folder}/foes", FoeRow)
        self.ships = by_id(library, f"{folder}/ships", ShipRow)
        self.roles = library.rows(f"{folder}/roles", Role)

    @cached_property
    def robots(self) -> frozenset[str]:
        """The names of the items that fight."""
        return frozenset(item.name for item in self.items.values() if item.fights)


def tables(library: Library) -> Tables:
    return library.keep(("tables", SYSTEM), lambda: Tables(library))
