"""YAML and JSON: our own lists, Tracery grammars and Foundry tables."""

import json
import re
from collections.abc import Callable, Iterator
from itertools import repeat
from typing import Any

import yaml
from pydantic import AliasChoices, Field

from generator.errors import ColdOpenError
from generator.library.readers.draft import Draft, over_the_row_limit
from generator.library.readers.foundry import is_foundry, read_foundry
from generator.library.readers.numbers import read_spans
from generator.library.source import LOADER, MOST_DEPTH, MOST_ROWS, Model, Source
from generator.library.table import Row, Span

__all__ = ["Wrapper", "is_foundry", "read_json", "read_yaml"]

LONE_SURROGATE = re.compile(
    r"\\\\|\\ud[89ab]\w\w\\ud[c-f]\w\w|(?P<lone>\\ud[89a-f][0-9a-f]{2})", re.IGNORECASE
)
SPACE = re.compile(r"\s*")
# Gives the line of each item of the list or mapping under a key, or of the top one.
Lines = Callable[[str | None], Iterator[int]]


class Wrapper(Model):
    """A table with a few words about itself."""

    id: str = ""
    title: str = Field("", validation_alias=AliasChoices("title", "name"))
    dice: str = Field("", validation_alias=AliasChoices("dice", "die"))
    replace: bool = False
    rows: Any


def read_yaml(name: str, text: str) -> list[Draft]:
    return read_source(Source.parse(name, text))


def read_source(source: Source) -> list[Draft]:
    def lines(key: str | None) -> Iterator[int]:
        node: Any = yaml.compose(source.text, LOADER)
        for step in filter(None, (*source.root, key)) if node else ():
            node = next(value for found, value in node.value if found.value == step)
        for item in node.value if isinstance(node, yaml.CollectionNode) else ():
            yield (item[0] if isinstance(item, tuple) else item).start_mark.line + 1

    drafts = _drafts(source, lines)
    for draft in drafts:
        draft.tagged = not is_foundry(source.data)
    return drafts


def read_json(name: str, text: str) -> list[Draft]:
    """One document, or one to a line as in a Foundry compendium."""
    notes: list[tuple[int, str]] = []

    def pairs(items: list[tuple[str, Any]]) -> dict[str, Any]:
        merged: dict[str, Any] = {}
        for key, value in items:
            if key in merged:
                notes.append((1, f"'{key}' is given twice, and only the last counts. Remove or rename one."))
            merged[key] = value
        return merged

    text = LONE_SURROGATE.sub(lambda match: "\ufffd" if match["lone"] else match[0], text)
    decoder = json.JSONDecoder(object_pairs_hook=pairs, parse_int=str, parse_float=str, parse_constant=str)
    if len(re.findall(r'"range"', text)) > MOST_ROWS:
        raise over_the_row_limit(name)
    ranges = _lines_of(text, r'"range"\s*:')
    documents, at = [], len(text) - len(text.lstrip())
    try:
        while at < len(text):
            data, at = decoder.raw_decode(text, at)
            documents.append(data)
            at = match.end() if (match := SPACE.match(text, at)) else at
            if len(documents) > 1 and not is_foundry(data):
                raise json.JSONDecodeError("Extra data", text, at)
    except json.JSONDecodeError as error:
        raise ColdOpenError(
            f"{name}:{error.lineno}: this is not valid JSON ({error.msg}). "
            "Look for a missing or spare comma, or a curly quote."
        ) from error
    except RecursionError as error:
        raise ColdOpenError(f"{name} is nested deeper than the limit of {MOST_DEPTH} levels.") from error

    def lines(key: str | None) -> Iterator[int]:
        return ranges if key == "results" else _lines_of(text, r'"\s*:') if key is None else repeat(1)

    drafts = [draft for data in documents for draft in _drafts(Source(name, data), lines)]
    for draft in drafts[:1]:
        draft.notes += notes
    return drafts


def _lines_of(text: str, pattern: str) -> Iterator[int]:
    line, at = 1, 0
    for match in re.finditer(pattern, text):
        line, at = line + text.count("\n", at, match.start()), match.start()
        yield line


