from dataclasses import replace
from typing import get_args

import pytest

from generator.library.terms import GroundFoe, Skill, SpaceFoe
from generator.systems.protocol import Threat
from generator.text import Text

STATIONS = ["Captain", "Helm", "Gunner", "Engineer", "Comms/Sensors", "Deckhand"]
ABOARD = {"kind": "ship", "hazard": Text("the ice plume"), "goal": Text("reach the buoy")}


def threat(kind="troops", **more):
    return Threat(kind, "human", Text("the bailiffs"), Text("They fight."), **more)


def test_a_ship_scene_can_be_run_from_its_own_notes(game, kit, job):
    prompts = []
    for number in range(1, 13):
        pool, *stations = game.dress(job(**ABOARD), kit(f"batch/{number}")).notes["s2"]
        assert pool.label == "Command pool"
        assert [note.label for note in stations] == STATIONS
        assert all("CP)" in note.text for note in stations[1:])
        assert all(fact in pool.text for fact in ("ice plume", "reach the buoy", "1D+2 hits", "self test"))
        prompts += [note.text for note in stations]
    assert len(set(prompts)) == len(prompts)


def test_the_crisis_tables_are_written_for_the_scene(game, kit, job):
    for seed in range(30):
        _, _, crises, systems = game.dress(job(**ABOARD), kit(seed)).appendix[0].blocks
        assert [row[1] for row in systems.rows[1:]] == [
            "Weapon",
            "Reactor",
            "Sensors",
            "Targeting",
            "Comms",
            "Helm",
        ]
        assert [row[0] for row in crises.rows[1:]] == list("123456")
        results = [row[2] for row in crises.rows[1:] + systems.rows[1:]]
        assert sum("ice plume" in text or "Nest Egg" in text for text in results) >= 10
        assert 2 <= sum("ice plume" in text for text in results) <= 8


def test_actions_cost_what_the_game_says(game, kit, job):
    costs = {}
    for station, _, points, _ in game.dress(job(**ABOARD), kit()).appendix[0].blocks[1].rows[1:]:
        costs.setdefault(station, []).append(points)
    assert costs == {
        "Captain": ["0", "0"],
        "Helm": ["2", "3", "4"],
        "Gunner": ["1", "2", "3"],
        "Engineer": ["2", "3", "3"],
        "Comms/Sensors": ["2", "2", "2"],
        "Deckhand": ["2", "0", "+1"],
        "Any station": ["+1"],
    }


def test_a_story_with_no_ship_scene_gets_one_on_the_way(game, kit, job):
    assert [note.label for note in game.dress(job(), kit()).notes["s1"]] == ["Command pool", *STATIONS]


def test_a_second_ship_scene_has_its_stations_in_the_appendix(game, kit, job):
    story = job(**ABOARD)
    finale = replace(story.scenes[2], hazard=Text("the flare"), goal=Text("get away"))
    rules = game.dress(replace(story, scenes=(*story.scenes[:2], finale)), kit())
    assert [note.label for note in rules.notes["s3"]] == ["Stations"]
    assert [note.label for note in rules.appendix[1].blocks[0].items][-6:] == STATIONS


def test_the_cards_hold_every_station_and_nothing_of_the_story(game, kit, job):
    cards, sheets = game.dress(job(**ABOARD, players=3), kit()).handouts
    assert (cards.kind, sheets.kind, len(sheets.sheets)) == ("cards", "sheets", 4)
    assert [card.name for card in cards.sheets] == STATIONS
    assert all(card.notes[-1].label == "Hold Position (+1 CP)" for card in cards.sheets)
    assert "ice plume" not in cards.text + sheets.text


@pytest.mark.parametrize("skill", get_args(Skill))
def test_a_test_is_of_self_or_of_competition_and_can_be_hard(game, kit, job, skill):
    plain, hard = (game.dress(job(skill=skill, hard=h), kit()).tests["s2"][0].roll for h in (False, True))
    assert ("test of self" in plain) != ("competition" in plain)
    assert hard == f"hard {plain}" if "self" in plain else hard.endswith("+3")


@pytest.mark.parametrize("kind", [*get_args(GroundFoe), *get_args(SpaceFoe)])
def test_every_foe_has_numbers_that_grow_with_difficulty(game, kit, job, kind):
    foe = threat(kind, single=kind not in ("troops", "mob"))
    stories = [job(threat=foe, difficulty=level) for level in ("easy", "standard", "hard")]
    hits = []
    for story in [*stories, job(threat=replace(foe, overwhelming=True))]:
        rules = game.dress(story, kit())
        (encounter,) = rules.encounters
        assert encounter.odds is None and (encounter.foes[0].count == 1) == foe.single
        assert encounter.foes[0].name in [block.name for block in rules.stat_blocks]
        hits.append(rules.trackers[-1].start)
    assert hits == sorted(set(hits))


def test_the_games_data_can_be_looked_up(game, kit):
    entries = {entry.name: entry for entry in game.entries(kit())}
    assert "2D hits" in entries["Hull Breach"].about
    assert entries["Escape a Pursuer"].about.endswith("(House ruling.)")


def test_the_game_hides_none_of_the_settings_lines(kit):
    assert not kit().library.lines("games/ops/lines").keys() & kit().setting.rules.keys()
