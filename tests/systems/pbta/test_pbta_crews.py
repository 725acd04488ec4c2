from collections import Counter

import pytest

from generator.errors import ColdOpenError
from generator.library.shelf import Layer, Library
from generator.library.source import Source
from generator.systems.party_file import party_data
from generator.systems.protocol import Outcome


def test_generated_crews_obey_the_rules(game, kit, reread):
    for seed in range(64):
        party = game.crew(kit(seed), seed % 8 + 1, seed % 3 == 0, {})
        assert party_data(reread(party)) == party_data(party)
        for character in party.characters:
            assert sorted(character.stats.values()) == [-1, 0, 1, 2]
            assert len(character.moves) == 2
        assert len({c.playbook for c in party.characters}) == len(party.characters)
        assert sum("The Big Chair" in c.moves for c in party.characters) == 1
        ship = party.ship
        assert (len(ship.perks), len(ship.issues), ship.shields, ship.morale) == (2, 1, 1, 1)
        assert "Well Organised" not in ship.perks
        assert len({*ship.heads, *(c.specialty for c in party.characters)}) == 10
        assert len(game.sheets(party, kit())) == len(game.stations(party, kit().library)) + 1


def test_all_of_the_game_is_in_the_data(game, kit):
    groups = Counter(entry.group for entry in game.entries(kit()))
    counts = [groups[g] for g in ("Playbooks", "Specialties", "GM moves", "Mission types", "Advancements")]
    assert counts == [13, 10, 7, 4, 9]


def test_an_outpost_stays_put(game, kit):
    assert game.stays_put(game.crew(kit(), 3, False, {"class": "OUTPOST"}), kit().library)
    assert game.stays_put(game.crew(kit(), 3, False, {"class": "deep space"}), kit().library)
    assert not game.stays_put(game.crew(kit(), 3, False, {"class": "galaxy"}), kit().library)


def test_wishes_are_met_or_refused(game, kit):
    assert not game.npc(kit(), {}).stats
    sheet = game.npc(kit(), {"class": "career officer", "culture": "VULCAN", "station": "pilot"})
    assert "The Career Officer" in sheet.about
    assert "Vulcan" in sheet.about
    assert sheet.notes[0].label == "Specialty: Flight Control"
    assert game.crew(kit(), 2, True, {"class": "galor"}).characters[0].people == "Cardassian"
    with pytest.raises(ColdOpenError, match="Did you mean 'the maverick'"):
        game.npc(kit(), {"class": "mavrick"})
    with pytest.raises(ColdOpenError, match="level"):
        game.npc(kit(), {"level": "3"})
    with pytest.raises(ColdOpenError, match="ship class"):
        game.ship(kit(), {"culture": "klingon", "class": "galaxy"})


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"moves": ["Kick itt"]}, "Did you mean 'kick it'"),
        ({"playbook": "agent", "moves": ["Kick it"]}, "not a move of The Agent"),
        ({"playbook": "boomer", "moves": ["Kick it", "zero g", "shuttle pilot"]}, "room for 2"),
        ({"playbook": "alien", "moves": ["The Big Chair"]}, "not a move of The Alien"),
        ({"playbook": "boomer", "moves": ["The Big Chair"]}, "only one character"),
        ({"stats": {"aggressive": 4, "bold": 0, "talk": -1, "tech": -1}}, "-2 to \\+3"),
        ({"stats": {"aggressive": 2, "bold": 2, "talk": 2, "tech": 2}}, "add up"),
        ({"stats": {"bold": 2}}, "give a score for Aggressive"),
    ],
)
def test_an_impossible_character_is_refused_with_its_line(game, kit, reread, change, message):
    data = party_data(game.crew(kit(), 2, False, {}))
    data["characters"][1] |= change
    with pytest.raises(ColdOpenError, match=rf"party.yaml:\d+: .*{message}"):
        reread(data)


def test_a_wunderkind_and_a_perk_of_ones_own_are_allowed(game, kit, reread):
    data = party_data(game.crew(kit(), 2, False, {}))
    data["characters"][1] |= {"playbook": "BRAT", "moves": ["wunderkind", "intern", "zero g"]}
    data["ship"]["perks"] = ["Arboretum: +1 to calm someone."]
    character, ship = game.sheets(reread(data), kit())[1:]
    assert "Zero G" in [note.label for note in character.notes]
    assert ship.notes[0].label == "Perk: Arboretum"


def test_five_experience_buys_each_advancement_once(game, kit, reread):
    for seed in range(3):
        party = game.crew(kit(seed), 3, False, {})
        for number in range(1, 25):
            outcome = Outcome(number, number % 5 == 0, number % 2 == 0, number % 8 == 0, number % 3)
            progress = game.advance(party, outcome, kit(seed))
            party = reread(progress.party)
            if number == 2:
                assert [len(c.advancements) for c in party.characters] == [0, 1, 1]
        assert all(sum(c.stats.values()) == 5 and c.enemy and c.trigger for c in party.characters)
        assert "promotion off the ship" in " ".join(progress.notes)


def test_a_dead_head_of_department_is_replaced(game, kit):
    party = game.crew(kit(), 2, False, {})
    doctor = party.ship.heads["Medicine"]
    after = game.advance(party, Outcome(1, True, False, False, 0, (doctor,)), kit()).party
    assert after.ship.heads["Medicine"] != doctor
    assert after.ship.morale == 0


def test_a_packs_own_outpost_stays_put(game, kit):
    row = "- {id: dock, name: Dry Dock, duty: Repairs, classes: [Yard], names: [Utopia], fixed: true}"
    library = Library({"games/pbta/missions": [Layer(Source.parse("pack.yaml", row))]})
    assert game.stays_put(game.crew(kit(1, library), 3, False, {"class": "dry dock"}), library)


def test_a_party_file_may_use_the_books_spelling(game, kit, reread):
    data = party_data(game.crew(kit(), 2, False, {}))
    data["characters"][1] |= {"playbook": "boomer", "specialty": "counseling", "moves": ["Well traveled"]}
    data["ship"]["perks"] = ["Ablative Armor", "Experimental Slip-Stream Drive"]
    party = reread(data)
    assert (party.characters[1].specialty, party.characters[1].moves) == ("Counselling", ("Well Travelled",))
    assert party.ship.perks == ("Ablative Armour", "Experimental Slipstream Drive")
