"""The shapes of this game's tables."""

from pydantic import Field

from generator.library.shelf import Library
from generator.library.source import Model
from generator.library.terms import Difficulty, FoeKind, Kin, RoleTag, Skill, Station


class Numbers(Model):
    approaches: dict[str, str]  # each with its adverb
    spread: tuple[int, ...]
    best_approach: int
    ladder: tuple[str, ...]
    refresh: int
    free_stunts: int
    stress: int
    weapon_range: int
    positions: tuple[str, ...]
    best_position: int
    other_positions: tuple[int, ...]
    test: int
    finale_test: int
    finale_action: str
    hard_test: int
    shift: dict[Difficulty, int]
    overwhelming: int
    significant_every: int
    compels: int

    def refresh_with(self, stunts: int, earned: int = 0) -> int:
        return self.refresh + earned - max(0, stunts - self.free_stunts)


class SkillRow(Model):
    id: Skill
    approach: str
    action: str
    cued: str = ""
    cues: tuple[str, ...] = ()


class Post(Model):
    id: Station
    name: str
    leads: tuple[str, ...]
    concepts: tuple[str, ...]


class Stunt(Model):
    """Either a +2, with `approach`, `action` and `when`, or an `effect`."""

    id: str
    name: str
    because: str
    approach: str = ""
    action: str = ""
    when: str = ""
    effect: str = ""
    post: str = ""
    system: str = ""
    asset: str = ""
    kin: tuple[Kin, ...] = ()
    boxes: int = 0
    reach: int = 0


class Weakness(Model):
    id: str
    name: str
    system: str = ""


class ShipClass(Model):
    id: str
    name: str
    purpose: str
    kin: Kin
    fields: FoeKind
    boxes: int = 0


class Sample(Model):
    id: str
    name: str
    kin: Kin
    fields: str = ""
    classification: str
    assets: str
    weakness: str
    reputation: str = ""
    stunts: tuple[str, ...]
    positions: dict[str, int] = Field(default_factory=dict)


class Role(Model):
    id: RoleTag
    leads: tuple[str, ...]
    worst: str
    best: int
    stress: int


class FoeRow(Model):
    id: FoeKind
    name: str
    one: str
    aspects: tuple[str, ...]
    scores: tuple[int, int, int, int, int, int]
    stress: int
    stunt: str
    people: bool = False
    each: int = 0
    skilled: str = ""
    bad: str = ""


def numbers(library: Library) -> Numbers:
    return library.document("games/fate/numbers", Numbers)


def posts(library: Library) -> tuple[Post, ...]:
    return library.rows("games/fate/posts", Post)


def stunts(library: Library) -> tuple[Stunt, ...]:
    return library.rows("games/fate/stunts", Stunt)


def ship_stunts(library: Library) -> tuple[Stunt, ...]:
    return library.rows("games/fate/ship-stunts", Stunt)


def classes(library: Library) -> tuple[ShipClass, ...]:
    return library.rows("games/fate/classes", ShipClass)


def samples(library: Library) -> tuple[Sample, ...]:
    return library.rows("games/fate/samples", Sample)


def foes(library: Library) -> tuple[FoeRow, ...]:
    return library.rows("games/fate/foes", FoeRow)


def aspects(library: Library, kind: str) -> list[str]:
    return library.mapping("games/fate/aspects", list[str])[kind]
