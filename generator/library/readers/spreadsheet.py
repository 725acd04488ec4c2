"""CSV and TSV, with whichever separator the spreadsheet chose."""

import csv
import io
import re
from collections import Counter
from itertools import islice

from generator.errors import ColdOpenError
from generator.library.readers.draft import Draft, over_the_row_limit
from generator.library.readers.grid import ROWS_SAMPLED, SPARE_ROWS, Line, read_grid
from generator.library.readers.markdown import has_pipe_table, read_plain
from generator.library.readers.numbers import DATE, ONE_DIE, read_spans
from generator.library.readers.pasted import read_lines
from generator.library.source import MOST_BYTES, MOST_ROWS

SEPARATORS = "\t;,|"
DECLARED = re.compile(r'"?sep=(.)"?[,;]*(?=\n)', re.IGNORECASE)
SAMPLE = 100_000


def read_spreadsheet(name: str, text: str) -> list[Draft]:
    if has_pipe_table(text):
        return read_plain(name, text)
    text = re.sub(r"^```\w*$", "", text, flags=re.MULTILINE)
    if re.fullmatch(rf"{ONE_DIE}[{SEPARATORS}].*", text.strip(), re.IGNORECASE):
        return []  # a header and no rows
    if (declared := DECLARED.match(text)) and declared[1] in SEPARATORS:
        separator, text = declared[1], text[declared.end() :]
    else:
        separator = max(SEPARATORS, key=lambda separator: _fit(text, separator))
        if _fit(text, separator) == (0, 0):
            return _one_column(name, _lines(name, text, "\0"))
    lines = _lines(name, text, separator)
    if all(len(line.filled) <= 1 for line in lines):
        return _one_column(name, lines)
    return read_grid(name, lines, f"{separator} " if separator in ",;" else " ")


def read_text_file(name: str, text: str) -> list[Draft]:
    """A text file that is plainly a spreadsheet's: numbered cells, or tabs all the way down. Else none."""
    if DECLARED.match(text) or _fit(text, "\t")[1] > 0.8 or any(_fit(text, s)[0] > 0.8 for s in ";,|"):
        lines = text[:SAMPLE].split("\n")[:ROWS_SAMPLED]
        if not any(re.match(r"\s*(?:[-*•]\t|\d+, ?\d+ )", line) for line in lines):
            return read_spreadsheet(name, text)
    return []


def _fit(text: str, separator: str) -> tuple[float, float]:
    """The share of rows that start with a numbered cell, and the share that have the usual width."""
    csv.field_size_limit(MOST_BYTES)
    reader = csv.reader(io.StringIO(text[:SAMPLE]), delimiter=separator, skipinitialspace=True)
    rows = [row for row in islice(reader, ROWS_SAMPLED) if any(cell.strip() for cell in row)]
    rows = rows[next((i for i, row in enumerate(rows[:5]) if len(row) > 1), 0) :]
    widths = Counter(len(row) for row in rows if len(row) > 1)
    if not widths:
        return 0, 0
    firsts = [row[0].strip() or row[1].strip() for row in rows if len(row) > 1]
    numbered = sum(bool(read_spans(cell) or DATE.fullmatch(cell)) for cell in firsts)
    share = numbered / max(1, len(rows) - (not read_spans(firsts[0])))
    even = widths.most_common(1)[0][1] / len(rows)
    if share >= 0.5:
        return share, even
    # In a list that someone typed, commas come with a space, and not on every line.
    typed = separator in ",;" and all(
        f"{separator} " in line or separator not in line for line in text[:SAMPLE].split("\n")
    )
    wide = widths.total() / len(rows)
    return (0, even) if len(rows) > 1 and (even == 1 if typed else wide > 0.5) else (0, 0)


def _lines(name: str, text: str, separator: str, quoted: bool = True) -> list[Line]:
    reader = csv.reader(
        io.StringIO(text),
        delimiter=separator,
        skipinitialspace=True,
        strict=True,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
    )
    lines: list[Line] = []
    number = 1
    try:
        for cells in reader:
            if any(cells := [cell.strip() for cell in cells]):
                lines.append(Line(number, cells))
            if len(lines) > MOST_ROWS + SPARE_ROWS:
                raise over_the_row_limit(name)
            number = reader.line_num + 1
    except csv.Error as error:
        if quoted and separator not in ",;":
            return _lines(name, text, separator, quoted=False)
        if re.search(rf'" +(?={separator}|$)', text, re.MULTILINE):
            return _lines(name, re.sub(rf'" +(?={separator}|$)', '"', text, flags=re.MULTILINE), separator)
        raise ColdOpenError(
            f"{name}:{number}: a double quote in this row is not closed where its cell ends. "
            'Put the whole cell in quotes, and write "" for a quote inside it.'
        ) from error
    return lines


def _one_column(name: str, lines: list[Line]) -> list[Draft]:
    return read_lines(name, [(line.number, line.filled[0]) for line in lines])
