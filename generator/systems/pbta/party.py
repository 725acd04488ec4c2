"""The party file, held to the rules for stats, moves and advancements."""

from collections.abc import Callable, Sequence
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, ValidationInfo, field_validator

from generator.library.shelf import Library
from generator.systems.party import MOST_PLAYERS, Member, Name, Party, Vessel
from generator.systems.pbta import data
from generator.systems.starfleet.lookup import Named, checked, checked_word, library_of


def _one_of(what: str, rows: Callable[[Library], Sequence[Named]], own: bool = False) -> AfterValidator:
    """With `own`, the table is only suggestions, and 'Name: what it does' is accepted too."""

    def check(typed: str, info: ValidationInfo) -> str:
        return typed if own and ":" in typed else checked(what, typed, rows(library_of(info))).name

    return AfterValidator(check)


def _stat(typed: str, info: ValidationInfo) -> str:
    return checked_word("stat", typed, data.numbers(library_of(info)).stats)


def _trigger(typed: str, info: ValidationInfo) -> str:
    return typed and checked("playbook", typed, data.playbooks(library_of(info))).name


def _in_range(score: int, info: ValidationInfo) -> int:
    numbers = data.numbers(library_of(info))
    if not numbers.lowest <= score <= numbers.highest:
        raise ValueError(f"a stat runs from {numbers.lowest} to +{numbers.highest}, not {score}")
    return score


def _no_repeats(names: tuple[str, ...]) -> tuple[str, ...]:
    if twice := [name for name in names if names.count(name) > 1]:
        raise ValueError(f"'{twice[0]}' is listed twice. Remove one")
    return names


def _taken(info: ValidationInfo, gives: str) -> int:
    rows = data.advancements(library_of(info))
    return sum(row.gives == gives and row.name in info.data["advancements"] for row in rows)


Score = Annotated[int, AfterValidator(_in_range)]
SpecialtyName = Annotated[str, _one_of("specialty", data.specialties)]
MoveName = Annotated[str, _one_of("move", lambda library: list(data.file_moves(library).values()))]
AdvancementName = Annotated[str, _one_of("advancement", data.advancements)]
Unique = AfterValidator(_no_repeats)


class Character(Member):
    rank: str = ""
    people: str = ""
    playbook: Annotated[str, _one_of("playbook", data.playbooks)]
    specialty: SpecialtyName
    experience: Annotated[int, Field(ge=0)] = 0
    advancements: Annotated[tuple[AdvancementName, ...], Unique] = ()
    stats: dict[Annotated[str, AfterValidator(_stat)], Score]
    moves: Annotated[tuple[MoveName, ...], Unique] = ()
    trigger: Annotated[str, AfterValidator(_trigger)] = ""  # another file, whose shared trigger they use
    conditions: tuple[Name, ...] = ()
    enemy: str = ""

    @field_validator("stats")
    @classmethod
    def _spread(cls, stats: dict[str, int], info: ValidationInfo) -> dict[str, int]:
        numbers = data.numbers(library_of(info))
        if missing := [name for name in numbers.stats if name not in stats]:
            raise ValueError(f"give a score for {', '.join(missing)}")
        if "advancements" in info.data and sum(stats.values()) > sum(numbers.spread) + _taken(info, "stat"):
            raise ValueError(
                f"these add up to more than {sum(numbers.spread):+d} and 1 for each advancement that "
                "raises a stat. Lower one, or list the advancement"
            )
        return {name: stats[name] for name in numbers.stats}

    @field_validator("moves")
    @classmethod
    def _allowed(cls, moves: tuple[str, ...], info: ValidationInfo) -> tuple[str, ...]:
        if not {"playbook", "advancements"} <= info.data.keys():
            return moves
        library = library_of(info)
        numbers, known = data.numbers(library), data.file_moves(library)
        playbook = data.playbook(library, info.data["playbook"])
        own = [*playbook.moves, *([] if playbook.no_chair else [numbers.chair])]
        counted = list(moves)
        for files in (numbers.borrowing[move] for move in moves if move in numbers.borrowing):
            granted = [move for move in counted if move not in own and known[move].playbook in files]
            counted = [move for move in counted if move not in granted[:1]]
        borrowed = [move for move in counted if move not in own]
        if len(borrowed) > _taken(info, "borrowed"):
            raise ValueError(
                f"'{borrowed[-1]}' is not a move of {playbook.name}. List the advancement that borrows it"
            )
        if len(counted) > (most := numbers.moves + _taken(info, "move") + _taken(info, "borrowed")):
            raise ValueError(f"there is room for {most} moves. Remove one, or list its advancement")
        return moves


class Ship(Vessel):
    mission: Annotated[str, _one_of("mission type", data.missions)]
    ship_class: Name
    shields: Score = 1
    morale: Score = 1
    perks: Annotated[tuple[Annotated[str, _one_of("perk", data.perks, own=True)], ...], Unique] = ()
    issues: Annotated[tuple[Annotated[str, _one_of("issue", data.issues, own=True)], ...], Unique] = ()
    heads: dict[SpecialtyName, Name] = Field(default_factory=dict)  # of departments that no player leads


class PbtaParty(Party):
    system: Literal["pbta"] = "pbta"
    ship: Ship
    characters: Annotated[tuple[Character, ...], Field(min_length=1, max_length=MOST_PLAYERS)]

    def department_heads(self) -> dict[str, str]:
        return self.ship.heads

    @field_validator("characters")
    @classmethod
    def _one_captain(cls, crew: tuple[Character, ...], info: ValidationInfo) -> tuple[Character, ...]:
        chair = data.numbers(library_of(info)).chair
        if len(captains := [c.name for c in crew if chair in c.moves]) > 1:
            raise ValueError(f"only one character can have {chair}, not {' and '.join(captains)}")
        return crew
