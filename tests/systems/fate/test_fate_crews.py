import pytest

from generator.errors import ColdOpenError
from generator.systems.party_file import party_data
from generator.systems.protocol import Outcome


def labelled(notes):
    return {note.label: note.text for note in notes}


def test_generated_crews_obey_the_rules(game, kit, reread):
    for seed in range(64):
        enemy = seed % 3 == 0
        party = game.crew(kit(seed), seed % 8 + 1, enemy, {})
        assert party_data(reread(party)) == party_data(party)
        assert all(sorted(c.approaches.values()) == [0, 1, 1, 2, 2, 3] for c in party.characters)
        assert len({c.trouble for c in party.characters}) == len(party.characters)
        assert game.stations(party, kit().library).count("captain") == 1
        sheet = game.sheets(party, kit())[-1]
        assert {"Classification", "Assets", "Weakness", "Reputation"} <= set(labelled(sheet.notes))
        assert int(labelled(sheet.stats)["Refresh"]) == 5 - len(party.ship.stunts)
        assert all(labelled(sheet.notes)[stunt].startswith("Because ") for stunt in party.ship.stunts)
        scores = sorted(party.ship.positions.values())
        assert (scores[0] >= 1 and scores[-2] < scores[-1] == 3) if enemy else not scores


@pytest.mark.parametrize(
    ("name", "stats"),
    [
        ("avalon", "3|[1] [2] [3]|3 zones"),
        ("romulan warbird", "+2|+2|+3|+1|+1|3|[1] [2] [3]|3 zones"),
        ("Klingon Bird of Prey", "+3|+1|+2|+2|+1|2|[1] [2] [3] [4]|3 zones"),
        ("GORN DESTROYER", "+2|+2|–|+3|+1|3|[1] [2] [3]|4 zones"),
        ("orion scout ship", "+1|+3|–|+1|+2|3|[1] [2] [3]|3 zones"),
    ],
)
def test_the_sample_ships_have_their_printed_numbers(game, kit, name, stats):
    assert "|".join(note.text for note in game.ship(kit(), {"class": name}).stats) == stats
    assert any(name.lower() in entry.name.lower() for entry in game.entries(kit()))


def test_wishes_are_met_or_refused(game, kit):
    about = game.npc(kit(), {"culture": "klingon", "station": "HELM", "rank": "ensign"}).about
    assert about.startswith("Ensign · Helm · Klingon")
    assert game.crew(kit(), 2, True, {"class": "galor"}).characters[0].people == "Cardassian"
    with pytest.raises(ColdOpenError, match="Did you mean 'romulan'"):
        game.ship(kit(), {"culture": "romulen"})
    with pytest.raises(ColdOpenError, match="ship class"):
        game.ship(kit(), {"culture": "klingon", "class": "galaxy"})
    with pytest.raises(ColdOpenError, match="level"):
        game.npc(kit(), {"level": "2"})


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"stunts": ["Poker Fase"]}, "Did you mean 'poker face'"),
        ({"stunts": [f"Because of {n}, I win." for n in range(5)]}, "refresh below 1"),
        ({"approaches": {"careful": 9}}, "0 to 5"),
        ({"approaches": {"careful": 3}}, "give a score for Clever"),
        (
            {"approaches": dict.fromkeys(["careful", "clever", "flashy", "forceful", "quick", "sneaky"], 3)},
            "start as",
        ),
        ({"station": "cook"}, "no station"),
    ],
)
def test_an_impossible_character_is_refused_with_its_line(game, kit, reread, change, message):
    data = party_data(game.crew(kit(), 2, False, {}))
    data["characters"][1] |= change
    with pytest.raises(ColdOpenError, match=rf"party.yaml:\d+: .*{message}"):
        reread(data)


def test_a_stunt_of_ones_own_costs_refresh(game, kit, reread):
    data = party_data(game.crew(kit(), 1, False, {}))
    data["characters"][0]["stunts"].append("Because I am #tall#, I reach things.")
    sheet = game.sheets(reread(data), kit())[0]
    assert labelled(sheet.notes)["Stunt"] == "Because I am #tall#, I reach things."
    assert labelled(sheet.stats)["Refresh"] == "2"


def test_milestones_come_on_time_and_keep_the_party_legal(game, kit, reread):
    party, totals = game.crew(kit(), 3, False, {}), []
    for number in range(1, 9):
        party = reread(game.advance(party, Outcome(number, number == 4, False, number == 8, 0), kit()).party)
        totals.append(sum(party.characters[0].approaches.values()))
        assert bool(party.ship.consequences) == (number == 4)
    assert totals == [9, 9, 10, 10, 10, 11, 11, 12]
    assert labelled(game.sheets(party, kit())[0].stats)["Refresh"] == "4"
