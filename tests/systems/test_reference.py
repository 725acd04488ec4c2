import pytest

from generator.chance.chooser import Chooser
from generator.errors import ColdOpenError
from generator.library.shelf import built_in
from generator.systems import GAMES, game_facts, load_game, make_kit
from generator.systems.reference import look_up


def names(typed, *systems):
    return {entry.name for entry in look_up(built_in(), typed, systems or GAMES)}


@pytest.mark.parametrize("system", GAMES)
def test_every_alias_leads_to_its_entry(system):
    for alias, name in game_facts(built_in(), system).aliases.items():
        assert name in names(alias, system)


@pytest.mark.parametrize("system", GAMES)
def test_every_entry_is_found_by_its_own_name(system, monkeypatch):
    game = load_game(system)
    entries = game.entries(make_kit(built_in(), system, Chooser("1")))
    monkeypatch.setattr(game, "entries", lambda kit: entries)  # made once, not for each name
    for entry in entries:
        assert entry in look_up(built_in(), entry.name.upper(), [system])


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Tough Son", "Tough as Old Boots"),
        ("kevlar armour", "Kevlar Armor"),
        ("Androids", "Android"),
        ("frigate", "Torrion Frigate"),
        ("Sucking Beam", "Sucking Beams"),
        ("Archeology", "Archaeology"),
        ("The Riker Maneuver", "The Riker Manoeuvre"),
        ("Customized Design", "Customised Design"),
        ("False pretenses", "False pretences"),
        ("Computer, dear...", "Computer, Dear…"),
        ("Borg Tech Empowered Astrometrics", "Borg Tech Empowered Astrometrics"),
        ("USS Avalon", "U.S.S. Avalon"),
        ("refresh", "Refresh"),
        ("Man-pack ATGW Launcher", "Manpack ATGW launcher"),
        ("destroyed combat robot", "Destroyed combat robot"),
        ("charisma", "Charisma"),
        ("Armor Loss", "Armour Loss"),
    ],
)
def test_the_books_name_finds_an_entry(typed, name):
    assert names(typed) == {name}


@pytest.mark.parametrize(
    ("typed", "message"),
    [(" ", "Give a name"), ("petty", "could be any of"), ("land octopos", "Did you mean 'land octopus'")],
)
def test_a_name_that_fits_no_one_entry_is_refused(typed, message):
    with pytest.raises(ColdOpenError, match=message):
        names(typed)
