"""Cells in rows and columns, from a spreadsheet or a Markdown table: finding the header and the roll."""

import re
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from generator.errors import ColdOpenError
from generator.library.readers.draft import Draft, over_the_row_limit
from generator.library.readers.numbers import DATE, DICE, dice_in, follows, names_the_roll, read_spans
from generator.library.source import MOST_ROWS
from generator.library.table import Row

MOST_COLUMNS = 200
ROWS_SAMPLED = 200
ENDS = re.compile(r"min(imum)?\|max(imum)?|low\|high|start\|end|from\|to", re.IGNORECASE)
SPARE_ROWS = 1_000  # for titles and headers, before the exact count is known


class Line(NamedTuple):
    number: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def read_grid(name: str, lines: list[Line], separator: str, headed: bool = False) -> list[Draft]:
    """`headed` says that the first line is the header, as in Markdown, unless it is a numbered row."""
    lines = _tidy(name, lines, headed)
    if not lines:
        return []
    lines = _upright(lines)
    _join_ends(lines)
    roll = _roll_column(lines)
    if roll is None:
        return _unnumbered(lines, separator, headed)
    drafts: list[Draft] = []
    above: list[Line] = []
    body: list[Line] = []
    for line in lines:
        cell = line.cell(roll)
        if read_spans(cell) or (body and not cell and (len(line.filled) > 1 or roll == 0)):
            body.append(line)
        elif DATE.fullmatch(cell) and len(line.filled) > 1:
            raise ColdOpenError(
                f"{name}:{line.number}: '{cell}' looks like a range that a spreadsheet turned into a date. "
                "Format the column as text, and type the range again."
            )
        elif body and len(line.filled) > 1 and not _is_header(line, roll, above):
            raise ColdOpenError(
                f"{name}:{line.number}: '{cell[:40]}' is not a number or a range. Write it like 4 or 4-6."
            )
        elif body:
            drafts += _numbered(above, body, roll, separator)
            above, body = [line], []
        else:
            above.append(line)
    if body or not drafts:
        return drafts + _numbered(above, body, roll, separator)
    drafts[-1].notes += [(line.number, "this line has no number, so it is left out.") for line in above]
    return drafts


def _is_header(line: Line, roll: int, above: list[Line]) -> bool:
    return names_the_roll(line.cell(roll)) or (bool(above) and line.cell(roll) == above[-1].cell(roll))


def _tidy(name: str, lines: list[Line], headed: bool) -> list[Line]:
    """Without blank rows, blank columns and the blank cells that end a row."""
    lines = [line for index, line in enumerate(lines) if any(line.cells) or (headed and not index)]
    if len(lines) > MOST_ROWS + SPARE_ROWS:
        raise over_the_row_limit(name)
    titles = 0 if headed else next((i for i, line in enumerate(lines) if len(line.filled) > 1), 0)
    used = sorted({column for line in lines[titles:] for column, cell in enumerate(line.cells) if cell})
    if len(used) > MOST_COLUMNS:
        raise ColdOpenError(f"{name} is over the limit of {MOST_COLUMNS} columns.")
    for line in lines[:titles]:
        line.cells[:] = line.filled
    for line in lines[titles:]:
        line.cells[:] = [line.cells[column] for column in used if column < len(line.cells)]
        while line.cells and not line.cells[-1]:
            line.cells.pop()
    return lines if used else []


def _counts_up(cells: list[str]) -> bool:
    spans = [span for cell in cells if (span := read_spans(cell))]
    steps = sum(follows(before[-1][1], after[0][0]) for before, after in pairwise(spans))
    return len(spans) > 1 and 2 * steps >= len(spans) - 1


def _upright(lines: list[Line]) -> list[Line]:
    """A table whose numbers run along the top, turned so that they run down the side."""
    top = lines[0].cells
    across = len(top) > 2 and all(map(read_spans, top[1:])) and _counts_up(top)
    if not across or not 1 < len(lines) <= MOST_COLUMNS or read_spans(lines[1].cell(0)):
        return lines
    width = max(len(line.cells) for line in lines)
    return [Line(lines[0].number, [line.cell(column) for line in lines]) for column in range(width)]


def _join_ends(lines: list[Line]) -> None:
    """Makes one roll column of a pair such as Min and Max."""
    for at, header in enumerate(lines[:5]):
        if ENDS.fullmatch("|".join(header.cells[:2])) and read_spans(lines[-1].cell(0)):
            for line in lines[at + 1 :]:
                line.cells[:2] = [" to ".join(filter(None, line.cells[:2]))]
            header.cells[:2] = ["Roll"]


