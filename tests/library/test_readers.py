import json
from collections import Counter
from random import Random

import pytest

from generator.errors import ColdOpenError
from generator.library.readers import parse_tables, read_tables
from generator.library.table import label, table_faults


def one(text, name="t.txt"):
    (table,) = parse_tables(name, text)
    return table


def summary(table):
    return f"{table.dice} " + " / ".join(f"{label(r.spans)}={'|'.join(r.cells)}" for r in table.rows)


PASTED = [
    ("01-90 dust\n91-00 opal", "1d100 1-90=dust / 91-100=opal"),
    ("01-99 dust\n00 opal", "1d100 1-99=dust / 100=opal"),
    ("d100\n00-49 dust\n50-99 opal", "1d100-1 0-49=dust / 50-99=opal"),
    ("1-9 dust\n0 opal", "1d10 1-9=dust / 10=opal"),
    ("01 – 05 ash\n06—10 elm", "1d10 1-5=ash / 6-10=elm"),
    ("1 to 3 ash\n4..5 elm\n6 oak", "1d6 1-3=ash / 4-5=elm / 6=oak"),
    ("1, 2 ash\n3 or 4 elm\n5/6 oak", "1d6 1-2=ash / 3-4=elm / 5-6=oak"),
    ("2dF\n-2 ice\n-1 sleet\n0 cloud\n1-2 sun", "2dF -2=ice / -1=sleet / 0=cloud / 1-2=sun"),
    ("4dF\n−4 to −1 ice\n0 cloud\n+1–+4 sun", "4dF -4 to -1=ice / 0=cloud / 1-4=sun"),
    ("2d6\n2 wyrm\n3-12 quiet", "2d6 2=wyrm / 3-12=quiet"),
    ("6- miss\n7-9 mixed\n10+ hit", "2d6 6 or less=miss / 7-9=mixed / 10+=hit"),
    ("2d6\n5 or less Foe\n6-8 Wary\n9 or more Ally", "2d6 5 or less=Foe / 6-8=Wary / 9+=Ally"),
    ("11-36 a\n41-45 b\n46-51 c\n52-66 d", "d66 11-36=a / 41-45=b / 46-51=c / 52-66=d"),
    ("d66\n1-30 a\n31-66 b", "1d66 1-30=a / 31-66=b"),
    ("Finds\nd2 Item\n1 A rope about\n30 feet long\n2 A key", "1d2 1=A rope about 30 feet long / 2=A key"),
    ("d2 Item\n1 A key\n2 A rope about\n30 feet long", "1d2 1=A key / 2=A rope about 30 feet long"),
    ("1 A rope about\n2 feet long\n2 A key", "1d2 1=A rope about 2 feet long / 2=A key"),
    ("d2 Item\n1 A key\n2 A rope about\n3 feet long", "1d2 1=A key / 2=A rope about 3 feet long"),
    ("1. a key\n2. a rope about\n3 feet long", "1d2 1=a key / 2=a rope about 3 feet long"),
    ("1 A camp of\n2d6 raiders\n2 A key", "1d2 1=A camp of 2d6 raiders / 2=A key"),
    ("1 A camp of\n2-5 raiders\n2 A key", "1d2 1=A camp of 2-5 raiders / 2=A key"),
    ("d3 Item\n1 Owl\n2 Fox\n\n47\n\nd3 Item\n3 Eel", "1d3 1=Owl / 2=Fox / 3=Eel"),
    ("1–3\n\nBells\n\n4–6\n\nSmoke", "1d6 1-3=Bells / 4-6=Smoke"),
    ("1\n10 coins\n2\nSmoke", "1d2 1=10 coins / 2=Smoke"),
    ("1. owl\n2) fox\n(3) eel\n4: bat", "1d4 1=owl / 2=fox / 3=eel / 4=bat"),
    ("1.Owl\n2.Fox", "1d2 1=Owl / 2=Fox"),
    ("1- owl\n2- fox\n3- eel", "1d3 1=owl / 2=fox / 3=eel"),
    ("1 - 3 goblins\n2 - A bear\n3 - 10 rats", "1d3 1=3 goblins / 2=A bear / 3=10 rats"),
    ("1. owl 2. fox 3. eel", "1d3 1=owl / 2=fox / 3=eel"),
    ("1 Owl 3 Eel\n2 Fox 4 Bat", "1d4 1=Owl / 2=Fox / 3=Eel / 4=Bat"),
    ("1 Owl\n3 Eel\n2 Fox\n4 Bat", "1d4 1=Owl / 3=Eel / 2=Fox / 4=Bat"),
    ("- owl\n- fox\n- eel", "1d3 1=owl / 2=fox / 3=eel"),
    ("• 2 owls\n• 3 foxes\n• an eel", "1d3 1=2 owls / 2=3 foxes / 3=an eel"),
    ("- 1-3: owl\n- 4: fox", "1d4 1-3=owl / 4=fox"),
    ("owl\nfox\neel\n", "1d3 1=owl / 2=fox / 3=eel"),
    ("d2 Beasts\nowl\nfox", "1d2 1=owl / 2=fox"),
    ("2d6 raiders\n10 gold coins\nA bear", "1d3 1=2d6 raiders / 2=10 gold coins / 3=A bear"),
    ("A bear\nAn owl\n2 foxes\n3 eels\nA bat", "1d5 1=A bear / 2=An owl / 3=2 foxes / 4=3 eels / 5=A bat"),
    ("A door [locked] marked #3\n*Two* \\ things", "1d2 1=A door [locked] marked #3 / 2=*Two* \\ things"),
    ("d2\tName\tHome\n1\tOda\tFen\n2\tBo\tTor", "1d2 1=Oda|Fen / 2=Bo|Tor"),
    ("1\tA rope about\n30 feet long\n2\tA key", "1d2 1=A rope about 30 feet long / 2=A key"),
    ("d2 | Beast\n1 | owl\n2 | fox", "1d2 1=owl / 2=fox"),
]
SPREADSHEETS = [
    ("Name,Title,Home\nOda,,Fen\nBo,Sir,Tor", "1d2 1=Oda||Fen / 2=Bo|Sir|Tor"),
    ('1;"Cold\nwind"\n2;Hail', "1d2 1=Cold\nwind / 2=Hail"),
    ("1;Cold, wet, grey\n2;Hail, hard, white", "1d2 1=Cold, wet, grey / 2=Hail, hard, white"),
    ("sep=;\nd2;Sky\n1;Rain\n2;Hail", "1d2 1=Rain / 2=Hail"),
    ("Weather,,\n,,\n,d4,Sky\n,1-3,Rain\n,,\n,4,Hail\n,,", "1d4 1-3=Rain / 4=Hail"),
    ("```csv\nName,Home\nOda,Fen\n```", "1d1 1=Oda|Fen"),
    ("Sky,Roll\nRain,1-3\nHail,4", "1d4 1-3=Rain / 4=Hail"),
    ("Min,Max,Sky\n1,3,Rain\n4,6,Hail", "1d6 1-3=Rain / 4-6=Hail"),
    ("d4,Sky\n'1-3,Rain\n4.0,Hail", "1d4 1-3=Rain / 4=Hail"),
    ("d4,Sky,d4,Sky\n1,Rain,3,Fog\n2,Hail,4,Sun", "1d4 1=Rain / 2=Hail / 3=Fog / 4=Sun"),
    ("d3,1,2,3\nSky,Rain,Hail,Fog", "1d3 1=Rain / 2=Hail / 3=Fog"),
    ("Crew,Ship\n400,Ark\n12,Wren", "1d2 1=400|Ark / 2=12|Wren"),
    ("Name,Damage die\nAxe,8\nPin,1", "1d2 1=Axe|8 / 2=Pin|1"),
    ('Name\nOda\n"Bo, the Red"', "1d2 1=Oda / 2=Bo, the Red"),
    ("A rope, frayed\nA key\nA map", "1d3 1=A rope, frayed / 2=A key / 3=A map"),
    ('1\t"Halt" he said\n2\tHail', '1d2 1="Halt" he said / 2=Hail'),
]
MARKDOWN = [
    (
        "| d2 | x |\n|--|--|\n| 1 | [[Inn\\|the inn]] burns |\n| 2 | a \\| b |",
        "1d2 1=[[Inn|the inn]] burns / 2=a | b",
    ),
    ("d2 | x\n:-:|--\n**1** | [Owl](#owl) *grey*\n2 | a<br>b &amp; c", "1d2 1=Owl grey / 2=a\nb & c"),
    ("| | |\n|-|-|\n| 1 | owl |\n| 2 | fox |\n| | |", "1d2 1=owl / 2=fox"),
    ("| 1 | owl |\n|-|-|\n| 2 | fox |", "1d2 1=owl / 2=fox"),
    ("|||||\n|-|-|-|-|\n|1|a|3|c|\n|2|b|4|d|", "1d4 1=a / 2=b / 3=c / 4=d"),
    ("| Beast |\n|---|\n| owl |\n| fox |", "1d2 1=owl / 2=fox"),
    ("> [!note]\n> | d2 | x |\n> |-|-|\n> | 1 | a |\n> | 2 | b |", "1d2 1=a / 2=b"),
    ("---\ntags:\n  - a\n  - b\n---\n# Beasts\nSome words.\n\n1. owl\n1. fox\n", "1d2 1=owl / 2=fox"),
    ("# Beasts\n\nSome words.\n\n* owl\n  * grey\n* fox\n\nMore words.", "1d2 1=owl (grey) / 2=fox"),
    ("## Low\n1. owl\n2. fox\n## High\n3. eel\n4. bat", "1d4 1=owl / 2=fox / 3=eel / 4=bat"),
    ("## Mood (2d2)\n- low\n- even\n- high", "2d2 2=low / 3=even / 4=high"),
]
YAML = [
    ("- owl\n- no\n- 010", "1d3 1=owl / 2=no / 3=010"),
    ("1-3: owl\n4: fox", "1d4 1-3=owl / 4=fox"),
    ("dice: 2d6\nrows:\n- {roll: 2-6, text: owl}\n- {roll: [7, 12], text: fox}", "2d6 2-6=owl / 7-12=fox"),
]


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        (name, *case)
        for name, cases in {"t.txt": PASTED, "t.csv": SPREADSHEETS, "t.md": MARKDOWN, "t.yaml": YAML}.items()
        for case in cases
    ],
)
def test_reads_tables_as_people_write_them(name, text, expected):
    table = one(text, name)
    assert summary(table) == expected
    assert table_faults(table) == []


