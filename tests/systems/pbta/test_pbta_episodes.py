from dataclasses import replace
from typing import get_args

import pytest

from generator.library.terms import FoeKind, Skill, Theme
from generator.text import Entity


def labelled(notes):
    return {note.label: note.text for note in notes}


@pytest.mark.parametrize("skill", get_args(Skill))
def test_every_test_is_a_move_with_three_results(game, kit, sketch, skill):
    easy, hard = game.dress(sketch(skill), kit()).tests["yard"]
    assert easy.roll.rpartition("+")[2] in ("Aggressive", "Bold", "Talk", "Tech", "Morale")
    assert list(labelled(easy.outcomes)) == ["10+", "7–9", "Miss"]
    assert "The rope is lost." in labelled(hard.outcomes)["7–9"]
    assert "rope" not in labelled(easy.outcomes)["7–9"]


@pytest.mark.parametrize(
    ("skill", "action", "roll"),
    [
        ("force", "Haul him up", "face obstacles +Bold"),
        ("force", "Tackle him", "open fire +Aggressive"),
        ("command", "Argue the case", "come in peace +Talk"),
        ("command", "Rally the night shift", "give orders +Morale"),
        ("command", "Threaten an audit", "make a threat +Bold"),
        ("pilot", "Fly in", "take the helm +Tech"),
    ],
)
def test_the_move_fits_the_action(game, kit, sketch, skill, action, roll):
    assert game.dress(sketch(skill, action), kit()).tests["yard"][0].roll == roll


def test_scenes_have_a_gm_move_and_the_opening_has_the_log(game, kit, sketch):
    story = sketch()
    calm = tuple(replace(scene, threat=None) for scene in story.scenes)
    assert "The lights fail." in labelled(game.dress(story, kit()).appendix[0].blocks[0].items).values()
    rules = game.dress(replace(story, scenes=calm), kit())
    assert labelled(rules.notes["yard"]) == {"Take away their toys": "The lights fail."}
    opening = labelled(rules.notes["start"])
    assert "+0" in opening["Mission log"]
    appendix = {section.title: section.blocks[0].items for section in rules.appendix}
    assert appendix["Ask about home"][0].text == "Who owns land at home?"
    assert appendix["GM moves"][0].label.endswith("Outsource your NPCs")
    assert "Closing log" in labelled(appendix["Epilogue"])


def test_a_weak_hit_in_the_finale_is_called_a_pass(game, kit, sketch):
    story = sketch()
    finale = replace(story.scenes[1], kind="finale")
    tests = game.dress(replace(story, scenes=(story.scenes[0], finale)), kit()).tests["yard"]
    assert [labelled(test.outcomes)["7–9"][:6] for test in tests] == ["A pass", "A pass"]


@pytest.mark.parametrize("kind", [kind for half in get_args(FoeKind) for kind in get_args(half)])
def test_foes_have_blocks_never_roll_and_scale(game, kit, sketch, kind):
    hits = []
    for difficulty in ("easy", "standard", "hard"):
        rules = game.dress(sketch(kind=kind, difficulty=difficulty, threat={"single": True}), kit())
        (encounter,) = rules.encounters
        assert encounter.odds is None
        assert encounter.foes[0].count == 1
        blocks = {block.name: block for block in rules.stat_blocks}
        assert list(blocks) == ["Varga", encounter.foes[0].name, "Any other ship", "Curie"]
        assert list(labelled(blocks[encounter.foes[0].name].stats)) == ["Harm", "Stopped by"]
        hits.append(rules.trackers[-1].start)
    assert hits[0] < hits[1] < hits[2]


def test_an_overwhelming_foe_has_no_hits_to_count(game, kit, sketch):
    rules = game.dress(sketch(threat={"overwhelming": True}), kit())
    assert [tracker.label for tracker in rules.trackers] == ["Shields", "Morale"]
    assert "stopped by" not in rules.encounters[0].text


def test_only_an_inbound_episode_is_set_on_an_outpost(game, kit, sketch):
    def missions(inbound):
        ships = [game.dress(sketch(inbound=inbound), kit(seed)).stat_blocks[-1] for seed in range(40)]
        return {labelled(ship.stats)["Mission"] for ship in ships}

    assert missions(False) == {"Flagship", "Explorer", "Support Vessel"}
    assert "Outpost" in missions(True)


def test_the_brief_names_whose_triggers_fire(game, kit, sketch):
    party = game.crew(kit(), 4, False, {})
    people = tuple(Entity(f"pc{i}", "person", c.name, c.name) for i, c in enumerate(party.characters))
    fired = []
    for theme in get_args(Theme):
        rules = game.dress(sketch(party=party, characters=people, themes=(theme,)), kit())
        fired += [ref.id for ref in rules.appendix[1].blocks[-1].text.refs]
    assert sorted(fired) == ["pc0", "pc1", "pc2", "pc3"]


def test_ready_made_characters_survive_a_change_of_theme(game, kit, sketch):
    first = kit()
    before = game.dress(sketch(), first).handouts
    assert game.dress(sketch(themes=("unrest",)), kit(recorded=first.chooser.picks)).handouts == before
