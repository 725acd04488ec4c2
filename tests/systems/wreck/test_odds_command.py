import json
import shlex

import pytest
import typer
from typer.testing import CliRunner

from generator.cli.odds import odds
from generator.errors import ColdOpenError


def run(*arguments):
    app = typer.Typer()
    app.command()(odds)
    return CliRunner().invoke(app, arguments, catch_exceptions=False).stdout


def test_it_reports_odds_rounds_and_casualties():
    found = json.loads(run("plingon warriors:4", "--json"))
    assert found["win"] == pytest.approx(0.62, abs=0.02)
    assert set(found["casualties"]) == {"officers", "red_shirts"}
    assert "of 200 Crew" in run("sweatship", "--fights", "50")


@pytest.mark.parametrize("kind", ["elite", "psychic", "scout", "merchant", "space-cloud"])
@pytest.mark.parametrize("single", [True, False])
def test_the_command_in_a_brief_gives_the_briefs_odds(dressed, threat, kind, single):
    rules = dressed(threat(kind, single=single), players=3, difficulty="hard")
    command = rules.appendix[0].blocks[1].items[0].text.partition("coldopen odds ")[2]
    assert json.loads(run(*shlex.split(command), "--json"))["win"] == rules.encounters[0].odds.win


def test_a_party_file_changes_the_odds(tmp_path):
    path = tmp_path / "party.yaml"
    path.write_text("ship: {name: Tub}\ncharacters: [{name: Ada, clumsiness: 10}]")
    assert json.loads(run("korg:2", "--party", str(path), "--fights", "200", "--json"))["win"] < 0.05


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["Plingon Worrier"], "Did you mean 'Plingon Warrior'"),
        (["plingon"], "more than one foe"),
        ([""], "no foe"),
        (["korg:0"], "from 1 to 100"),
        (["korg:lots"], "from 1 to 100"),
        (["korg", "korg box"], "separately"),
        (["korg", "--fights", "0"], "--fights must be"),
        (["korg", "--cautious"], "space battles"),
        (["kraken", "--wounds", "1"], "on foot"),
    ],
)
def test_bad_input_is_explained(arguments, message):
    with pytest.raises(ColdOpenError, match=message):
        run(*arguments)
