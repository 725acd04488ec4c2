"""A table to roll on, whatever format it came from."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from random import Random
from typing import NamedTuple

from generator.chance.dice import Dice
from generator.errors import ColdOpenError

# The far end of "12+" and "2 or less".
OPEN = 10**15
MOST_REROLLED_DICE = 400
TAG = re.compile(r"(?<!\\)#([^\W\d]\w*)(?:\.[\w()]+)*#")

Span = tuple[int, int]


class Row(NamedTuple):
    spans: tuple[Span, ...]  # the values that give this row; most rows have one span
    cells: tuple[str, ...]
    line: int


@dataclass(frozen=True)
class Table:
    file: str
    line: int
    title: str
    dice: Dice
    rows: tuple[Row, ...]
    columns: tuple[str, ...] = ()  # the headers of the cells, where there are any
    anchor: str = ""  # an Obsidian block id
    notes: tuple[str, ...] = ()  # what the reader had to guess or leave out, each with file and line
    tagged: bool = False  # our YAML: a #tag# in a row is drawn from the lexicon
    rules: Mapping[str, Sequence[str]] | None = None  # the Tracery grammar that this is a symbol of

    def where(self, row: Row | None = None) -> str:
        return f"{self.file}:{row.line if row else self.line}"

    def named(self, cells: Sequence[str]) -> list[tuple[str, str]]:
        """Each cell with its header, or with '' where it has none."""
        return [(self.columns[i] if i < len(self.columns) else "", cell) for i, cell in enumerate(cells)]

    def text(self, cells: Sequence[str]) -> str:
        """A row on one line: its only cell, or each cell under its header."""
        if len(cells) == 1 and len(self.columns) <= 1:
            return cells[0]
        return " | ".join(f"{name}: {cell}" if name else cell for name, cell in self.named(cells) if cell)

    def values(self, span: Span) -> Sequence[int]:
        """The values in a span that the dice can give."""
        outcomes = self.dice.outcomes
        return outcomes[bisect_left(outcomes, span[0]) : bisect_right(outcomes, span[1])]

    def look_up(self, value: int) -> list[Row]:
        """The rows for a value: none in a gap, and several where rows overlap."""
        spans, reach = self._index
        outcomes = self.dice.outcomes
        if outcomes[0] < value < outcomes[-1] and not self.values((value, value)):
            return []
        first, last = bisect_left(reach, value), bisect_right(spans, value, key=lambda span: span[0])
        return [self.rows[i] for i in sorted({i for _, high, i in spans[first:last] if high >= value})]

    def roll(self, chance: Random) -> int:
        """A value that has a row: a gap is rolled again."""
        for _ in range(1 + MOST_REROLLED_DICE // sum(term.number for term in self.dice.terms)):
            if self.look_up(value := self.dice.roll(chance)):
                return value
        covered, weights = self._covered
        return chance.choice(chance.choices(covered, cum_weights=weights)[0])

    @cached_property
    def spans(self) -> list[tuple[int, int, int]]:
        """Low, high and row number for every span, lowest first."""
        return sorted((low, high, i) for i, row in enumerate(self.rows) for low, high in row.spans)

    @cached_property
    def _index(self) -> tuple[list[tuple[int, int, int]], list[int]]:
        return self.spans, list(accumulate((high for _, high, _ in self.spans), max))

    @cached_property
    def _covered(self) -> tuple[list[Sequence[int]], list[int]]:
        covered = [values for low, high, _ in self.spans if (values := self.values((low, high)))]
        if not covered:
            raise ColdOpenError(f"{self.where()}: {self.dice} can't roll any of these rows. Change the dice.")
        return covered, list(accumulate(map(len, covered)))


def label(spans: Sequence[Span]) -> str:
    """Spans as a GM would write them, and as the readers take them."""

    def one(low: int, high: int) -> str:
        if high == OPEN or low == -OPEN:
            return f"{low}+" if high == OPEN else f"{high} or less"
        return str(low) if low == high else f"{low} to {high}" if low < 0 else f"{low}-{high}"

    return ", ".join(one(*span) for span in spans)


def as_rule(text: str) -> str:
    """Plain text as one of our rules: a well-formed #tag# stays one, and any other # is only a #."""
    return re.sub(rf"(\\[\\#]|{TAG.pattern})|[#\\]", lambda match: match[1] or f"\\{match[0]}", text)


def table_faults(table: Table) -> list[str]:
    """Gaps, overlaps and rows that can't come up, as `file:line: what is wrong. The mend.`"""
    faults: list[str] = []
    reach, reacher = -OPEN, table.rows[0]
    for low, high, index in table.spans:
        row = table.rows[index]
        if low > reach + 1 and (gap := table.values((reach + 1, low - 1))):
            faults.append(_gap(table, row, gap))
        if low <= reach and (shared := table.values((low, min(high, reach)))):
            faults.append(
                f"{table.where(row)}: {_run(shared)} is also on line {reacher.line}, so both rows come up. "
                "Change one of the ranges."
            )
        if not table.values((low, high)):
            faults.append(
                f"{table.where(row)}: {table.dice} can't roll {label([(low, high)])}. "
                "Change the range or the dice, unless the row is for a modified roll."
            )
        if high > reach:
            reach, reacher = high, row
    if gap := table.values((reach + 1, OPEN)):
        faults.append(_gap(table, reacher, gap))
    return faults


def _gap(table: Table, row: Row, values: Sequence[int]) -> str:
    return (
        f"{table.where(row)}: no row has {_run(values)}, so {table.dice} is rolled again there. "
        "Add a row or widen a range."
    )


def _run(values: Sequence[int]) -> str:
    return label([(values[0], values[-1])])
