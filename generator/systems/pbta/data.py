"""The shapes of this game's tables."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from generator.library.shelf import Library
from generator.library.source import Model
from generator.library.terms import Difficulty, FoeKind, Kin, Move, RoleTag, Skill, Station, Theme


class Earned(Model):
    episode: int
    spotlight: int
    failed: int
    finale: int


class Numbers(Model):
    stats: tuple[str, ...]
    lowest: int
    highest: int
    experience: int
    perks: int
    spread: tuple[int, ...]
    moves: int
    shields: int
    morale: int
    shift: dict[Difficulty, int]
    harm: tuple[str, ...]
    questions: int
    earned: Earned
    conditions: tuple[str, ...]
    chair: str
    chair_text: str
    lost_text: str
    borrowing: dict[str, tuple[str, ...]]
    perk_moves: dict[str, str]
    unready: tuple[str, ...]


class BasicMove(Model):
    id: str
    name: str
    stat: str
    hit: str
    weak: str
    partial: tuple[str, ...] = Field(min_length=1)


class SkillRow(Model):
    id: Skill
    move: str
    alone: str = ""
    cues: dict[str, tuple[str, ...]] = Field(default_factory=dict)


class GmMove(Model):
    id: Move
    name: str
    text: str


class Specialty(Model):
    id: str
    name: str
    station: Station
    stat: str
    text: str


class Mission(Model):
    id: str
    name: str
    duty: str
    classes: tuple[str, ...]
    names: tuple[str, ...]
    fixed: bool = False


class Trait(Model):
    """A perk or an issue."""

    id: str
    name: str
    text: str
    moving: bool = False
    earned: bool = False


class Advancement(Model):
    id: str
    name: str
    gives: Literal["stat", "move", "borrowed", "specialty", "promotion"]
    catch: Literal["", "condition", "enemy", "issue", "trigger"] = ""


class Playbook(Model):
    id: str
    name: str
    about: str
    stat: str
    ask: str
    personal: str
    personal_rule: str = "#pbta_personal#"
    shared: str
    short: str
    theme: Theme
    moves: dict[str, str]
    kin: tuple[Kin, ...] = ()
    no_chair: bool = False
    civilian: bool = False


class FoeRow(Model):
    id: FoeKind
    name: str
    one: str = ""
    people: bool = False
    each: int = 0
    harm: int = 0
    hits: int
    instinct: str
    moves: str


class Role(Model):
    id: RoleTag
    harm: int
    moves: str


@dataclass(frozen=True)
class FileMove:
    """A move from a personal file. The captain's belongs to no one file."""

    id: str
    name: str
    text: str
    playbook: str


def numbers(library: Library) -> Numbers:
    return library.document("games/pbta/numbers", Numbers)


def basic_moves(library: Library) -> tuple[BasicMove, ...]:
    return library.rows("games/pbta/moves", BasicMove)


def gm_moves(library: Library) -> tuple[GmMove, ...]:
    return library.rows("games/pbta/gm-moves", GmMove)


def specialties(library: Library) -> tuple[Specialty, ...]:
    return library.rows("games/pbta/specialties", Specialty)


def missions(library: Library) -> tuple[Mission, ...]:
    return library.rows("games/pbta/missions", Mission)


def perks(library: Library) -> tuple[Trait, ...]:
    return library.rows("games/pbta/perks", Trait)


def issues(library: Library) -> tuple[Trait, ...]:
    return library.rows("games/pbta/issues", Trait)


def advancements(library: Library) -> tuple[Advancement, ...]:
    return library.rows("games/pbta/advancements", Advancement)


def playbooks(library: Library) -> tuple[Playbook, ...]:
    return library.rows("games/pbta/playbooks", Playbook)


def foes(library: Library) -> tuple[FoeRow, ...]:
    return library.rows("games/pbta/foes", FoeRow)


def playbook(library: Library, name: str) -> Playbook:
    return next(row for row in playbooks(library) if row.name == name)


def specialty(library: Library, name: str) -> Specialty:
    return next(row for row in specialties(library) if row.name == name)


def file_moves(library: Library) -> Mapping[str, FileMove]:
    """Every file's moves, by name."""

    def gather() -> dict[str, FileMove]:
        rules = numbers(library)
        moves = {
            name: FileMove(name, name, text or rules.lost_text, row.name)
            for row in playbooks(library)
            for name, text in row.moves.items()
        }
        return {**moves, rules.chair: FileMove(rules.chair, rules.chair, rules.chair_text, "")}

    return library.keep(("pbta", "file moves"), gather)