def _roll_column(lines: list[Line]) -> int | None:
    sample = [line for line in lines[:ROWS_SAMPLED] if len(line.filled) > 1]
    for column in range(max((len(line.cells) for line in sample), default=0)):
        cells = [line.cell(column) for line in sample if line.cell(column)]
        numeric = [i for i, cell in enumerate(cells) if read_spans(cell) or DATE.fullmatch(cell)]
        if not numeric or 2 * len(numeric) < len(cells) - numeric[0]:
            continue
        header = cells[numeric[0] - 1] if numeric[0] else ""
        if names_the_roll(header) and (column == 0 or header.lower() != "range"):
            return column
        spans = [span[0] for cell in cells if (span := read_spans(cell))]
        ranged = any(low < high for low, high in spans) and spans == sorted(spans)
        if column == 0 and numeric[0] < 4 and (not header or ranged or _counts_up(cells)):
            return column
    return None


def _numbered(above: list[Line], body: list[Line], roll: int, separator: str) -> list[Draft]:
    """One draft, or one for each roll column where tables or halves of a table stand side by side."""
    header = above[-1] if above and (len(above[-1].filled) > 1 or not above[-1].cell(roll)) else Line(0, [])
    header = next((x for x in above[:-3:-1] if len(x.filled) > 1 and names_the_roll(x.cell(roll))), header)
    titles = [line for line in above if line is not header and line.cells]
    width = max(len(line.cells) for line in [header, *body])
    starts = [0]
    for column in range(2, width - 1) if roll == 0 else ():
        cells = [line.cell(column) for line in body[:ROWS_SAMPLED] if line.cell(column)]
        if column > starts[-1] + 1 and cells and (first := read_spans(cells[0])):
            ends = (read_spans(line.cell(starts[-1])) for line in reversed(body))
            goes_on = follows(next(filter(None, ends), ((0, 0),))[-1][1], first[0][0]) and _counts_up(cells)
            repeats = names_the_roll(header.cell(column)) and header.cell(column) == header.cell(0)
            named = repeats or DICE.fullmatch(header.cell(column))
            if (named or (goes_on and header.cell(column) == header.cell(0))) and all(map(read_spans, cells)):
                starts.append(column)
    drafts = []
    for start, end in pairwise([*starts, width]):
        at = start or roll
        columns = tuple(cell for i, cell in enumerate(header.cells[start:end], start) if i != at)
        draft = _draft(titles, header.number or body[0].number, columns)
        draft.dice = next(iter(dice_in(header.cell(at))), "")
        draft.context += columns[:1]
        if len(starts) > 1 or not draft.title:
            draft.title = columns[0] if len(columns) == 1 else draft.title
        for line in body:
            cells = [cell for i, cell in enumerate(line.cells[start:end], start) if i != at]
            if spans := read_spans(line.cell(at)):
                draft.rows.append(Row(spans, _fitted(draft, line.number, cells, separator), line.number))
            elif any(cells):
                _carry_on(draft, line.number, cells)
        drafts.append(draft)
    return drafts


def _carry_on(draft: Draft, number: int, cells: list[str]) -> None:
    """A line with no number, as under a merged cell, shares the roll of the row above."""
    if draft.rows:
        draft.rows.append(Row(draft.rows[-1].spans, tuple(cells), number))
    fate = "it comes up with the row above" if draft.rows else "it is left out"
    draft.notes.append((number, f"this row has no number, so {fate}. Give it one."))


def _unnumbered(lines: list[Line], separator: str, headed: bool) -> list[Draft]:
    width = Counter(len(line.cells) for line in lines[:ROWS_SAMPLED] if len(line.cells) > 1).most_common(1)
    wide = (i for i, line in enumerate(lines) if len(line.filled) > 1 and len(line.cells) >= width[0][0])
    at = 0 if headed else next(wide, 0)
    header = lines[at]
    draft = _draft(lines[:at], header.number, tuple(header.cells))
    draft.context += header.cells[:1]
    if len(header.cells) == 1:
        draft.title = draft.title or header.cells[0]
        if header.cells[0].lower().startswith("dice:"):
            draft.dice = next(iter(dice_in(header.cells[0])), "")
    for line in lines[at + 1 :]:
        if line.cells != header.cells:
            draft.rows.append(Row((), _fitted(draft, line.number, line.cells, separator), line.number))
    return [draft]


def _draft(titles: list[Line], number: int, columns: tuple[str, ...]) -> Draft:
    context = [" ".join(line.filled) for line in titles]
    draft = Draft(number, [], context[0] if context else "", columns, context=context)
    wide = [line for line in titles if len(line.filled) > 1]
    draft.notes += [(line.number, "this is taken as a title, not as a row.") for line in wide]
    return draft


def _fitted(draft: Draft, number: int, cells: list[str], separator: str) -> tuple[str, ...]:
    """Cells beyond the last header go back into the last column, since a stray separator made them."""
    width = len(draft.columns)
    if not width or len(cells) <= width:
        return tuple(cells)
    draft.notes.append(
        (
            number,
            "this row has more cells than the header, so the last ones are joined. Check its separators.",
        )
    )
    return (*cells[: width - 1], separator.join(cells[width - 1 :]))