def _drafts(source: Source, lines: Lines) -> list[Draft]:
    name, data = source.name, source.data
    if is_foundry(data):
        return [read_foundry(name, data, lines("results"))]
    if isinstance(data, list) and data and all(map(is_foundry, data)):
        found = lines("results") if not source.text else repeat(1)
        return [read_foundry(name, table, found) for table in data]
    if isinstance(data, dict) and "rows" in data and "origin" not in data:
        wrapper = source.validate(Wrapper)
        drafts = _rows(name, wrapper.rows, lines("rows"))
        if drafts and drafts[0].rules is None:
            drafts[0].title, drafts[0].dice = wrapper.title or wrapper.id, wrapper.dice
        return drafts
    return _rows(name, data, lines(None))


def _rows(name: str, data: Any, lines: Iterator[int]) -> list[Draft]:
    if isinstance(data, list | dict) and len(data) > MOST_ROWS:
        raise over_the_row_limit(name)
    if isinstance(data, dict) and all(map(read_spans, data)):
        data = [
            {**row, "roll": key} if isinstance(row, dict) else {"roll": key, "text": row}
            for key, row in data.items()
        ]
    if isinstance(data, list):
        return [_list(name, data, lines)]
    if isinstance(data, dict):
        return _grammar(name, data, lines)
    raise ColdOpenError(f"{name} is not a table. Put a dash before each row, or save it as a .txt file.")


def _list(name: str, items: list[Any], lines: Iterator[int]) -> Draft:
    records = [item if isinstance(item, dict) else {"text": item} for item in items]
    columns = tuple(dict.fromkeys(key for record in records for key in record if key != "roll"))
    if len(columns) > 200:
        raise ColdOpenError(f"{name} is over the limit of 200 columns. Quote any row with a colon in it.")
    draft = Draft(1, [], columns=columns if columns != ("text",) else (), continues=False)
    numbered = any("roll" in record for record in records)
    for record in records:
        line = next(lines, 1)
        if len(record) == 1 and "text" in columns and not numbered and "text" not in record:
            raise ColdOpenError(
                f"{name}:{line}: YAML splits this row at its colon. Put double quotes round it."
            )
        spans = _spans(f"{name}:{line}", record.get("roll")) if numbered else ()
        draft.rows.append(Row(spans, tuple(flatten(record.get(key)) for key in columns), line))
    return draft


def _spans(where: str, roll: Any) -> tuple[Span, ...]:
    if roll is None:
        raise ColdOpenError(
            f"{where}: this row has no 'roll', though others have. Add one, or remove theirs."
        )
    pair = isinstance(roll, list) and len(roll) == 2
    if spans := read_spans(" to ".join(map(flatten, roll)) if pair else flatten(roll)):
        return spans
    raise ColdOpenError(
        f"{where}: '{flatten(roll)[:40]}' is not a number or a range. Write it like 4 or 4-6."
    )


def flatten(value: Any, depth: int = 0) -> str:
    """Any value as one cell."""
    if depth > MOST_DEPTH:
        raise ColdOpenError(f"A row is nested deeper than the limit of {MOST_DEPTH} levels.")
    if isinstance(value, dict):
        return ", ".join(f"{key}: {flatten(item, depth + 1)}" for key, item in value.items())
    if isinstance(value, list):
        return "; ".join(flatten(item, depth + 1) for item in value)
    return "" if value is None else str(value).strip()


def _grammar(name: str, data: dict[str, Any], lines: Iterator[int]) -> list[Draft]:
    """A table for each symbol, with `origin` first."""
    rules: dict[str, list[str]] = {}
    drafts = []
    for symbol, value in data.items():
        line = next(lines, 1)
        rules[symbol] = value if isinstance(value, list) else [value]
        if not all(isinstance(rule, str) for rule in rules[symbol]):
            raise ColdOpenError(
                f"{name}:{line}: '{symbol}' should be text or a list of text. This is not a list of "
                "rows, a Tracery grammar or a Foundry RollTable, so it can't be rolled."
            )
        if len(rules[symbol]) > MOST_ROWS:
            raise over_the_row_limit(name)
        rows = [Row((), (rule,), line) for rule in rules[symbol]]
        drafts.append(Draft(line, rows, symbol, continues=False, rules=rules))
    return sorted(drafts, key=lambda draft: draft.title != "origin")
