"""Finding a table to roll on: one of the library's by id, or one of the several in a file."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from generator.errors import ColdOpenError, unknown
from generator.library.readers.draft import finish
from generator.library.readers.structured import read_source
from generator.library.shelf import Library
from generator.library.source import Source
from generator.library.table import Table


def merged(library: Library, table: str) -> Any:
    """A table's plain data, with what packs add to it."""
    sources = library.sources(table)
    if len(sources) == 1 or table.startswith(("plots/", "premises/")):
        return sources[-1].data
    if isinstance(sources[0].data, dict):
        return dict(library.mapping(table, object))
    rows: dict[Any, Any] = {}
    numbered = any(isinstance(row, dict) and "roll" in row for row in sources[0].data)
    for index, row in enumerate(row for source in sources for row in source.validate(list[Any])):
        record = row if isinstance(row, dict) else {"text": row}
        key = str(record.get("id") or record.get("roll") or f"row {index}")
        roll = rows[key]["roll"] if numbered and key in rows else len(rows) + 1
        rows[key] = {"roll": str(roll), **record} if numbered else row
    return list(rows.values())


def library_tables(library: Library, table: str) -> list[Table]:
    """One table for a list, and one for each symbol of a lexicon or a set of lines."""
    sources = library.sources(table)
    data = merged(library, table)
    if isinstance(data, dict) and not table.endswith(("lexicon", "lines")):
        data = data if all(isinstance(value, list) for value in data.values()) else _entries(table, data)
    source = sources[0] if data is sources[0].data else Source(sources[0].name, data)
    found = finish(source.name, read_source(source))
    if not found:
        raise ColdOpenError(f"The table '{table}' has no rows. Add one.")
    return [replace(one, title=table if one.rules is None else one.title) for one in found]


def _entries(table: str, data: dict[str, Any]) -> list[dict[str, Any]]:
    if len({type(value) for value in data.values()}) > 1:
        raise ColdOpenError(f"'{table}' has no rows to roll on. `coldopen tables {table}` shows it.")
    return [{"id": key, **(v if isinstance(v, dict) else {"text": v})} for key, v in data.items()]


def choose_table(tables: Sequence[Table], wanted: str | None) -> Table:
    """By title, block id, number or part of a title. With none asked for, the first."""
    if wanted is None:
        return tables[0]
    name = wanted.strip().removeprefix("^").casefold()
    exact = [table for table in tables if name in (table.title.casefold(), table.anchor.casefold())]
    if not exact and name.isdecimal() and len(name) < 9 and 1 <= int(name) <= len(tables):
        return tables[int(name) - 1]
    found = [table for table in exact if table.title == wanted] or exact
    found = found or [table for table in tables if name in table.title.casefold()]
    if len(found) > 1:
        choices = ", ".join(
            f"{n} ({t.title})" for n, t in enumerate(tables, 1) if any(t is f for f in found[:12])
        )
        raise ColdOpenError(f"More than one table fits '{wanted}'. Choose by number: {choices}.")
    if not found:
        raise unknown("table", wanted, dict.fromkeys(table.title for table in tables))
    return found[0]
