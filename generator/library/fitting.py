"""Giving a pack's rows the shape of the table that they join: strings, records or a mapping."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from generator.errors import ColdOpenError
from generator.library.readers.draft import finish, over_the_row_limit
from generator.library.readers.structured import read_source
from generator.library.shelf import built_in
from generator.library.source import MOST_ROWS, Source, Trail
from generator.library.table import Row, Table, as_rule, table_faults

# Where a new table under these folders holds one word or name to a row.
WORD_LISTS = ("names/", "ships/", "places/")
RULE_TABLES = ("lines", "lexicon")
KEY_HEADERS = ("key", "symbol", "tag", "id", "term", "word", "name")


@dataclass(frozen=True)
class Converted(Source):
    """Data that was not YAML, and the line that each row or key came from."""

    lines: Mapping[str | int, int] = field(default_factory=dict)

    def where(self, trail: Trail = ()) -> str:
        return f"{self.name}:{self.lines.get(trail[0], 1) if trail else 1}"


def fit_yaml(source: Source, table: str, replaces: bool, notes: list[str]) -> Source:
    """YAML is taken as written, but for numbered rows, which are treated as in any other format."""
    ours, rows = _ours(table), source.data
    if not (isinstance(ours, list) and (isinstance(ours[0], str) or _is_rolled(ours))):
        return source
    if isinstance(rows, list):
        numbered = all(isinstance(row, dict) and set(row) == {"roll", "text"} for row in rows)
    else:
        numbered = isinstance(rows, dict) and all(key[:1].isdigit() for key in rows)
    if rows and numbered:
        for read in finish(source.name, read_source(source)):
            notes += table_faults(read) if replaces else []
            return fit_table(read, table, replaces)
    if isinstance(rows, list) and not replaces:
        return replace(source, data=[_unnumbered(row) for row in rows])
    return source


def fit_table(read: Table, table: str, replaces: bool) -> Source:
    ours = _ours(table)
    if ours is None and not table.startswith(WORD_LISTS):
        raise ColdOpenError(f"{read.where()}: '{table}' has parts inside parts, so write it as YAML.")
    if isinstance(ours, dict):
        return _mapping(read, table, ours)
    pairs = [pair for row in read.rows for pair in _list_rows(read, row, table, ours or [""], replaces)]
    if len(pairs) > MOST_ROWS:
        raise over_the_row_limit(read.file)
    lines: dict[str | int, int] = {index: line for index, (_, line) in enumerate(pairs)}
    return Converted(read.file, [data for data, _ in pairs], lines=lines)


def _ours(table: str) -> Any:
    if built_in().has(table):
        return built_in().sources(table)[0].data
    return [""] if table.startswith(WORD_LISTS) else None


def _is_rolled(ours: list[Any]) -> bool:
    return isinstance(ours[0], dict) and set(ours[0]) == {"roll", "text"}


def _unnumbered(row: Any) -> Any:
    return {key: value for key, value in row.items() if key != "roll"} if isinstance(row, dict) else row


def _list_rows(read: Table, row: Row, table: str, ours: list[Any], replaces: bool) -> list[tuple[Any, int]]:
    filled = [cell for cell in row.cells if cell]
    if read.rules is not None and re.search(r"#\S+#", row.cells[0]):
        raise ColdOpenError(f"{read.where(row)}: a grammar can fill only a lexicon or lines, not '{table}'.")
    if _is_rolled(ours):
        text = read.text(row.cells)
        if not replaces:
            return [(text, row.line)]
        spans = [read.values(span) for span in row.spans]
        if any(values and (values[0] < 1 or values[-1] > MOST_ROWS) for values in spans):
            raise ColdOpenError(f"{read.where(row)}: the rows of '{table}' must be numbered 1 to 100,000.")
        return [({"roll": value, "text": text}, row.line) for values in spans for value in values]
    if isinstance(ours[0], str):
        if len(filled) > 1:
            raise ColdOpenError(f"{read.where(row)}: '{table}' takes one column. Remove the others.")
        return [(cell, row.line) for cell in filled]
    if len(read.columns) < 2:
        keys = ", ".join(ours[0]) if isinstance(ours[0], dict) else ""
        raise ColdOpenError(f"{read.where()}: '{table}' takes several columns. Add a header row: {keys}.")
    return [(_record(read.named(row.cells), ours), row.line)]


def _key(header: str) -> str:
    return re.sub(r"[\s-]+", "_", header.strip().lower())


def _record(cells: list[tuple[str, str]], ours: list[Any]) -> dict[str, Any]:
    """Cells by header. `scores.weakness` goes inside `scores`, and a cell is split where we have a list."""
    record: dict[str, Any] = {}
    for header, cell in cells:
        if not cell:
            continue
        *outer, key = _key(header).split(".")
        into, like = record, ours
        for step in outer:
            into = into[step] if isinstance(into.get(step), dict) else into.setdefault(step, {})
            like = [row[step] for row in like if isinstance(row, dict) and step in row]
            if not isinstance(into, dict):
                into, key = record, header
                break
        listed = any(isinstance(row, dict) and isinstance(row.get(key), list) for row in like)
        parts = re.split(r"[;\n]" if re.search(r"[;\n]", cell) else ",", cell)
        into[key] = [part.strip() for part in parts if part.strip()] if listed else cell
    return record


def _mapping(read: Table, table: str, ours: dict[str, Any]) -> Source:
    if read.rules is not None:
        grammar = {key: _one_or_many(key, list(rules), ours) for key, rules in read.rules.items() if rules}
        return Converted(read.file, grammar)
    rows = [(row.cells, row.line) for row in read.rows]
    if len(read.columns) == 2 and _key(read.columns[0]) in set(ours) - set(KEY_HEADERS):
        rows.insert(0, (read.columns, read.line))  # there was no header
    values: dict[str, list[Any]] = {}
    lines: dict[str | int, int] = {}
    for cells, line in rows:
        if len(cells) == 1:
            cells = tuple(part.strip() for part in re.split(r"[:=]", cells[0], maxsplit=1))
        records = all(isinstance(value, dict) for value in ours.values())
        if len(cells) < 2 or not all(cells[:1]) or (not records and (any(cells[2:]) or not cells[1])):
            raise ColdOpenError(f"{read.file}:{line}: '{table}' takes two columns, a key and its text.")
        key = next((key for key in (cells[0], _key(cells[0])) if key in ours), cells[0])
        text = as_rule(cells[1]) if table.endswith(RULE_TABLES) else cells[1]
        values.setdefault(key, []).append(
            _record(read.named(cells)[1:], [*ours.values()]) if records else text
        )
        lines.setdefault(key, line)
    return Converted(read.file, {key: _one_or_many(key, v, ours) for key, v in values.items()}, lines=lines)


def _one_or_many(key: str, values: list[Any], ours: dict[str, Any]) -> Any:
    return values if len(values) > 1 or isinstance(ours.get(key), list) else values[0]
