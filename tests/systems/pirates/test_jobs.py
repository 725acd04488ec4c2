from dataclasses import replace
from typing import get_args

import pytest

from generator.library.terms import GroundFoe, Skill, SpaceFoe
from generator.systems.protocol import Threat
from generator.text import Text


def threat(kind="troops", **more):
    return Threat(kind, "human", Text("the bailiffs"), Text("They fight."), **more)


def stats(block):
    return {stat.label: stat.text for stat in block.stats}


def foe_hits(rules):
    return next(tracker.start for tracker in rules.trackers if "bailiffs" in tracker.label)


@pytest.mark.parametrize("skill", get_args(Skill))
def test_every_skill_is_a_d12_test(game, kit, job, skill):
    (test,) = game.dress(job(skill=skill), kit()).tests["s2"]
    assert test.roll.startswith("d12−3 under ")
    assert [outcome.text for outcome in test.outcomes] == ["It works.", "It breaks."]


@pytest.mark.parametrize(
    ("scene", "roll"),
    [
        ({"skill": "repair", "action": "Restart the reactor"}, "d12−3 under Power Tech"),
        ({"skill": "repair", "hard": True}, "d12−1 under Ship System Tech, hard"),
        ({"skill": "pilot", "kind": "ship"}, "d12−3 under Astronavigation"),
        ({"skill": "pilot", "kind": "ship", "action": "Take the shuttle"}, "d12−3 under Pilot"),
        ({"skill": "science", "kind": "ship", "action": "Plot its orbit"}, "d12−3 under Astronavigation"),
        ({"skill": "science", "kind": "ship", "action": "Culture the spores"}, "d12−3 under Medic"),
        ({"skill": "science", "kind": "ship", "action": "Find its rhythm"}, "d12−3 under any Tech skill"),
        ({"skill": "command", "action": "Threaten them"}, "d12−3 under Interrogation, or a Dread test"),
    ],
)
def test_the_roll_fits_the_action(game, kit, job, scene, roll):
    assert game.dress(job(**scene), kit()).tests["s2"][0].roll == roll


@pytest.mark.parametrize("kind", [*get_args(GroundFoe), *get_args(SpaceFoe)])
def test_a_fight_lists_both_forces_and_no_odds(game, kit, job, kind):
    for seed in range(12):
        rules = game.dress(job(threat=threat(kind)), kit(f"batch/{seed + 1}"))
        (encounter,) = rules.encounters
        assert encounter.odds is None and encounter.text.startswith("They fight.")
        assert "the bailiffs" in encounter.text
        assert ("Nest Egg" if kind in get_args(SpaceFoe) else "4 officers") in encounter.text
        assert encounter.foes[0].name in [block.name for block in rules.stat_blocks]
        labels = {(block.group, tuple(stats(block))) for block in rules.stat_blocks}
        assert len(labels) == len(dict(labels))


@pytest.mark.parametrize("foe", [threat(), threat("beast", single=True), threat("warship")])
def test_difficulty_scales_the_opposition(game, kit, job, foe):
    levels = [game.dress(job(threat=foe, difficulty=d), kit()) for d in ("easy", "standard", "hard")]
    hopeless = game.dress(job(threat=replace(foe, overwhelming=True)), kit())
    easy, standard, hard, most = map(foe_hits, [*levels, hopeless])
    assert easy < standard < hard < most
    assert all((rules.encounters[0].foes[0].count == 1) == (foe.kind != "troops") for rules in levels)


def test_a_few_foes_are_few_and_face_the_officers_alone(game, kit, job):
    foe = replace(threat("mob"), text=Text("A few bailiffs fight."))
    (encounter,) = game.dress(job(threat=foe), kit()).encounters
    assert encounter.foes[0].count == 4
    assert "4 officers, without followers" in encounter.text


def test_a_job_has_a_fee_loot_costs_and_reputation(game, kit, job):
    for seed in range(12):
        rules = game.dress(job(), kit(f"batch/{seed + 1}"))
        assert [note.label for note in rules.glance + rules.closing] == [
            "Fee",
            "Rulings",
            "Loot",
            "Costs",
            "Reputation",
        ]
        assert "crate of turnips" in rules.closing[0].text
        assert all("credits" in note.text for note in (rules.glance[0], *rules.closing[:2]))


def test_bodies_have_stat_blocks_and_entities_do_not(game, kit, job):
    assert [block.name for block in game.dress(job(), kit()).stat_blocks] == [
        "Varga",
        "Nest Egg",
        "Any other ship",
    ]


def test_a_crew_without_enough_astronauts_is_warned(game, kit, job):
    crew = game.crew(kit(), 1, False, {})
    crew = crew.model_copy(update={"characters": (crew.characters[0].model_copy(update={"followers": {}}),)})
    assert "Only 1 of 4 astronauts" in game.dress(job(party=crew), kit()).glance[1].text


def test_rerolling_the_foes_leaves_the_crew_alone(game, kit, job):
    story = job(threat=threat())
    first = kit()
    before = game.dress(story, first)
    foe = {"encounters/s2/foe": first.chooser.picks["encounters/s2/foe"]}
    after = game.dress(story, kit(rerolls={"encounters": 1}, spurned=foe))
    assert after.encounters != before.encounters
    assert (after.handouts, after.glance) == (before.handouts, before.glance)


def test_loot_sells_for_half_its_lowest_price(game, kit):
    entries = game.entries(kit())
    items = {entry.name: list(stats(entry).values()) for entry in entries if entry.group == "Equipment"}
    assert items["Space Combat Armour"] == ["300", "600", "400", "150"]
    assert items["Robot spares unit"] == ["–", "10", "5", "2"]
    assert items["Plasmatic boring device"] == ["–", "–", "–", "350"]
    assert items["Wirepod"] == ["–"] * 4
    assert sum(entry.group == "Skills" for entry in entries) == 14


def test_the_game_hides_none_of_the_settings_lines(kit):
    assert not kit().library.lines("games/pirates/lines").keys() & kit().setting.rules.keys()
