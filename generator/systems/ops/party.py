"""The party file: who sits where, and the ship's hull."""

from typing import Annotated

from pydantic import Field, NonNegativeInt, ValidationInfo, field_validator

from generator.library.shelf import Library
from generator.systems.lookup import one_of
from generator.systems.ops.data import SYSTEM, Tables, tables
from generator.systems.party import MOST_PLAYERS, Member, Party, Vessel

MOST_RANK = 4
Score = Annotated[int, Field(ge=-1, le=3)]
SkillName = Annotated[str, one_of("skill", lambda library: tables(library).skills.values())]


class Hand(Member):
    station: Annotated[str, one_of("station", lambda library: tables(library).stations.values())]
    physical: Score = 0
    mental: Score = 0
    social: Score = 0
    skills: dict[SkillName, Annotated[int, Field(ge=1, le=MOST_RANK)]] = Field(default_factory=dict)
    experience: NonNegativeInt = 0


class Starship(Vessel):
    hull: Annotated[str, one_of("hull", lambda library: tables(library).owned)]


class Crew(Party):
    system: str = SYSTEM
    ship: Starship
    characters: Annotated[tuple[Hand, ...], Field(min_length=1, max_length=MOST_PLAYERS)]

    @field_validator("characters")
    @classmethod
    def _one_captain(cls, hands: tuple[Hand, ...], info: ValidationInfo) -> tuple[Hand, ...]:
        if isinstance(info.context, Library):
            captain = tables(info.context).stations["captain"].name
            if (captains := sum(hand.station == captain for hand in hands)) != 1:
                raise ValueError(f"a crew has one {captain}, not {captains}")
        return hands

    def pool(self, data: Tables) -> int:
        """The command points that a ship scene starts with."""
        captain, leader = data.stations["captain"].name, data.skills["leader"].name
        return sum(hand.skills.get(leader, 0) for hand in self.characters if hand.station == captain)

    def best(self, skill: str) -> int:
        """The highest rank aboard, or 0."""
        return max(hand.skills.get(skill, 0) for hand in self.characters)
