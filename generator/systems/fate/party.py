"""The party file, held to the rules for approaches, stunts and refresh."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field, ValidationInfo, field_validator

from generator.systems.fate import data
from generator.systems.lookup import library_of, one_of, word_of
from generator.systems.party import MOST_PLAYERS, Member, Name, Party, Unique, Vessel

Count = Annotated[int, Field(ge=0, le=999)]
OWN = "^because "  # how a stunt that a player wrote begins
StuntName = Annotated[str, one_of("stunt", data.stunts, unless=OWN)]
ShipStuntName = Annotated[str, one_of("stunt", data.ship_stunts, unless=OWN)]
Approach = Annotated[str, word_of("approach", lambda library: data.numbers(library).approaches)]
Position = Annotated[str, word_of("bridge position", lambda library: data.numbers(library).positions)]


def _rating(score: int, info: ValidationInfo) -> int:
    if not 0 <= score <= (best := data.numbers(library_of(info)).best_approach):
        raise ValueError(f"a score runs from 0 to {best}, not {score}")
    return score


def _affordable(stunts: tuple[str, ...], info: ValidationInfo) -> tuple[str, ...]:
    if data.numbers(library_of(info)).refresh_with(len(stunts), info.data.get("extra_refresh", 0)) < 1:
        raise ValueError(f"{len(stunts)} stunts would take refresh below 1. Remove one")
    return stunts


Rating = Annotated[int, AfterValidator(_rating)]


class Character(Member):
    rank: str = ""
    people: str = ""
    station: Annotated[str, one_of("station", data.posts)]
    high_concept: Name
    trouble: Name
    aspects: Annotated[tuple[Name, ...], Field(max_length=3)] = ()
    raises: Count = 0  # one for each significant or major milestone
    extra_refresh: Count = 0  # one for each major milestone
    approaches: dict[Approach, Rating]
    stunts: Annotated[tuple[StuntName, ...], Unique, AfterValidator(_affordable)] = ()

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
    stunts: Annotated[tuple[ShipStuntName, ...], Unique, AfterValidator(_affordable)] = ()
    extra_stress: Count = 0  # for sheer size
    consequences: Annotated[tuple[Name, ...], Field(max_length=3)] = ()
    # Only an NPC ship has these.
    positions: dict[Position, Rating] = Field(default_factory=dict)


class FateParty(Party):
    system: Literal["fate"] = "fate"
    ship: Ship
    characters: Annotated[tuple[Character, ...], Field(min_length=1, max_length=MOST_PLAYERS)]
