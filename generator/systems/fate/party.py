"""The party file, held to the rules for approaches, stunts and refresh."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, ValidationInfo, field_validator

from generator.systems.fate import data
from generator.systems.party import MOST_PLAYERS, Member, Name, Party, Vessel
from generator.systems.starfleet.lookup import checked, checked_word, library_of

Count = Annotated[int, Field(ge=0, le=999)]


def _stunt(typed: str, rows: Sequence[data.Stunt]) -> str:
    """A stunt from the table, or the player's own, written out from 'Because'."""
    return typed if typed.lower().startswith("because ") else checked("stunt", typed, rows).name


def _own_stunt(typed: str, info: ValidationInfo) -> str:
    return _stunt(typed, data.stunts(library_of(info)))


def _ship_stunt(typed: str, info: ValidationInfo) -> str:
    return _stunt(typed, data.ship_stunts(library_of(info)))


def _post(typed: str, info: ValidationInfo) -> str:
    return checked("station", typed, data.posts(library_of(info))).name


def _approach(typed: str, info: ValidationInfo) -> str:
    return checked_word("approach", typed, list(data.numbers(library_of(info)).approaches))


def _position(typed: str, info: ValidationInfo) -> str:
    return checked_word("bridge position", typed, data.numbers(library_of(info)).positions)


def _rating(score: int, info: ValidationInfo) -> int:
    if not 0 <= score <= (best := data.numbers(library_of(info)).best_approach):
        raise ValueError(f"a score runs from 0 to {best}, not {score}")
    return score


def _affordable(stunts: tuple[str, ...], info: ValidationInfo) -> tuple[str, ...]:
    if len(set(stunts)) < len(stunts):
        raise ValueError("a stunt is listed twice. Remove one")
    if data.numbers(library_of(info)).refresh_with(len(stunts), info.data.get("extra_refresh", 0)) < 1:
        raise ValueError(f"{len(stunts)} stunts would take refresh below 1. Remove one")
    return stunts


Rating = Annotated[int, AfterValidator(_rating)]


class Character(Member):
    rank: str = ""
    people: str = ""
    station: Annotated[str, AfterValidator(_post)]
    high_concept: Name
    trouble: Name
    aspects: Annotated[tuple[Name, ...], Field(max_length=3)] = ()
    raises: Count = 0  # one for each significant or major milestone
    extra_refresh: Count = 0  # one for each major milestone
    approaches: dict[Annotated[str, AfterValidator(_approach)], Rating]
    stunts: Annotated[
        tuple[Annotated[str, AfterValidator(_own_stunt)], ...], AfterValidator(_affordable)
    ] = ()

    @field_validator("approaches")
    @classmethod
    def _spread(cls, scores: dict[str, int], info: ValidationInfo) -> dict[str, int]:
        numbers = data.numbers(library_of(info))
        if missing := [name for name in numbers.approaches if name not in scores]:
            raise ValueError(f"give a score for {', '.join(missing)}")
        ranked = sorted(scores.values(), reverse=True)
        too_low = any(score < start for score, start in zip(ranked, numbers.spread, strict=True))
        if too_low or sum(ranked) > sum(numbers.spread) + info.data.get("raises", 0):
            spread = ", ".join(map(str, numbers.spread))
            raise ValueError(f"scores start as {spread} in any order, and gain 1 for each of 'raises'")
        return {name: scores[name] for name in numbers.approaches}


class Ship(Vessel):
    classification: Name
    assets: Name
    weakness: Name
    reputation: str = ""
    stunts: Annotated[
        tuple[Annotated[str, AfterValidator(_ship_stunt)], ...], AfterValidator(_affordable)
    ] = ()
    extra_stress: Count = 0  # for sheer size
    consequences: Annotated[tuple[Name, ...], Field(max_length=3)] = ()
    # Only an NPC ship has these.
    positions: dict[Annotated[str, AfterValidator(_position)], Rating] = Field(default_factory=dict)


class FateParty(Party):
    system: Literal["fate"] = "fate"
    ship: Ship
    characters: Annotated[tuple[Character, ...], Field(min_length=1, max_length=MOST_PLAYERS)]
