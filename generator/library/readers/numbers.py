"""The ways that people write a row's numbers, and name a table's dice."""

import re
from bisect import bisect_right

from generator.chance.dice import Dice, parse_dice
from generator.errors import ColdOpenError
from generator.library.table import OPEN, Span

DASHES = "-‐‑‒–—―−"
NUMBER = rf"[{DASHES}+]?(?:[1-9]\d?,\d{{3}}(?!\d)|\d{{1,9}})"
THROUGH = rf"[{DASHES}]{{1,2}}?|\.{{2,3}}|…|~|to|through|thru"
UP = r"\+| ?(?:or|and|&) (?:more|higher|above|over|up|greater|better)"
DOWN = r" ?(?:or|and|&) (?:less|lower|below|under|fewer|worse)"
PART = (
    rf"(?:(?P<sign>[<>]=?|[≤≥]|up to) ?(?P<bound>{NUMBER})"
    rf"|(?P<low>{NUMBER})(?: {{0,3}}(?:{THROUGH}) {{0,3}}(?P<high>{NUMBER})"
    rf"|(?P<up>{UP})|(?P<down>{DOWN}|[{DASHES}](?!\w)))?)"
)
ALSO = r" ?(?:[,/&]|or|and) ?"
_BARE = re.sub(r"\?P<\w+>", "?:", PART)
RANGE = rf"{_BARE}(?:{ALSO}{_BARE}){{0,20}}"
ONE_PART = re.compile(rf"(?:^|{ALSO}){PART}", re.IGNORECASE)
# A spreadsheet may guard a range with ' or ="…", and write 3 as 3.0.
CELL = re.compile(rf"[ '\"=(\[#*_`]{{0,5}}(?P<range>{RANGE})(?:\.0+)?[ '\".:)\]%*_`]{{0,5}}", re.IGNORECASE)
MONTH = r"(?:jan|feb|m[aä]r|apr|ma[yi]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]*\.?"
DATE = re.compile(
    rf"\d{{1,2}}[-/. ]+{MONTH}(?:[-/. ]\d+)?|{MONTH}[-/. ]\d+|"
    r"(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4}|\d\d?/\d\d?/\d\d)(?:[ T][\d:]+)?",
    re.IGNORECASE,
)
ONE_DIE = r"\d{0,9}[dw](?:\d{1,9}|%|f)(?:k[hl]\d{0,3})?(?:\*\d{1,7})?"
DICE = re.compile(
    rf"(?<![^\W_]){ONE_DIE}(?: ?[{DASHES}+] ?{ONE_DIE}){{0,5}}"
    rf"(?:[{DASHES}+]\d{{1,7}}| \+ \d{{1,7}})?(?![^\W_])",
    re.IGNORECASE,
)
ROLL_WORDS = re.compile(
    r"(?:(?:die|dice) ?)?(?:roll(?:ed|s)?|range|d)?(?: ?(?:result|value|range|total))??|#|%|no\.?|nr\.?",
    re.IGNORECASE,
)
MINUS = str.maketrans(dict.fromkeys(DASHES, "-") | {",": None})
LONGEST_RANGE = 120


def read_spans(cell: str) -> tuple[Span, ...] | None:
    """The values that a cell such as `01–05`, `91-00`, `1, 3` or `12+` stands for; None for other text."""
    if len(cell) > LONGEST_RANGE:
        return None
    if cell.isdecimal() and cell[0] != "0" and len(cell) < 10:
        return ((int(cell), int(cell)),)
    match = CELL.fullmatch(" ".join(cell.split()))
    if match is None or DATE.fullmatch(cell):
        return None
    spans: list[Span] = []
    for part in ONE_PART.finditer(match["range"]):
        low, high = _span(part)
        if spans and spans[-1][1] + 1 == low:
            low = spans.pop()[0]
        spans.append((low, high))
    return tuple(spans)


def _span(part: re.Match[str]) -> Span:
    if sign := part["sign"]:
        bound = int(part["bound"].translate(MINUS))
        return (bound + (sign == ">"), OPEN) if sign[0] in ">≥" else (-OPEN, bound - (sign == "<"))
    low = int(part["low"].translate(MINUS))
    if part["up"] or part["down"]:
        return (low, OPEN) if part["up"] else (-OPEN, low)
    if typed := part["high"]:
        high = int(typed.translate(MINUS))
        high = 10 ** len(typed) if low > 0 and not typed.strip("0") else high
        return (high, low) if high < low <= 0 else (low, high)
    if len(part["low"]) > 1 and not part["low"].strip("0"):
        low = 10 ** len(part["low"])
    return low, low


def follows(high: int, low: int) -> bool:
    """Whether a row starting at `low` comes straight after one ending at `high`, on any kind of die."""
    if low == high + 1 or (high, low) == (9, 0):
        return True
    before = str(high)
    stem = before.rstrip(before[-1])
    carried = len(before) - len(stem)
    return high > 10 and before[-1] in "468" and bool(stem) and str(low) == f"{int(stem) + 1}{'1' * carried}"


def dice_in(text: str) -> list[str]:
    """The dice that a header or title mentions. A last mention is likelier to be the table's own."""
    return DICE.findall(text[:400])[::-1]


def names_the_roll(header: str) -> bool:
    return bool(header) and bool(DICE.search(header[:60]) or ROLL_WORDS.fullmatch(header.strip(" :")))


def readings(typed: str) -> list[Dice]:
    """What a mention of dice may mean: d66 is nearly always two digits, but a list of 66 uses it too."""
    found: list[Dice] = []
    for digits in (True, False):
        try:
            dice = parse_dice(typed, digits)
        except ColdOpenError:
            if not digits:
                raise
        else:
            found += [dice] * (dice not in found)
    return found


def can_roll(dice: Dice, value: int) -> bool:
    at = bisect_right(dice.outcomes, value)
    return bool(at) and dice.outcomes[at - 1] == value
