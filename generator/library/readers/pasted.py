"""Lines pasted from a PDF or a blog: numbered rows that may wrap, bullets, or one row to a line."""

import re
from itertools import pairwise
from pathlib import Path

from generator.library.readers.draft import Draft, over_the_row_limit
from generator.library.readers.numbered import Typed, read_numbered
from generator.library.readers.numbers import DICE
from generator.library.source import MOST_ROWS
from generator.library.table import Row

__all__ = ["Typed", "read_lines"]

BULLET = re.compile(r"(\s*)(?:[-*+–—]\s+(?:\[[ xX]\] )?|[•◦▪●‣·\uf0b7]\s*)(?=\S)")
HEADER_WORDS = re.compile(
    r"(?:name|text|result|item|entry|description|row|event|encounter|outcome|problem|word|title)s?",
    re.IGNORECASE,
)


def read_lines(name: str, lines: list[Typed], titled: bool = False) -> list[Draft]:
    """`titled` says that a heading stands above, so the first line need not be one."""
    filled = [(number, text.strip()) for number, text in lines if text.strip()]
    bullets = sum(bool(BULLET.match(text)) for _, text in filled)
    drafts = read_numbered(name, lines)
    if drafts and (not bullets or 2 * sum(len(draft.rows) for draft in drafts) > min(bullets, 2)):
        return drafts
    if bullets > 1 or (bullets and len(filled) < 3):
        return _bulleted(name, lines)
    if len(filled) > MOST_ROWS + 1:
        raise over_the_row_limit(name)
    # A line that ends in a colon starts a list of its own, if it is set apart from the one before.
    cuts = [i for i, (a, b) in enumerate(pairwise(filled), 1) if b[1].endswith(":") and b[0] > a[0] + 1]
    return [_listed(name, filled[a:b], titled) for a, b in pairwise([0, *cuts, len(filled)]) if a < b]


def _bulleted(name: str, lines: list[Typed]) -> list[Draft]:
    """A list ends at a line of prose after a blank one. A deeper bullet is part of the row above."""
    lists: list[tuple[list[str], list[tuple[int, list[str]]]]] = []
    above: list[str] = []
    depth, joined = 0, False
    for number, text in lines:
        bullet = BULLET.match(text)
        if not text.strip():
            joined = False
        elif bullet and (above or not lists or len(bullet[1]) <= depth + 1):
            if above or not lists:
                lists.append((above, []))
                above, depth = [], len(bullet[1])
            lists[-1][1].append((number, [text[bullet.end() :]]))
            joined = True
        elif lists and not above and (bullet or text[0].isspace() or (joined and text[-1] != ":")):
            lists[-1][1][-1][1].append(f"({text[bullet.end() :]})" if bullet else text.strip())
        else:
            above.append(text.strip())
    drafts = []
    for context, items in lists:
        rows = [(number, " ".join(parts)) for number, parts in items]
        inner = read_numbered(name, rows)
        if len(inner) == 1 and len(inner[0].rows) == len(rows) > 1:
            draft = inner[0]
        else:
            draft = Draft(rows[0][0], [Row((), (text,), number) for number, text in rows])
        draft.context, draft.title = context, context[-1].rstrip(":") if context else ""
        drafts.append(draft)
    left_out = len(above) + sum(max(0, len(context) - 2) for context, _ in lists)
    if left_out and drafts and not name.lower().endswith((".md", ".markdown")):
        drafts[0].notes.append((drafts[0].line, f"lines with no bullet are left out: {left_out} of them."))
    return drafts


def _listed(name: str, lines: list[Typed], titled: bool) -> Draft:
    draft = Draft(lines[0][0], [], loose=True)
    for _ in range(2):
        if len(lines) > 1 and _is_title(name, lines, guess=False):
            draft.context.append(lines.pop(0)[1])
        elif len(lines) > 3 and not (titled or draft.context) and _is_title(name, lines, guess=True):
            draft.notes.append((lines[0][0], "this is taken as a title. Put a dash before each row if not."))
            draft.context.append(lines.pop(0)[1])
    draft.title = draft.context[0].rstrip(":") if draft.context else ""
    draft.rows = [Row((), (text,), number) for number, text in lines]
    return draft


def _is_title(name: str, lines: list[Typed], guess: bool) -> bool:
    (number, first), rest = lines[0], lines[1:]
    if guess:
        apart = rest[0][0] > number + 1 and all(b[0] == a[0] + 1 for a, b in pairwise(rest))
        return apart or (len(first.split()) < 3 and all(len(text.split()) > 4 for _, text in rest))
    if dice := DICE.search(first[:100]):
        sides = dice[0].lower().partition("d")[2]
        return dice[0] == first or not dice[0][0].isdigit() or sides == str(len(rest))
    stem = re.sub(r"[\W_]", "", Path(name).stem.lower())
    return (
        first.endswith(":") or bool(HEADER_WORDS.fullmatch(first)) or re.sub(r"\W", "", first.lower()) == stem
    )
