"""The shape of each row in the game's tables."""

from typing import Annotated, Literal, get_args

from pydantic import Field, PositiveInt, StringConstraints

from generator.library.source import Model
from generator.library.terms import Difficulty, FoeKind, Kin, RoleTag, Skill, Station

Inability = Literal["stupidity", "obliviousness", "clumsiness", "repulsiveness", "weakness"]
INABILITIES: tuple[Inability, ...] = get_args(Inability)
BEST_SCORE, AVERAGE_SCORE, WORST_SCORE = 1, 5, 10
Points = Annotated[str, StringConstraints(pattern=r"^[1-9]?[dD]6([+-][0-9]{1,3})?$")]


class Row(Model):
    id: str
    name: str
    text: str = ""


class CharacterClass(Row):
    modifiers: dict[Inability, int]
    talents: int
    suits: tuple[RoleTag, ...] = ()


class Culture(Row):
    modifiers: dict[Inability, int]
    power: str
    fodder: str
    points: Points
    naming: str
    weapons: tuple[str, ...]
    ships: Annotated[tuple[str, ...], Field(min_length=1)]
    style: str = ""
    armour: str = ""
    talents: int = 0
    serves: int = 0
    member: bool = False  # of the P-Republic
    breathes: bool = True


class Talent(Row):
    stations: tuple[Station, ...] = ()


class Rank(Row):
    tier: str


class Post(Row):
    id: Station
    needs: tuple[Inability, ...]
    ranks: Annotated[tuple[str, ...], Field(min_length=1)]
    ceiling: str = "commander"


class Weapon(Row):
    mode: Literal["ranged", "melee", "telepathy"] = "ranged"
    bonus: int = 0
    damage: int | None = None
    defence: int = 0
    strikes: PositiveInt = 1
    shots: int = 0  # before a turn spent reloading; 0 for no limit
    pierces: bool = False
    energy: bool = False  # every gun counts as energy without this
    knocks_out: bool = False
    baffling: bool = False  # needs a Stupidity test each turn
    massed: bool = False  # Damage is the number of bearers, up to `damage`
    airborne: bool = False  # needs no roll, and spares those who don't breathe


class Armour(Row):
    melee: int = 0
    ranged: int = 0
    modifiers: dict[Inability, int] = Field(default_factory=dict)


class Enemy(Row):
    """A humanoid, or with no culture, a planetary monster."""

    points: Points
    clumsiness: int
    weakness: int
    obliviousness: int
    culture: str = ""
    fodder: str = ""
    weapons: tuple[str, ...] = ()
    attacks: tuple[Weapon, ...] = ()
    armour: str = ""
    energy_only: bool = False
    rule: str = ""


class Ship(Row):
    """A ship, or with a name for its points, a space monster."""

    crew: PositiveInt
    beams: int = 0
    balls: int = 0
    bursts: int = 0
    deflectors: int = 0
    handle: int = 0
    hit: int | None = None
    evasion: int | None = None
    twist: tuple[str, str] | None = None
    both: Literal["never", "with-balls", "always"] = "never"
    both_penalty: int = 0
    regains: int = 0
    stashes: bool = False
    strikes: PositiveInt = 1
    openers: tuple[int, ...] = ()
    fodder: str = ""
    rule: str = ""

    @property
    def armed(self) -> bool:
        return self.hit is not None and self.beams > 0


class Favour(Row):
    """Something that Pity Karma buys."""

    cost: int


class Casting(Model):
    id: str
    kinds: tuple[FoeKind, ...]
    foes: Annotated[tuple[str, ...], Field(min_length=1)]
    kins: tuple[Kin, ...] = ()
    reserves: tuple[str, ...] = ()
    quarry: str = ""
    unbeatable: str = ""


class House(Model):
    hard: int
    skills: dict[Skill, Inability]
    other_ship: str
    second_choice: dict[Skill, Inability]
    armed: tuple[RoleTag, ...]
    bands: dict[Difficulty, tuple[float, float]]
    officer: str
    red_shirts: int
    ship: str
    most_humanoids: PositiveInt
    most_monsters: PositiveInt
    most_ships: PositiveInt
    most_humanoid_points: PositiveInt
    most_monster_points: PositiveInt
    most_turns: PositiveInt
    most_crew: PositiveInt