def test_the_rows_settle_which_of_a_titles_dice_is_rolled():
    rows = "\n".join(f"{n} Blade" for n in range(1, 13))
    assert str(one(f"d4 Weapons [d12]\n{rows}").dice) == "1d12"
    assert str(one(f"d4 Weapons\n{rows}").dice) == "1d12"


def test_several_dice_keep_their_odds():
    table, chance = one("2d6\n2 wyrm\n3-12 quiet"), Random(1)
    assert 150 < Counter(table.roll(chance) for _ in range(7200))[2] < 250


def test_a_range_on_digit_dice_holds_only_what_they_can_roll():
    table = one("11-36 a\n41-45 b\n46-51 c\n52-66 d")
    assert list(table.values((46, 51))) == [46, 51]
    assert table.look_up(48) == []


def test_an_empty_cell_keeps_the_rest_under_their_headers():
    table = one("Name,Title,Home\nOda,,Fen", "t.csv")
    assert table.text(table.rows[0].cells) == "Name: Oda | Home: Fen"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_windows_saves_read_like_the_clean_file(tmp_path, encoding, end):
    path = tmp_path / "t.csv"
    path.write_bytes(
        end.join(["Finds;", ";", "d4;Find", "1–3;Café “map”", "", "4;Épée", ""]).encode(encoding)
    )
    assert summary(read_tables(path)[0]) == "1d4 1-3=Café “map” / 4=Épée"


