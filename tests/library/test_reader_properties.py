from contextlib import suppress
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from generator.chance.dice import one_die, parse_dice
from generator.errors import ColdOpenError
from generator.grammar.rolling import Roller
from generator.library.readers import parse_tables
from generator.library.table import Row, Table, table_faults
from generator.library.writers import write_table

seeded = settings(derandomize=True, deadline=None, max_examples=60, database=None)
awkward = st.text("ab é|*_\\#[]()<>&;:,\"'`{}%-1", min_size=1, max_size=12).map(str.strip).filter(bool)
FILES = {"yaml": "t.yaml", "md": "t.md", "foundry": "t.json"}
PIECES = [
    *'\n\n\n\t|,;-–"#*[]{}:^>+. ',
    "1",
    "2",
    "3",
    "00",
    "11",
    "66",
    "d6",
    "2d6",
    "d%",
    "Owl",
    "fox",
    "|-|-|",
]


@st.composite
def tables(draw, text=awkward, widths=(1, 3)):
    dice = parse_dice(draw(st.sampled_from(["d6", "2d6", "d66", "d100", "4dF", "d8+3"])))
    values = dice.outcomes
    cuts = sorted(draw(st.sets(st.integers(1, len(values) - 1), min_size=1, max_size=6)))
    width = draw(st.integers(*widths))
    rows = [
        Row(((values[a], values[b - 1]),), tuple(draw(text) for _ in range(width)), line)
        for line, (a, b) in enumerate(zip([0, *cuts], [*cuts, len(values)], strict=True), 1)
    ]
    return Table("t", 1, "Finds", dice, tuple(rows), ("Name", "Home", "Mood")[:width] if width > 1 else ())


@seeded
@given(tables(), st.sampled_from(sorted(FILES)))
def test_a_converted_table_reads_back_the_same(table, kind):
    (back,) = parse_tables(FILES[kind], write_table(table, kind))
    assert (back.title, back.dice) == (table.title, table.dice)
    for value in table.dice.outcomes:
        assert Roller(Random()).look_up(back, value).text == table.text(table.look_up(value)[0].cells)


@seeded
@given(
    tables(st.sampled_from(["Owl", "A rope, frayed", "Two keys"]), (1, 1)),
    st.sampled_from(["-", "–", " — ", " to ", ".."]),
    st.sampled_from([" ", "\t", ". ", ": ", "\n", "\n\n", ";", " | "]),
    st.sampled_from(["\n", "\n\n"]),
)
def test_the_way_a_table_is_typed_does_not_change_it(table, through, between, end):
    lines = [str(table.dice) + (between if between in ("\t", ";", " | ") else " ") + "Find"]
    for ((low, high),), (text,), _ in table.rows:
        lines.append(f"{low}{between}{text}" if low == high else f"{low}{through}{high}{between}{text}")
    (back,) = parse_tables("t.txt", end.join(lines))
    assert (back.dice, [row[:2] for row in back.rows]) == (table.dice, [row[:2] for row in table.rows])


@seeded
@given(st.lists(st.tuples(st.integers(1, 12), st.integers(0, 4)), min_size=1, max_size=6))
def test_faults_and_lookups_agree_with_counting_by_hand(spans):
    rows = tuple(Row(((low, min(12, low + more)),), ("x",), n) for n, (low, more) in enumerate(spans))
    table = Table("t", 1, "", one_die(12), rows)
    hits = {v: [row for row in rows if row.spans[0][0] <= v <= row.spans[0][1]] for v in range(1, 13)}
    assert all(table.look_up(value) == found for value, found in hits.items())
    faults = "\n".join(table_faults(table))
    assert ("no row has" in faults) == any(not found for found in hits.values())
    assert ("is also on" in faults) == any(len(found) > 1 for found in hits.values())


@settings(seeded, max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=30), st.sampled_from(["txt", "md", "csv", "yaml", "json"]))
def test_any_text_gives_a_table_that_rolls_or_a_message(pieces, ending):
    with suppress(ColdOpenError):
        for table in parse_tables(f"t.{ending}", "".join(pieces)):
            assert table.look_up(Roller(Random(1)).roll(table).value)
