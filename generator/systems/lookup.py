"""Finding a table's rows: by id, by kind of foe, or by a name typed as an option or in a party file."""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Protocol, TypeVar

from pydantic import AfterValidator, ValidationInfo

from generator.errors import ColdOpenError, unknown
from generator.library.shelf import Library
from generator.library.source import Model
from generator.systems.protocol import Kit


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


def find(what: str, typed: str, rows: Collection[N]) -> N:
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