def test_a_gap_is_named_and_never_rolled():
    table, chance = one("1-3 hall\n5-6 vault"), Random(1)
    (fault,) = table_faults(table)
    assert fault.startswith("t.txt:2: no row has 4,")
    assert {table.roll(chance) for _ in range(200)} == {1, 2, 3, 5, 6}


def test_a_table_that_is_nearly_all_gap_still_rolls():
    assert one("d1000000,x\n7,owl", "t.csv").roll(Random(1)) == 7


def test_an_overlap_is_named_and_gives_both_rows():
    table = one("1-3 hall\n3-6 vault")
    assert table_faults(table)[0].startswith("t.txt:2: 3 is also on line 1")
    assert [row.cells[0] for row in table.look_up(3)] == ["hall", "vault"]


def test_a_row_beyond_the_dice_is_named():
    assert "1d2 can't roll 3" in table_faults(one("d2,x\n1,a\n2,b\n3,c", "t.csv"))[0]


@pytest.mark.parametrize(
    ("name", "text", "titles"),
    [
        ("t.md", "|dice: 1d1|Arms|\n|-|-|\n|1|a|\n^arms\n\n|dice: 1d1|Legs|\n|-|-|\n|1|b|", ["Arms", "Legs"]),
        ("t.md", "# Sky\n- rain\n- fog\n# Sea\n- calm\n- wild", ["Sky", "Sea"]),
        ("t.txt", "Sky\n1 Rain\n2 Fog\n\nSea\n1 Calm\n2 Wild", ["Sky", "Sea"]),
        ("t.txt", "Sky:\nrain\nfog\n\nSea:\ncalm\nwild", ["Sky", "Sea"]),
        ("t.txt", "d2 Sky\n1 Rain\n2 Fog\n2d2 Sea\n2 Calm\n3-4 Wild", ["d2 Sky", "2d2 Sea"]),
        ("t.csv", "d2,Sky\n1,rain\n2,fog\n\nd2,Sea\n1,calm\n2,wild", ["Sky", "Sea"]),
        ("t.csv", "d2,Sky,,d2,Sea\n1,rain,,1,calm\n2,fog,,2,wild", ["Sky", "Sea"]),
        ("t.json", '{"beast": ["owl"], "origin": "#beast#"}', ["origin", "beast"]),
    ],
)
def test_finds_each_table_in_a_file(name, text, titles):
    assert [table.title for table in parse_tables(name, text)] == titles


