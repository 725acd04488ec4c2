import json
import re

import pytest
import typer
from typer.testing import CliRunner

from generator.cli.roll import roll
from generator.cli.tables import tables
from generator.errors import ColdOpenError
from generator.library.shelf import built_in

app = typer.Typer()
app.command()(roll)
app.command()(tables)
TWO_TABLES = "|dice: 1d1|Head|\n|-|-|\n|1|an `dice: [[Note#^beast]]` head|\n\n"
TWO_TABLES += "|dice: 1d1|Beast|\n|-|-|\n|1|owl|\n^beast"


def run(*words):
    return CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)


def texts(*words):
    return [result["text"] for result in json.loads(run("roll", *words, "--json").stdout)["results"]]


@pytest.fixture
def file(tmp_path):
    def write(name, text):
        (tmp_path / name).write_text(text, "utf-8")
        return tmp_path / name

    return write


def test_the_same_seed_gives_the_same_rolls():
    first = texts("d66", "-n", 20, "--seed", "a")
    assert first == texts("d66", "-n", 20, "--seed", "a") != texts("d66", "-n", 20, "--seed", "b")
    assert all(re.fullmatch("[1-6]{2}", text) for text in first)


def test_json_has_the_dice_the_rows_and_the_results(file):
    printed = run("roll", file("t.txt", "1-3 Hall\n5-6 Vault"), "--value", 5, "--json")
    assert json.loads(printed.stdout) == {
        "dice": "1d6",
        "rows": 2,
        "results": [{"value": 5, "text": "Vault"}],
    }
    assert "no row has 4" in printed.stderr


def test_inline_dice_are_rolled_and_other_text_stays_as_typed(file):
    path = file("t.txt", "1 2d6 raiders, [[1d1+1]] crates, [[Inn]] [locked] #3\n2 x")
    assert "2d6 raiders, 2 crates, [[Inn]] [locked] #3" in texts(path, "-n", 20, "--seed", 1)
    assert "[[1d1+1]]" in texts(path, "--value", 1)[0]


def test_a_row_can_call_another_table_and_either_can_be_chosen(file):
    path = file("t.md", TWO_TABLES)
    assert texts(path) == ["an owl head"]
    assert "1 Head, 2 Beast" in run("roll", path).stderr
    assert texts(path, "--table", "beast") == texts(path, "--table", 2) == ["owl"]


def test_nothing_outlives_an_expansion(file):
    path = file("t.json", '{"origin": "#mood#[mood:angry]", "mood": ["calm"]}')
    assert texts(path, "-n", 2) == ["calm", "calm"]


def test_our_yaml_draws_tags_from_the_lexicon(file):
    assert texts(file("t.yaml", '- "A #fleet# door [locked] #3"')) == ["A P-Fleet door [locked] #3"]


def test_a_pack_lengthens_a_built_in_table(file):
    assert texts("meanwhile", "--tables", file("meanwhile.txt", "Goat"), "--value", 21) == ["Goat"]


@pytest.mark.parametrize("table", ["arrival", "complications/3", "names/human", "content", "games/fate/foes"])
def test_built_in_tables_roll_and_convert(table, file):
    converted = file("t.md", run("roll", table, "--to", "md").stdout)
    assert texts(converted, "--value", 2) == texts(table, "--value", 2)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["roll", "meanwile"], "Did you mean 'meanwhile'"),
        (["roll", "lost.csv"], "no file lost.csv"),
        (["roll", "arrival", "--value", 13], "no row has 13"),
        (["roll", "arrival", "--to", "pdf"], "yaml, md, foundry"),
        (["roll", "d6", "--value", 1], "need a table"),
        (["roll", "d6", "-n", 0], "from 1"),
        (["tables", "arival"], "Did you mean 'arrival'"),
    ],
)
def test_bad_input_names_the_cause(words, message):
    with pytest.raises(ColdOpenError, match=message):
        run(*words)


def test_a_row_that_calls_itself_is_refused(file):
    with pytest.raises(ColdOpenError, match="calls its own table"):
        run("roll", file("t.md", "|d1|x|\n|-|-|\n|1|`dice: [[Note#^x]]`|\n^x"))


def test_tables_folds_big_folders_and_explains_content_tags():
    listing = run("tables").stdout
    assert re.search(r"names/ +\d+ tables", listing)
    assert built_in().mapping("content", str)["grief"] in listing
    assert "names/korg" in run("tables", "names").stdout.split()
    assert json.loads(run("tables", "--json").stdout)["tables"] == built_in().ids()


def test_tables_shows_one_by_its_numbers():
    shown = run("tables", "arrival").stdout.splitlines()
    assert (shown[0], len(shown)) == ("arrival (1d12)", 13)
