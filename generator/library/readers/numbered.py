"""Numbered rows in running text. The hard part is telling a new row from a wrapped '30 feet long'."""

import re
from itertools import pairwise
from typing import NamedTuple

from generator.library.readers.draft import Draft, over_the_row_limit
from generator.library.readers.numbers import DASHES, DICE, RANGE, follows, read_spans
from generator.library.source import MOST_ROWS
from generator.library.table import Row, Span

Typed = tuple[int, str]  # a line's number and its text

START = re.compile(
    rf"[(\[#]?(?P<range>{RANGE})(?P<mark>[.:)\]]{{1,2}}(?!\d)|%?(?:\s+[{DASHES}:=|→]\s|(?=\s|$))|[{DASHES}](?=[^\W\d]))",
    re.IGNORECASE,
)
DASHED = re.compile(rf"(\d{{1,9}}) [{DASHES}] (?=\S)")
MOST_LINES_ABOVE = 3


class Start(NamedTuple):
    """A line that begins with a number, and so may be a row."""

    at: int  # its place among the lines
    spans: tuple[Span, ...]
    text: str
    marked: bool  # a range, or punctuation after the number: prose seldom starts that way

    @property
    def low(self) -> int:
        return self.spans[0][0]

    @property
    def high(self) -> int:
        return self.spans[-1][1]


def read_numbered(name: str, lines: list[Typed]) -> list[Draft]:
    """No drafts if the lines are not a numbered table."""
    lines = _run_on([(number, text.strip()) for number, text in lines])
    starts = _starts(name, lines)
    ordered = sorted(starts, key=lambda start: start.low)
    if len(starts) > 1 and all(start.marked and start.spans == ((1, 1),) for start in starts):
        tables = [[start._replace(spans=((n, n),)) for n, start in enumerate(starts, 1)]]
    elif len(starts) > 1 and all(follows(a.high, b.low) for a, b in pairwise(ordered)):
        mostly = len(starts) > 2 or 2 * len(starts) > sum(bool(text) for _, text in lines)
        sure = ordered[0].low <= 1 or starts[-1].marked or _under_dice(lines, starts[0])
        tables = [starts] if mostly or sure else []
    else:
        tables = _chains(lines, starts)
    tables = [rows[:-1] if _ends_on_a_wrap(lines, rows) else rows for rows in tables]
    tables = [rows for rows in tables if len(rows) > 1 or _stands_alone(lines, rows[0])]
    drafts, begin = [], 0
    for rows, following in zip(tables, [*tables[1:], None], strict=False):
        draft, begin = _draft(lines, begin, rows, following[0].at if following else None)
        drafts.append(_unfold(draft))
    return drafts


def _under_dice(lines: list[Typed], start: Start) -> bool:
    return any(DICE.match(text) for _, text in lines[max(0, start.at - 2) : start.at])


def _ends_on_a_wrap(lines: list[Typed], rows: list[Start]) -> bool:
    """Whether the last number only happens to be the next one: '3 feet long' at the foot of a d2."""
    if len(rows) < 3 or rows[-1].marked or _style(rows[-1]) in {_style(row) for row in rows[:-1]}:
        return False
    header = DICE.match(lines[rows[0].at - 1][1]) if rows[0].at else None
    punctuated = all(_style(row)[0] for row in rows[:-1]) and rows[-1].text[:1].islower()
    return header[0].lower().endswith(f"d{rows[-2].high}") if header else punctuated


def _stands_alone(lines: list[Typed], row: Start) -> bool:
    return row.low <= 1 and (row.marked or _under_dice(lines, row))


def _run_on(lines: list[Typed]) -> list[Typed]:
    """Splits '1. owl 2. fox 3. eel' into a line for each row."""
    split: list[Typed] = []
    for number, text in lines:
        cuts = [0]
        if first := re.match(r"\(?1([.):]) ", text):
            for mark in re.finditer(rf"(?<=\s)\(?(\d{{1,6}})[{first[1]}] ", text):
                cuts += [mark.start()] * (int(mark[1]) == len(cuts) + 1)
        if len(cuts) < 3:
            split.append((number, text))
        else:
            split += [(number, text[a:b].rstrip(" ,;")) for a, b in pairwise([*cuts, len(text)])]
    return split


def _starts(name: str, lines: list[Typed]) -> list[Start]:
    starts: list[Start] = []
    # Where rows read '2 - Wolves', the row '3 - 4 bandits' is not a range.
    dashed = any((m := DASHED.match(text)) and not text[m.end()].isdigit() for _, text in lines)
    for at, (_, text) in enumerate(lines):
        if (match := START.match(text)) and (spans := read_spans(match["range"])):
            marked = bool(match["mark"].strip()) or spans[0][0] != spans[-1][1]
            single = DASHED.match(text)
            if single and not match["mark"].strip() and (dashed or spans[0][0] > spans[0][1]):
                match, spans = single, read_spans(single[1]) or spans
            elif re.fullmatch(rf"\d+[{DASHES}]", match["range"]) and starts:
                spans = ((spans[0][1], spans[0][1]),)
            starts.append(Start(at, spans, text[match.end() :].strip(), marked))
            if len(starts) > MOST_ROWS and follows(starts[-2].high, starts[-1].low):
                raise over_the_row_limit(name)
    if len(starts) > 1 and starts[0].high == 1 and starts[0].low < 0 and starts[1].spans == ((2, 2),):
        starts[0] = starts[0]._replace(spans=((1, 1),))  # '1- owl', '2- fox'
    return starts


