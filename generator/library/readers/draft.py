"""A table as a reader found it, and the step that all formats share: working out its dice."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from generator.chance.dice import DIGIT_DICE, Dice, NotDice, one_die, parse_dice
from generator.errors import ColdOpenError
from generator.library.readers.numbers import can_roll, dice_in, follows, readings
from generator.library.source import MOST_ROWS
from generator.library.table import OPEN, Row, Table

USUAL_SIDES = (4, 6, 8, 10, 12, 20, 100)
MOST_TABLES = 10_000


@dataclass
class Draft:
    """Either every row has its spans, or none has."""

    line: int
    rows: list[Row]
    title: str = ""
    columns: tuple[str, ...] = ()
    dice: str = ""  # what the table itself says to roll
    context: list[str] = field(default_factory=list)  # lines above it that may name dice, nearest last
    anchor: str = ""
    notes: list[tuple[int, str]] = field(default_factory=list)
    continues: bool = True  # whether it may be the rest of the table before it
    loose: bool = False  # bare lines, which may be only prose
    tagged: bool = False
    rules: Mapping[str, Sequence[str]] | None = None


def over_the_row_limit(name: str) -> ColdOpenError:
    return ColdOpenError(f"{name} is over the limit of 100,000 rows.")


def finish(name: str, drafts: list[Draft]) -> list[Table]:
    """Joins the parts of a table that was cut by a page, a heading or a column, and gives each its dice."""
    if sum(len(draft.rows) for draft in drafts) > MOST_ROWS:
        raise over_the_row_limit(name)
    whole: list[Draft] = []
    for draft in drafts:
        _drop_empty_rows(draft)
        if whole and draft.rows and _continues(whole[-1], draft):
            whole[-1].rows += draft.rows
            whole[-1].notes += draft.notes
            whole[-1].anchor = draft.anchor or whole[-1].anchor
        elif draft.rows:
            whole.append(draft)
    if len(whole) > MOST_TABLES:
        raise ColdOpenError(f"{name} is over the limit of 10,000 tables in a file.")
    return [_table(name, draft) for draft in whole]


def _drop_empty_rows(draft: Draft) -> None:
    if draft.rules is None:
        empty = [row for row in draft.rows if not any(row.cells)]
        draft.notes += [(row.line, "this row has no text, so it is left out.") for row in empty if row.spans]
        draft.rows = [row for row in draft.rows if any(row.cells)]


def _continues(before: Draft, draft: Draft) -> bool:
    last, first = before.rows[-1].spans, draft.rows[0].spans
    if not (draft.continues and last and first) or draft.columns not in ((), before.columns):
        return False
    return draft.dice in ("", before.dice) and first[0][0] > 0 and follows(last[-1][1], first[0][0])


def _table(name: str, draft: Draft) -> Table:
    for row in draft.rows:
        for low, high in row.spans:
            if low > high:
                raise ColdOpenError(f"{name}:{row.line}: {low}-{high} runs backwards. Write {high}-{low}.")
    try:
        dice = _numbered(draft) if draft.rows[0].spans else _number(draft)
    except ColdOpenError as error:
        raise ColdOpenError(f"{name}:{draft.line}: {error}") from error
    notes = tuple(f"{name}:{line}: {note}" for line, note in sorted(draft.notes))
    title = draft.title or Path(name).stem
    rows = tuple(draft.rows)
    return Table(
        name, draft.line, title, dice, rows, draft.columns, draft.anchor, notes, draft.tagged, draft.rules
    )


def _stated(draft: Draft) -> list[Dice]:
    try:
        return readings(draft.dice) if draft.dice else []
    except NotDice:
        draft.notes.append((draft.line, f"'{draft.dice[:60]}' can't be rolled, so the rows set the die."))
        return []


def _mentioned(draft: Draft) -> list[Dice]:
    """Dice in a title are only a hint, so those that break a limit are passed over."""
    found: list[Dice] = []
    for typed in [typed for line in draft.context[:-4:-1] for typed in dice_in(line)][:6]:
        try:
            found += [dice for dice in readings(typed) if dice.outcomes]
        except ColdOpenError:
            continue
    return found


def _number(draft: Draft) -> Dice:
    """Gives the rows of a plain list one value each."""
    stated, size = _stated(draft), len(draft.rows)
    dice = next((d for d in stated + _mentioned(draft) if len(d.outcomes) == size), one_die(size))
    if stated and dice not in stated:
        draft.notes.append((draft.line, f"it says {draft.dice} but has {size} rows, so {dice} is rolled."))
    draft.rows = [
        Row(((v, v),), row.cells, row.line) for v, row in zip(dice.outcomes, draft.rows, strict=True)
    ]
    return dice


def _numbered(draft: Draft) -> Dice:
    _read_zeros(draft)
    ends = {end for row in draft.rows for span in row.spans for end in span}
    closed = sorted(end for end in ends if abs(end) != OPEN)
    low, high = min(ends), max(ends)
    stated, mentioned = _stated(draft), _mentioned(draft)

    def holds(dice: Dice) -> bool:
        return all(can_roll(dice, end) for end in closed)

    for dice in stated or mentioned:
        first, last = dice.outcomes[0], dice.outcomes[-1]
        if low in (first, -OPEN) and high in (last, OPEN) and holds(dice):
            return dice
        if (low, high, first) == (0, last - 1, 1) and last in (10, 100, 1000) and len(dice.terms) == 1:
            return one_die(last, 0)
    if stated:
        return next(filter(holds, stated), stated[0])
    if mentioned and not (low == 1 and high in USUAL_SIDES):
        dice = next(filter(holds, mentioned), mentioned[0])
        if holds(dice) or (low != 1 and any(can_roll(dice, end) for end in closed)):
            return dice
    dice = _infer(closed, low == -OPEN, high == OPEN)
    if mentioned or not (str(dice).startswith("d") or (low, high) == (1, len(dice.outcomes))):
        draft.notes.append(
            (draft.line, f"going by the rows, {dice} is rolled. If not, put the dice above them.")
        )
    return dice


def _read_zeros(draft: Draft) -> None:
    """A d10's 0 after its 9 is 10; a 00 that leads a short table is only zero."""
    rows = draft.rows
    if (
        len(rows) > 1
        and rows[-1].spans == ((0, 0),)
        and rows[-2].spans[-1][1] == 9 < 10 * rows[0].spans[0][0]
    ):
        rows[-1] = rows[-1]._replace(spans=((10, 10),))
    elif len(rows) > 1 and rows[0].spans == ((100, 100),) and rows[1].spans[0][0] == 1:
        rows[0] = rows[0]._replace(spans=((0, 0),)) if rows[-1].spans[-1][1] < 99 else rows[0]


def _infer(ends: list[int], open_below: bool, open_above: bool) -> Dice:
    low, high = ends[0], ends[-1]
    if open_below and open_above and (low, high) == (6, 10):
        return parse_dice("2d6")
    if open_below and low > 1:
        low = 1
    if open_above and low == 1:
        high = next((sides for sides in USUAL_SIDES if sides >= high), high)
    for digits in sorted(DIGIT_DICE, key=lambda digits: (digits != str(high), digits[0] != "6")):
        if str(low) == "1" * len(digits) and high > low + 9:
            dice = parse_dice(f"d{digits}")
            if all(can_roll(dice, end) for end in ends):
                return dice
    if 1 < low <= 10 and high % low == 0 and high // low in USUAL_SIDES:
        return parse_dice(f"{low}d{high // low}")
    if -4 <= low == -high < 0:
        return parse_dice(f"{high}dF")
    return one_die(high) if 1 < low <= 10 and high in USUAL_SIDES else one_die(high - low + 1, low)