@pytest.mark.parametrize(
    "result",
    [
        {"type": 0, "text": "<p>Salt &amp; <b>ash</b></p>"},
        {"type": "text", "text": "Salt & @UUID[Item.x]{ash}"},
        {"type": "text", "name": "", "description": "<p>Salt &amp; ash</p>"},
        {"type": "document", "name": "Salt & ash", "description": ""},
    ],
)
def test_reads_each_foundry_version_by_range_and_not_weight(result):
    text = json.dumps(
        {"name": "Loot", "formula": "1d5", "results": [{**result, "weight": 1, "range": [1, 4]}]}
    )
    table = one(text, "t.json")
    assert summary(table) == "1d5 1-4=Salt & ash"
    assert "no row has 5" in table_faults(table)[0]


@pytest.mark.parametrize(
    ("name", "text", "note"),
    [
        ("t.txt", "1 A rope about\n30 feet long\n2 A key", "t.txt:2: this starts with a number"),
        ("t.txt", "1 Owl\n2 Fox\n\nFrom my blog", "t.txt:4: the text from here on"),
        ("t.txt", "2-7 Owl\n8-12 Fox", "2d6 is rolled"),
        ("t.csv", "d2,x\n1,a rope, frayed\n2,b", "t.csv:2: this row has more cells"),
        ("t.csv", "d2,x\n1,a\n,c\n2,b", "t.csv:3: this row has no number"),
        ("t.json", '{"origin": "a", "origin": "b"}', "'origin' is given twice"),
    ],
)
def test_a_guess_is_never_silent(name, text, note):
    assert note in "\n".join(one(text, name).notes)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("t.csv", "d6,x\n03-Jan,a\n4,b", r"t.csv:2: .* into a date"),
        ("t.csv", "d6,x\n1/3/2024,a\n4/6/2024,b", r"t.csv:2: .* into a date"),
        ("t.csv", "d3,x\n1,a\ntwo,b\n3,c", r"t.csv:3: 'two' is not a number"),
        ("t.csv", "d6,x\n1-3,a\n6-4,b", r"t.csv:3: 6-4 runs backwards"),
        ("t.csv", 'd2,x\n1,"a\n2,b', r"t.csv:2: a double quote"),
        ("t.csv", "d9999999,x\n1,a", "limit of 1,000,000 sides"),
        ("t.yaml", "- owl\n- the #name# walks", r"t.yaml:2: .* double quotes"),
        ("t.yaml", "- owl\n- Note: a fox", r"t.yaml:2: .* colon"),
        ("t.yaml", "- &a owl\n- *a", "aliases"),
        ("t.json", '{"origin": ["a",\n]}', r"t.json:\d: this is not valid JSON"),
        ("t.json", '{"pages": [{"a": 1}]}', "can't be rolled"),
        ("t.json", '{"results": [{"text": "a", "range": [1]}]}', "range of two numbers"),
        ("t.csv", "d6,Find,Worth", "no table"),
        ("t.txt", " \n", "no table"),
    ],
)
def test_refuses_with_the_cause(name, text, message):
    with pytest.raises(ColdOpenError, match=message):
        parse_tables(name, text)


@pytest.mark.parametrize(("name", "row"), [("t.txt", "a\n"), ("t.csv", "a,b\n"), ("t.md", "- a\n")])
def test_refuses_too_many_rows(name, row):
    with pytest.raises(ColdOpenError, match="100,000 rows"):
        parse_tables(name, row * 102_000)


def test_refuses_deep_json_and_names_what_to_do_with_a_workbook(tmp_path):
    with pytest.raises(ColdOpenError, match="nested deeper"):
        parse_tables("t.json", "[" * 100_000)
    with pytest.raises(ColdOpenError, match="as CSV"):
        read_tables(tmp_path / "t.xlsx")