def _chains(lines: list[Typed], starts: list[Start]) -> list[list[Start]]:
    """The starts that are rows, table by table."""
    tables: list[list[Start]] = []
    for index, start in enumerate(starts):
        ahead = starts[index + 1 : index + 4]
        leads = any(follows(start.high, other.low) for other in ahead)
        if not tables:
            headed = _under_dice(lines, start)
            outdone = bool(ahead) and ahead[0].low == 1 < start.low and not leads
            if (start.low <= 1 or start.marked or leads or headed) and not outdone:
                tables.append([start])
            continue
        rows = tables[-1]
        last = rows[-1]
        rival = next((other for other in ahead if follows(last.high, other.low)), None)
        unlike = _style(start) != _style(last) and not (start.marked and start.low != start.high)
        if follows(last.high, start.low):
            if not (ahead and rival is ahead[0] and _style(start) != _style(last) == _style(rival)):
                rows.append(start)
        elif _restarts(lines, rows, start, ahead):
            tables.append([start])
        elif rival and (unlike or not start.marked):
            continue
        elif not unlike or (ahead and follows(start.high, ahead[0].low) and not rival):
            near = start.low <= 2 * max(last.high, 5) or not lines[start.at - 1][1] or start.at == last.at + 1
            rows += [start] * (start.marked or leads or near)
    return tables


def _style(start: Start) -> tuple[bool, bool, bool]:
    return start.marked and start.low == start.high, start.text[:1].islower(), not start.text


def _restarts(lines: list[Typed], rows: list[Start], start: Start, ahead: list[Start]) -> bool:
    if start.low > rows[-1].low:
        return False
    between = [text for _, text in lines[rows[-1].at + 1 : start.at]]
    goes_on = bool(ahead) and follows(start.high, ahead[0].low)
    if any(DICE.match(text) for text in between) and (goes_on or not ahead):
        return True
    return goes_on and len(rows) > 1 and (start.low <= rows[0].low or ("" in between and any(between)))


def _draft(lines: list[Typed], begin: int, rows: list[Start], stop: int | None) -> tuple[Draft, int]:
    """The table, and where the lines after it begin."""
    above = [(number, text) for number, text in lines[begin : rows[0].at] if text]
    context = [text for _, text in above]
    titles = [text for text in context[-2:] if not DICE.fullmatch(text)]
    draft = Draft(lines[rows[0].at][0], [], titles[0].rstrip(":") if titles else "", context=context)
    if context and "\t" in context[-1]:
        draft.columns = tuple(re.split(r"\t+", context[-1])[1:])
    if len(above) > MOST_LINES_ABOVE:
        draft.notes.append(
            (above[0][0], f"the {len(above)} lines above the first numbered row are left out.")
        )
    end = _end(lines, rows[-1], stop)
    repeated = set(context[-2:])
    for row, until in zip(rows, [*(row.at for row in rows[1:]), end], strict=True):
        parts = [row.text] if row.text else []
        for number, text in lines[row.at + 1 : until]:
            if text.isdecimal() and parts:
                draft.notes.append((number, f"'{text[:20]}' is taken as a page number, and left out."))
            elif text and text not in repeated:
                if parts and START.match(text):
                    draft.notes.append(
                        (number, "this starts with a number but is read as part of the row above.")
                    )
                parts.append(text)
        text = "".join(part if re.search(r"\w-$", part[-2:]) else f"{part} " for part in parts).strip()
        draft.rows.append(Row(row.spans, tuple(cell.strip() for cell in text.split("\t")), lines[row.at][0]))
    tail = [(number, text) for number, text in lines[rows[-1].at + 1 : end] if text]
    unwrapped = rows[-1].text and rows[-1].at - rows[0].at == len(rows) - 1
    if unwrapped and tail and (len(tail) > 1 or tail[0][1][0].isupper()):
        draft.notes.append((tail[0][0], "this has no number, so it is read as part of the row above."))
    if stop is None and (left := next((number for number, text in lines[end:] if text), None)):
        draft.notes.append((left, "the text from here on has no row number, so it is left out."))
    return draft, end


def _end(lines: list[Typed], last: Start, stop: int | None) -> int:
    """The last row runs to a blank line, or to the next table's header."""
    begun = bool(last.text)
    for at in range(last.at + 1, len(lines) if stop is None else stop):
        text = lines[at][1]
        header = stop is not None and (DICE.match(text) or (at >= stop - 2 and text[:1].isupper()))
        if begun and (header or not text):
            return at
        begun = begun or bool(text)
    return len(lines) if stop is None else stop


def _unfold(draft: Draft) -> Draft:
    """Splits a table printed in columns, where line one reads '1 Sword 4 Axe'."""
    rows, more = draft.rows, list[Row]()
    while len(rows) > 1 and all(row.spans[0][0] == row.spans[-1][1] for row in rows):
        halves = []
        for value, row in enumerate(rows, rows[-1].spans[0][0] + 1):
            parts = re.split(rf"\s{value}[.):]?\s", "\t".join(row.cells), maxsplit=1)
            if len(parts) == 1:
                break
            left, right = (tuple(part.strip().split("\t")) for part in parts)
            halves.append((row._replace(cells=left), Row(((value, value),), right, row.line)))
        if len(halves) < max(2, len(rows) - 1):
            break
        more += [left for left, _ in halves] + rows[len(halves) :]
        rows = [right for _, right in halves]
    draft.rows = more + rows
    return draft
