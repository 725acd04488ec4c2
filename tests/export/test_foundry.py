"""The schemas restate the fields that we write, from foundry-vtt-types 12.331.5, and allow no others."""

import json
import re
from dataclasses import replace
from html import unescape

import pytest
from jsonschema import validate

from generator import edit, generate
from generator.episode import RollTable, TableRow
from generator.export import foundry
from generator.export.style import Style


def record(**fields):
    return {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}


def array(items, **limits):
    return {"type": "array", "items": items, "minItems": 1, **limits}


ID = {"type": "string", "pattern": "^[a-zA-Z0-9]{16}$"}
WORDS = {"type": "string", "minLength": 1}
BOOLEAN = {"type": "boolean"}
INTEGER = {"type": "integer"}
STATS = record(coreVersion={"const": "12.331"})
PAGE = record(
    _id=ID,
    name=WORDS,
    type={"const": "text"},
    title=record(show=BOOLEAN, level={**INTEGER, "minimum": 1, "maximum": 6}),
    text=record(format={"const": 1}, content=WORDS),
    sort=INTEGER,
)
RESULT = record(
    _id=ID,
    type={"const": "text"},
    text=WORDS,
    weight={**INTEGER, "minimum": 1},
    range=array(INTEGER, minItems=2, maxItems=2),
    drawn=BOOLEAN,
)
JOURNAL = record(name=WORDS, pages=array(PAGE), _stats=STATS)
TABLE = record(
    name=WORDS, formula=WORDS, replacement=BOOLEAN, displayRoll=BOOLEAN, results=array(RESULT), _stats=STATS
)
LINK = re.compile(r"@UUID\[\.(\w{16})\]\{([^}]+)\}")


def documents(episode):
    files = foundry.export(episode, Style())
    return {re.fullmatch(r"foundry/(.+)\.json", name)[1]: json.loads(data) for name, data in files.items()}


def content(journal):
    return "".join(page["text"]["content"] for page in journal["pages"])


def words(journal):
    return unescape(re.sub(r"<[^>]+>", "", LINK.sub(r"\2", content(journal))))


@pytest.fixture(scope="module", params=["wreck", "pbta", "fate", "pirates", "ops"])
def episode(request):
    return generate(seed=request.param, system=request.param)


def test_every_document_has_foundrys_shape(episode):
    for name, document in documents(episode).items():
        validate(document, TABLE if name.startswith("tables/") else JOURNAL)
        ids = [part["_id"] for part in document.get("pages") or document["results"]]
        assert len(ids) == len(set(ids))


def test_each_of_the_five_tables_has_one_row_for_every_roll(episode):
    tables = [document for name, document in documents(episode).items() if name.startswith("tables/")]
    assert len(tables) == 5
    for table in tables:
        sides = int(table["formula"].removeprefix("1d"))
        covered = [n for row in table["results"] for n in range(row["range"][0], row["range"][1] + 1)]
        assert covered == list(range(1, sides + 1))


def test_only_the_gms_journal_has_the_secrets(episode):
    made = documents(episode)
    secrets = [episode.truth, *(p.secret for p in episode.cast), *(e.then for e in episode.endings)]
    secrets += [scene.text for scene in episode.scenes]
    for secret in filter(None, secrets):
        assert secret in words(made["gm-journal"])
        assert secret not in words(made["players-journal"])
    assert len(made["players-journal"]["pages"]) == len(episode.handouts)


def test_links_lead_to_pages_of_the_same_journal(episode):
    made = documents(episode)
    targets = {target for target, _ in LINK.findall(content(made["gm-journal"]))}
    assert len(targets) > len(episode.scenes)
    assert targets <= {page["_id"] for page in made["gm-journal"]["pages"]}
    assert "@UUID" not in content(made["players-journal"])


def test_a_name_becomes_no_tag_roll_or_link():
    name = "<img src=x onerror=alert(1)> [[1d6]] @Macro[x]{y} https://x"
    episode = generate(seed="1")
    episode = edit(episode, {f"cast.{episode.cast[0].id}.name": name})
    made = documents(replace(episode, tables=(RollTable("t", "T", "1d2", (TableRow(1, 2, name),)),)))
    for html in (content(made["gm-journal"]), made["tables/t"]["results"][0]["text"]):
        assert not re.search(r"<img|\[\[|@Macro|://", html)
        assert name in unescape(html).replace("\u2060", "")


@pytest.mark.parametrize(
    ("dice", "formula"), [("d8", "1d8"), ("2D6+1", "2d6+1"), ("d66", "1d6 * 10 + 1d6"), ("d%", "1d100")]
)
def test_dice_are_written_as_foundry_rolls_them(dice, formula):
    episode = replace(generate(seed="1"), tables=(RollTable("t", "T", dice, (TableRow(1, 2, "x"),)),))
    assert documents(episode)["tables/t"]["formula"] == formula
