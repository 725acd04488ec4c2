"""Finding a table's rows: by id, by kind of foe, or by a name typed as an option or in a party file."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import lru_cache
from typing import Protocol, TypeVar

from pydantic import AfterValidator, ValidationInfo

from generator.errors import ColdOpenError, unknown
from generator.library.shelf import Library, built_in
from generator.library.source import Model
from generator.systems.protocol import Kit

SPELLINGS = {"our": "or", "ence": "ense", "ise": "ize", "ll": "l", "oeuvre": "euver", "aeo": "eo"}


class Named(Protocol):
    @property
    def id(self) -> str: ...

    @property
    def name(self) -> str: ...


class Opponent(Named, Protocol):
    @property
    def kind(self) -> str: ...


class Row(Model):
    id: str


N = TypeVar("N", bound=Named)
R = TypeVar("R", bound=Row)
F = TypeVar("F", bound=Opponent)
T = TypeVar("T")


class Index(dict[str, T]):
    """Rows by id. One table's ids are typed into another, so a missing one is a slip in a table."""

    table = ""

    def __missing__(self, key: str) -> T:
        raise ColdOpenError(f"{self.table}: {unknown('row', key, self)}")


def by_id(library: Library, table: str, shape: type[R]) -> Index[R]:
    index = Index({row.id: row for row in library.rows(table, shape)})
    index.table = table
    return index


def draw_foe(kit: Kit, scene: str, kind: str, rows: Index[F]) -> F:
    fitting = [row.id for row in rows.values() if row.kind == kind]
    if not fitting:
        raise ColdOpenError(f"{rows.table} has no row of the kind '{kind}'. Add one.")
    return rows[kit.chooser.pick(f"encounters/{scene}/foe", fitting)]


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """A name without what people vary: case, punctuation, a leading 'the', and British spelling."""
    words = " ".join(re.findall(r"[^\W_]+", re.sub("['’.]", "", name.casefold()))).removeprefix("the ")
    for british, american in SPELLINGS.items():
        words = words.replace(british, american)
    return words


@lru_cache(maxsize=4096)
def plain(name: str) -> str:
    """As `fold`, and without spaces: 'Man-pack' and 'manpack' are the same name."""
    return fold(name).replace(" ", "")


def search(typed: str, rows: Iterable[N]) -> N | None:
    """The row with this name or id, however it is typed."""
    wanted = plain(typed)
    return next((row for row in rows if wanted in (plain(row.name), plain(row.id))), None)


def find(what: str, typed: str, rows: Collection[N]) -> N:
    if (row := search(typed, rows)) is None:
        raise unknown(what, typed, dict.fromkeys(row.name.lower() for row in rows))
    return row


def word(what: str, typed: str, words: Iterable[str]) -> str:
    known = {plain(choice): choice for choice in words}
    if plain(typed) not in known:
        raise unknown(what, typed, [choice.lower() for choice in known.values()])
    return known[plain(typed)]


def library_of(info: ValidationInfo) -> Library:
    return info.context if isinstance(info.context, Library) else built_in()


def spelled(spell: Callable[[Library, str], str]) -> AfterValidator:
    """Gives a party file's value the table's spelling, or an error on its own line.

    A party that a game has just made has no library to be checked against, and needs none.
    """

    def check(typed: str, info: ValidationInfo) -> str:
        try:
            return spell(info.context, typed) if isinstance(info.context, Library) else typed
        except ColdOpenError as error:
            raise ValueError(str(error)) from error

    return AfterValidator(check)


def one_of(what: str, rows: Callable[[Library], Collection[Named]], unless: str = "") -> AfterValidator:
    """The name of a row. A value that matches the pattern `unless` is the player's own, and stands."""

    def spell(library: Library, typed: str) -> str:
        own = unless and re.search(unless, typed, re.IGNORECASE)
        return typed if own else find(what, typed, rows(library)).name

    return spelled(spell)


def word_of(what: str, words: Callable[[Library], Iterable[str]]) -> AfterValidator:
    return spelled(lambda library, typed: word(what, typed, words(library)))


def granted(wishes: Mapping[str, str], offered: Iterable[str]) -> dict[str, str]:
    """The wishes that were made, refusing any of a kind that the game lacks."""
    made = {key: typed for key, typed in wishes.items() if typed}
    kinds = list(offered)
    for key in made:
        if key not in kinds:
            raise unknown("option in this game called", key, kinds)
    return made


def wished_kin(kit: Kit, wishes: Mapping[str, str], default: str = "") -> str:
    """The people asked for, or else the default."""
    typed = wishes.get("culture")
    return find("culture", typed, kit.setting.peoples.values()).id if typed else default
