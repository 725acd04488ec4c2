"""The tables by id: the built-in ones, with a GM's packs laid over them. Each is read on first use."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any, TypeVar

from generator.errors import ColdOpenError, unknown
from generator.library.source import Source

T = TypeVar("T")
TABLES = Path(str(files("generator.tables")))


@dataclass(frozen=True)
class Layer:
    """What one of a pack's files does to one table."""

    source: Source
    replace: bool = False


class Library:
    """A table's id is its path under `tables/` without `.yaml`. It is a list, a mapping or a document."""

    def __init__(
        self,
        layers: Mapping[str, Sequence[Layer]] | None = None,
        templates: Mapping[str, str] | None = None,
        notes: Sequence[str] = (),
    ) -> None:
        self.layers = layers or {}
        self.templates = templates or {}
        self.notes = notes  # gaps, overlaps and guesses in the packs' files, each with file and line
        self._kept: dict[Any, Any] = {}

    def keep(self, key: Any, make: Callable[[], T]) -> T:
        """Work something out from these tables once."""
        if key not in self._kept:
            self._kept[key] = make()
        kept: T = self._kept[key]
        return kept

    def ids(self, folder: str = "") -> list[str]:
        """The ids of all tables under a folder, in order. No table is read."""

        def find() -> list[str]:
            paths = (TABLES / folder).rglob("*.yaml")
            built_in = {path.relative_to(TABLES).as_posix().removesuffix(".yaml") for path in paths}
            return sorted(built_in | {i for i in self.layers if not folder or i.startswith(f"{folder}/")})

        return self.keep(("ids", folder), find)

    def has(self, table: str) -> bool:
        return self.keep(("has", table), lambda: table in self.layers or (TABLES / f"{table}.yaml").is_file())

    def sources(self, table: str) -> list[Source]:
        """The files that make up a table, lowest first."""
        if not self.has(table):
            raise unknown("table", table, self.ids())
        path = TABLES / f"{table}.yaml"
        layers = self.layers.get(table, ())
        replacing = [index for index, layer in enumerate(layers) if layer.replace]
        if replacing or not path.is_file():
            return [layer.source for layer in layers[max(replacing, default=0) :]]
        return [Source.parse(f"tables/{table}.yaml", path.read_text("utf-8")), *(x.source for x in layers)]

    def rows(self, table: str, shape: type[T]) -> tuple[T, ...]:
        """A list. A pack's row is added, or takes the place of the row that has its `id`."""

        def read() -> tuple[T, ...]:
            rows = [row for source in self.sources(table) for row in source.validate(list[shape])]  # type: ignore[valid-type]
            if not rows:
                raise ColdOpenError(f"The table '{table}' has no rows. Add one.")
            return tuple({getattr(row, "id", index): row for index, row in enumerate(rows)}.values())

        return self.keep(("rows", table, shape), read)

    def mapping(self, table: str, shape: type[T]) -> Mapping[str, T]:
        """Keys and values. A pack's value takes the place of ours, but its list lengthens ours."""

        def read() -> dict[str, T]:
            merged: dict[str, Any] = {}
            for source in self.sources(table):
                for key, value in source.validate(dict[str, shape]).items():  # type: ignore[valid-type]
                    both_lists = isinstance(value, list) and isinstance(merged.get(key), list)
                    merged[key] = merged[key] + value if both_lists else value
            return merged

        return self.keep(("mapping", table, shape), read)

    def document(self, table: str, shape: type[T]) -> T:
        """One whole thing, such as a plot. A pack's takes the place of ours."""
        return self.keep(("document", table, shape), lambda: self.sources(table)[-1].validate(shape))

    def lines(self, table: str) -> Mapping[str, Sequence[str]]:
        """Grammar rules: each symbol has one rule, or a list of them."""

        def read() -> dict[str, Sequence[str]]:
            rules: Mapping[str, str | list[str]] = self.mapping(table, str | list[str])  # type: ignore[arg-type]
            return {symbol: [rule] if isinstance(rule, str) else rule for symbol, rule in rules.items()}

        return self.keep(("lines", table), read)


@cache
def built_in() -> Library:
    return Library()
