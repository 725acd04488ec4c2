"""Matching what a person typed, in a wish or a party file, to a row of a table."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Protocol, TypeVar

from pydantic import ValidationInfo

from generator.errors import ColdOpenError, unknown
from generator.library.shelf import Library, built_in


class Named(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def name(self) -> str: ...


Row = TypeVar("Row", bound=Named)


def plain(typed: str) -> str:
    """'The Career-Officer' and 'career officer' are the same name."""
    return "".join(filter(str.isalnum, typed.casefold().strip().removeprefix("the ")))


def search(typed: str, rows: Iterable[Row]) -> Row | None:
    wanted = plain(typed)
    return next((row for row in rows if wanted in (plain(row.name), plain(row.id))), None)


def find(what: str, typed: str, rows: Sequence[Row]) -> Row:
    if (row := search(typed, rows)) is None:
        raise unknown(what, typed, dict.fromkeys(row.name.lower() for row in rows))
    return row


def word(what: str, typed: str, words: Iterable[str]) -> str:
    known = {plain(choice): choice for choice in words}
    if plain(typed) not in known:
        raise unknown(what, typed, [choice.lower() for choice in known.values()])
    return known[plain(typed)]


def checked(what: str, typed: str, rows: Sequence[Row]) -> Row:
    """As `find`, inside a validator, so that the error gets its line."""
    try:
        return find(what, typed, rows)
    except ColdOpenError as error:
        raise ValueError(str(error)) from error


def checked_word(what: str, typed: str, words: Iterable[str]) -> str:
    try:
        return word(what, typed, words)
    except ColdOpenError as error:
        raise ValueError(str(error)) from error


def library_of(info: ValidationInfo) -> Library:
    return info.context if isinstance(info.context, Library) else built_in()


def allow(wishes: Mapping[str, str], *known: str) -> None:
    """Refuse a wish for something that this game does not have."""
    for wish, typed in wishes.items():
        if typed and wish not in known:
            raise unknown("option in this game called", wish, known)
