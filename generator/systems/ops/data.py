"""The shapes of the tables in `games/ops`."""

from typing import Annotated, Literal

from pydantic import Field, PositiveInt

from generator.library.shelf import Library
from generator.library.source import Model
from generator.library.terms import Difficulty, GroundFoe, RoleTag, SpaceFoe, Station
from generator.systems.lookup import Row, by_id

SYSTEM = "ops"
Ability = Literal["physical", "mental", "social"]
ABILITIES: tuple[Ability, ...] = ("physical", "mental", "social")
Several = Annotated[tuple[str, ...], Field(min_length=1)]


class House(Model):
    abilities: tuple[int, int, int]
    target: int
    hard: int
    hits: PositiveInt
    opposition: dict[Difficulty, int]
    successes: dict[Difficulty, int]
    turns: int
    other_ship: str
    danger: dict[Difficulty, str]
    odds: dict[Difficulty, float]
    overwhelming: int
    experience_per_rank: PositiveInt


class Numbers(Model):
    untrained: int
    house: House


class SkillRow(Row):
    name: str
    use: str


class StationRow(Row):
    name: str
    skills: Several
    seats: tuple[int, ...] = ()
    job: Station
    best: Ability
    duty: str


class Entry(Row):
    """A crisis or a disabled system."""

    name: str
    effect: str
    here: Several


class Action(Entry):
    station: str = ""
    cost: int = 0
    earns: int = 0
    house: bool = False

    @property
    def points(self) -> str:
        return f"+{self.earns}" if self.earns else str(self.cost)


class TestRow(Row):
    uses: str
    aboard: str = ""
    against: bool = False


class Role(Model):
    id: RoleTag
    best: Ability
    skills: tuple[str, ...] = ()


class FoeRow(Row):
    kind: GroundFoe
    name: str
    plural: str
    bonus: int
    hits: PositiveInt
    damage: str
    trick: str


class Hull(Row):
    kind: SpaceFoe
    name: str
    owned: bool = False
    creature: bool = False
    hits: PositiveInt
    armour: int
    weapons: int
    helm: int
    gunnery: int
    trick: str


class Tables:
    def __init__(self, library: Library) -> None:
        folder = f"games/{SYSTEM}"
        self.numbers = library.document(f"{folder}/rules", Numbers)
        self.house = self.numbers.house
        self.skills = by_id(library, f"{folder}/skills", SkillRow)
        self.stations = by_id(library, f"{folder}/stations", StationRow)
        self.actions = by_id(library, f"{folder}/actions", Action)
        self.crises = library.rows(f"{folder}/crises", Entry)
        self.systems = library.rows(f"{folder}/systems", Entry)
        self.tests = by_id(library, f"{folder}/tests", TestRow)
        self.roles = library.rows(f"{folder}/roles", Role)
        self.foes = by_id(library, f"{folder}/foes", FoeRow)
        self.hulls = by_id(library, f"{folder}/ships", Hull)
        self.owned = [hull for hull in self.hulls.values() if hull.owned]


def tables(library: Library) -> Tables:
    return library.keep(("tables", SYSTEM), lambda: Tables(library))
