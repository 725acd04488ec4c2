"""The party file: officers, their followers, and what is in the hold."""

from typing import Annotated, Literal, Self

from pydantic import (
    BeforeValidator,
    Field,
    NonNegativeInt,
    PositiveInt,
    ValidationInfo,
    field_validator,
    model_validator,
)

from generator.library.shelf import Library
from generator.library.source import Model
from generator.systems.lookup import find, one_of
from generator.systems.party import MOST_PLAYERS, Member, Party, Vessel
from generator.systems.pirates.data import SYSTEM, Market, Tables, tables

LEAST_RATING, MOST_RATING = 4, 12
MOST_CHARISMA = 10
LEAST_LEADERSHIP, MOST_LEADERSHIP = -1, 3
MOST_SKILLS = 2

SkillName = Annotated[str, one_of("skill", lambda library: tables(library).skills.values())]
TroopName = Annotated[str, one_of("troop type", lambda library: tables(library).troops.values())]
Rating = Annotated[int, Field(ge=LEAST_RATING, le=MOST_RATING)]


class Officer(Member):
    post: Annotated[str, one_of("post", lambda library: tables(library).posts.values())]
    skills: Annotated[dict[SkillName, Rating], Field(min_length=1, max_length=MOST_SKILLS)]
    charisma: Annotated[int, Field(ge=1, le=MOST_CHARISMA)]
    leadership: Annotated[int, Field(ge=LEAST_LEADERSHIP, le=MOST_LEADERSHIP)]
    dread: NonNegativeInt
    reputation: NonNegativeInt
    followers: dict[TroopName, NonNegativeInt] = Field(default_factory=dict)
    practice_days: NonNegativeInt = 0

    @field_validator("followers")
    @classmethod
    def _within_charisma(cls, followers: dict[str, int], info: ValidationInfo) -> dict[str, int]:
        count, charisma = sum(followers.values()), info.data.get("charisma", MOST_CHARISMA)
        if count > charisma:
            raise ValueError(f"Charisma {charisma} can't keep {count} followers. Let {count - charisma} go")
        return followers

    def trade(self, data: Tables) -> str:
        """The skill that is not Combat, if there is one."""
        combat = data.skills["combat"].name
        return next((skill for skill in self.skills if skill != combat), combat)


class Purchase(Model):
    item: Annotated[str, one_of("item", lambda library: tables(library).items.values())]
    count: PositiveInt = 1
    bought: Annotated[Market | Literal["looted"], BeforeValidator(lambda typed: str(typed).lower())] = (
        "looted"
    )

    @model_validator(mode="after")
    def _sold_that_way(self, info: ValidationInfo) -> Self:
        if self.bought != "looted" and isinstance(info.context, Library):
            prices = find("item", self.item, tables(info.context).items.values()).prices
            if self.bought not in prices:
                mend = f"Choose from: {', '.join([*prices, 'looted'])}"
                raise ValueError(f"{self.item} is not sold as '{self.bought}'. {mend}")
        return self


class Trader(Vessel):
    stores: tuple[Purchase, ...] = ()


class Crew(Party):
    system: str = SYSTEM
    ship: Trader
    characters: Annotated[tuple[Officer, ...], Field(min_length=1, max_length=MOST_PLAYERS)]
    credits: int = 0  # below zero, the crew is in debt

    @field_validator("characters")
    @classmethod
    def _fit_aboard(cls, officers: tuple[Officer, ...], info: ValidationInfo) -> tuple[Officer, ...]:
        if isinstance(info.context, Library):
            data = tables(info.context)
            captain = data.posts["captain"].name
            if (captains := sum(officer.post == captain for officer in officers)) != 1:
                raise ValueError(f"a crew has one {captain}, not {captains}")
            if (people := aboard(officers)) > data.numbers.berths:
                raise ValueError(f"the ship has {data.numbers.berths} berths, too few for {people} people")
        return officers

    def troops(self, name: str) -> int:
        return sum(officer.followers.get(name, 0) for officer in self.characters)

    def astronauts(self, data: Tables) -> int:
        """Followers of that type, and officers who can navigate."""
        navigators = sum(data.skills["astronavigation"].name in officer.skills for officer in self.characters)
        return navigators + self.troops(data.troops["astronaut"].name)


def aboard(officers: tuple[Officer, ...]) -> int:
    return len(officers) + sum(sum(officer.followers.values()) for officer in officers)
