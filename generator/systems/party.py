"""What every game's party file has in common. Each game adds its own fields."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import AfterValidator, Field, StringConstraints

from generator.errors import ColdOpenError
from generator.grammar.mentions import pronouns_for
from generator.library.source import Model

PARTY_FORMAT = 1
MOST_PLAYERS = 8


def _pronouns(typed: str) -> str:
    try:
        return pronouns_for(typed or "they")
    except ColdOpenError as error:
        raise ValueError(str(error)) from error


def _readable(version: int) -> int:
    if version > PARTY_FORMAT:
        raise ValueError(f"format {version} comes from a newer Cold Open. Upgrade to read it")
    return version


Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class Member(Model):
    name: Name
    pronouns: Annotated[str, AfterValidator(_pronouns)] = "they/them"


class Vessel(Model):
    name: Name


class Party(Model):
    format: Annotated[int, AfterValidator(_readable)] = PARTY_FORMAT
    system: str
    ship: Vessel
    characters: Annotated[tuple[Member, ...], Field(min_length=1, max_length=MOST_PLAYERS)]

    def department_heads(self) -> Mapping[str, str]:
        """By department, in a game whose rules name them."""
        return {}
