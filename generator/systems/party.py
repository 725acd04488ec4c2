"""What every game's party file has in common. Each game adds its own fields."""

from collections.abc import Mapping
from typing import Annotated, Any, Self, get_origin

from pydantic import AfterValidator, Field, StringConstraints, ValidationInfo, field_validator

from generator.errors import ColdOpenError
from generator.grammar.mentions import pronouns_for
from generator.library.source import Model

PARTY_FORMAT = 1
USUAL_PLAYERS, MOST_PLAYERS = 4, 8


def _pronouns(typed: str) -> str:
    try:
        return pronouns_for(typed or "they")
    except ColdOpenError as error:
        raise ValueError(str(error)) from error


def _readable(version: int) -> int:
    if version > PARTY_FORMAT:
        raise ValueError(f"format {version} comes from a newer Cold Open. Upgrade to read it")
    return version


def _no_repeats(names: tuple[str, ...]) -> tuple[str, ...]:
    if twice := [name for name in names if names.count(name) > 1]:
        raise ValueError(f"'{twice[0]}' is listed twice. Remove one")
    return names


Unique = AfterValidator(_no_repeats)
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class Sheet(Model):
    name: Name

    @field_validator("*", mode="before")
    @classmethod
    def _emptied(cls, typed: Any, info: ValidationInfo) -> Any:
        """A list whose last item has been deleted is an empty list."""
        if typed != "":
            return typed
        shape = get_origin(cls.model_fields[info.field_name or ""].annotation)
        return shape() if shape in (tuple, dict) else typed


class Member(Sheet):
    pronouns: Annotated[str, AfterValidator(_pronouns)] = "they/them"


class Vessel(Sheet):
    pass


class Party(Model):
    format: Annotated[int, AfterValidator(_readable)] = PARTY_FORMAT
    system: str
    ship: Vessel
    characters: Annotated[tuple[Member, ...], Field(min_length=1, max_length=MOST_PLAYERS)]

    @classmethod
    def of(cls, party: "Party") -> Self:
        """The party as this game's, refusing another game's."""
        if not isinstance(party, cls):
            system = cls.model_fields["system"].default
            raise ColdOpenError(
                f"This party is for '{party.system}'. Make one with: coldopen crew --system {system}"
            )
        return party

    def department_heads(self) -> Mapping[str, str]:
        """By department, in a game whose rules name them."""
        return {}
