import json

import pytest
import yaml

from generator.systems import GAMES


@pytest.mark.parametrize("system", GAMES)
@pytest.mark.parametrize("command", ["npc", "ship", "crew"])
def test_a_seed_gives_the_same_character_in_words_and_json(run, command, system):
    flags = (command, "--system", system, "--seed", "4")
    data = json.loads(run(*flags, "--json").out)
    assert (data["ship"] if command == "crew" else data)["name"] in run(*flags).out


@pytest.mark.parametrize("system", GAMES)
def test_a_saved_party_is_named_in_the_brief(run, tmp_path, system):
    run("crew", "--system", system, "--players", "3", "--seed", "2", "--save", "party.yaml")
    party = yaml.safe_load((tmp_path / "party.yaml").read_text("utf-8"))
    for number, character in enumerate(party["characters"]):
        character["name"] = f"Zoë Number{number}"
    (tmp_path / "party.yaml").write_text(yaml.safe_dump(party, allow_unicode=True), "utf-16")
    data = json.loads(run("new", "--party", "party.yaml", "--seed", "1", "--meanwhile", "2", "--json").out)
    assert (data["system"], data["players"]) == (system, 3)
    spotlights = next(note["text"] for note in data["glance"] if note["label"] == "Spotlights")
    assert all(character["name"] in spotlights for character in party["characters"])
    assert "Zoë Number" in data["scenes"][0]["notes"][0]["text"]


def test_a_party_file_is_not_overwritten_or_used_for_another_game(run):
    run("crew", "--save", "party.yaml")
    assert "already there" in run("crew", "--save", "party.yaml", code=2).err
    assert (
        "party.yaml:2: this party is for wreck"
        in run("new", "--party", "party.yaml", "--system", "ops", code=2).err
    )


def test_show_takes_any_case_or_a_unique_part(run):
    assert run("show", "LAND octopus").out == run("show", "octop").out
    assert "Tough Skin" in run("show", "octop").out
    assert "could be any of" in run("show", "plingo", code=2).err
    assert "land octopus" in run("show", "land octapus", code=2).err.lower()
