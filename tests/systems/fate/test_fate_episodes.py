import re
from typing import get_args

import pytest

from generator import generate
from generator.library.terms import FoeKind, Kin, Skill

KINDS = [kind for half in get_args(FoeKind) for kind in get_args(half)]


def labelled(notes):
    return {note.label: note.text for note in notes}


def foe_of(rules):
    return next(block for block in rules.stat_blocks if block.name == rules.encounters[0].foes[0].name)


@pytest.mark.parametrize("skill", get_args(Skill))
def test_a_test_has_an_approach_an_action_and_a_difficulty(game, kit, sketch, skill):
    pattern = r"(?:Careful|Clever|Flashy|Forceful|Quick|Sneaky) (?:overcome|create advantage|defend), (.*)"
    levels = [
        re.fullmatch(pattern, test.roll)[1]
        for difficulty in ("easy", "standard", "hard")
        for test in game.dress(sketch(skill, difficulty=difficulty), kit()).tests["yard"]
    ]
    assert levels == ["Average +1", "Good +3", "Fair +2", "Great +4", "Good +3", "Superb +5"]


@pytest.mark.parametrize("plot", ["10-1/particles", "8-2/first-contact", "6-1/particles"])
def test_a_finale_is_won_by_overcoming(plot):
    finale = generate("end", plot=plot, system="fate").scenes[-1]
    assert {test.roll.split()[1] for test in finale.tests} == {"overcome,"}


def test_a_scene_has_aspects_a_tie_and_a_compel(game, kit, sketch):
    notes = labelled(game.dress(sketch(), kit()).notes["yard"])
    assert notes["Aspects"] == "Slick With Oil; One Way Out."
    assert (notes["Tie"], notes["Compel"]) == ("The rope is lost.", "The lights fail.")


@pytest.mark.parametrize("kind", KINDS)
def test_every_foe_has_aspects_and_scores(game, kit, sketch, kind):
    for kin in get_args(Kin):
        for threat in ({}, {"single": True}, {"overwhelming": True}):
            rules = game.dress(sketch(kind=kind, kin=kin, threat=threat, players=2), kit(kin))
            block = foe_of(rules)
            assert {"Aspects", "Assets"} & set(labelled(block.notes))
            assert block.stats
            assert rules.encounters[0].odds is None
            assert rules.encounters[0].foes[0].count == 1 or "single" not in threat
            assert ("Beyond Any Weapon They Have" in labelled(block.notes)) == ("overwhelming" in threat)


def test_only_the_embodied_cast_has_blocks(game, kit, sketch):
    (person,) = [b for b in game.dress(sketch(), kit()).stat_blocks if b.group == "People"]
    assert labelled(person.notes) == {"High concept": "Mayor", "Trouble": "In Debt"}


@pytest.mark.parametrize(("players", "crewed"), [(1, 2), (2, 2), (3, 3), (4, 4), (5, 5), (8, 5)])
def test_a_small_party_meets_a_small_bridge(game, kit, sketch, players, crewed):
    for seed in range(12):
        for kin in ("warrior", "tyrant"):
            block = foe_of(game.dress(sketch(kind="warship", kin=kin, players=players), kit(seed)))
            bridge = {note.label: note.text for note in block.stats if note.text.startswith("+")}
            assert len(bridge) == crewed
            assert {"Tactical", "Helm"} <= set(bridge)
            assert list(bridge.values()).count("+3") == 1
            assert "Reputation" not in labelled(block.notes)


def test_difficulty_changes_how_many_come(game, kit, sketch):
    counts = [
        game.dress(sketch(difficulty=d), kit()).encounters[0].foes[0].count
        for d in ("easy", "standard", "hard")
    ]
    assert counts[0] < counts[1] < counts[2]


def test_the_zone_map_agrees_with_the_scene(game, kit, sketch):
    for seed in range(20):
        rules = game.dress(sketch(kind="warship"), kit(seed))
        zones = next(s for s in rules.appendix if s.title == "Space combat").blocks[0].rows[1][1:]
        foe = int(re.search(r"start (\d) zones apart", rules.encounters[0].text)[1])
        assert "the bailiffs" in zones[foe]
        assert "where the crew can" in zones[foe]
