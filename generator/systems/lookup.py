"""Finding the row of a table that someone typed the name of, on the command line or in a party file."""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Protocol, TypeVar

from pydantic import AfterValidator, ValidationInfo

from generator.errors import ColdOpenError, unknown
from generator.library.shelf import Library
from generator.systems.protocol import Kit


class Named(Protocol):
    @property
    def id(self) -> str: ...

    @property
    def name(self) -> str: ...


Row = TypeVar("Row", bound=Named)


def find(what: str, typed: str, rows: Collection[Row]) -> Row:
    """The row with this name or id, in any letter case."""
    wanted = typed.strip().casefold()
    for row in rows:
        if wanted in (row.name.casefold(), row.id.casefold()):
            return row
    raise unknown(what, typed, [row.name.lower() for row in rows])


def one_of(what: str, rows: Callable[[Library], Collection[Named]]) -> AfterValidator:
    """Checks a party file's value against a table, and mends its letter case."""

    def check(typed: str, info: ValidationInfo) -> str:
        if not isinstance(info.context, Library):
            return typed
        try:
            return find(what, typed, rows(info.context)).name
        except ColdOpenError as error:
            raise ValueError(str(error)) from error

    return AfterValidator(check)


def granted(wishes: Mapping[str, str], offered: Iterable[str]) -> dict[str, str]:
    """The wishes that were made, refusing any of a kind that the game lacks."""
    made = {key: typed for key, typed in wishes.items() if typed}
    kinds = list(offered)
    for key in made:
        if key not in kinds:
            raise unknown("option in this game called", key, kinds)
    return made


def wished_kin(kit: Kit, wishes: Mapping[str, str], default: str = "human") -> str:
    return find("culture", wishes.get("culture", default), kit.setting.peoples.values()).id
