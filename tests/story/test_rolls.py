from collections import Counter

import pytest

from generator import ColdOpenError, brief, generate
from generator.checks.measure import repetition
from generator.library.dice_tables import ideas
from generator.library.shelf import built_in
from generator.story.script import load_script, plot_ids

PLOTS = plot_ids(built_in())


@pytest.fixture(scope="module")
def batch():
    return [generate(f"deck/{number}") for number in range(1, len(PLOTS) + 1)]


@pytest.mark.parametrize("arrival", [*range(1, 11), 12])
def test_pins_are_met(arrival):
    for complication in range(1, 5):
        meanwhile = (arrival * 4 + complication) % 20 + 1
        rolls = generate("pin", arrival=arrival, complication=complication, meanwhile=meanwhile).rolls
        assert (rolls.arrival, rolls.complication, rolls.meanwhile) == (arrival, complication, meanwhile)
        assert not rolls.inbound


def test_an_eleven_comes_to_the_crew():
    for seed in range(15):
        episode = generate(seed, arrival=11)
        assert episode.rolls.inbound
        assert episode.rolls.arrival <= 10
        assert len(episode.scenes[0].read) == 2


@pytest.mark.parametrize("seed", range(8))
def test_seven_is_two_different_problems_and_eight_is_none(seed):
    first, second = generate(seed, problem=7).rolls.problems
    assert first != second
    assert {first, second} <= set(range(1, 7))
    assert generate(seed, problem=8).rolls.problems == ()


@pytest.mark.parametrize("problem", range(1, 7))
def test_a_problem_changes_a_route_a_scene_or_the_clock(problem):
    for seed in range(8):
        episode = generate(seed, problem=problem)
        note = next(note for note in episode.scenes[0].notes if note.label == "Problem")
        tolled = any(lead.toll for scene in episode.scenes for lead in scene.leads)
        added = any(scene.id == "problem" for scene in episode.scenes)
        assert tolled or added or "clock" in note.text
        assert added or episode.scenes[0].tests


def test_the_b_plot_has_three_beats_and_ends_in_the_finale(batch):
    for episode in batch:
        beats = [s.kind for s in episode.scenes for note in s.notes if note.label.startswith("Meanwhile")]
        assert (len(beats), beats[0], beats[-1]) == (3, "opening", "finale")


@pytest.mark.parametrize("idea", ideas(built_in()))
@pytest.mark.parametrize("length", ["short", "standard"])
def test_an_idea_without_a_plot_becomes_a_second_thread(idea, length):
    episode = generate(idea, arrival=3, complication=1, idea=idea, length=length, problem=7)
    assert episode.rolls.idea == idea
    threaded = f"3-1/{idea}" not in PLOTS
    assert any(scene.id == "thread" for scene in episode.scenes) == threaded
    assert ("Second thread" in brief(episode)) == threaded


def test_a_batch_deals_premises_and_plots_like_cards(batch):
    assert len({episode.plot for episode in batch}) == len(PLOTS)
    assert len({episode.plot.split("/")[0] for episode in batch[:44]}) == 44
    assert 3 <= sum(episode.rolls.inbound for episode in batch) <= 22
    assert set(Counter(episode.rolls.meanwhile for episode in batch)) == set(range(1, 21))


def test_twenty_in_a_row_repeat_no_name_and_no_voice(batch):
    for start in (0, 13, 50):
        picks = [pick for episode in batch[start : start + 20] for pick in episode.choices["picks"].items()]
        dealt = [v for k, v in picks if k.startswith("cast/") and k.endswith(("/given", "/family", "/voice"))]
        assert [name for name, count in Counter(dealt).items() if count > 1] == []


def test_briefs_do_not_repeat_the_ten_before(batch):
    assert max(repetition([brief(episode) for episode in batch[:50]])) <= 0.15


def test_two_seeds_of_one_plot_differ():
    episodes = [generate(seed, plot="3-1/evil-admiral") for seed in range(12)]
    assert len({e.cast[0].name for e in episodes}) > 9
    assert len({frozenset(scene.id for scene in e.scenes) for e in episodes}) > 3
    assert len({e.choices["picks"]["scenes/routes"] for e in episodes}) > 4


@pytest.mark.parametrize("tag", built_in().mapping("content", str))
def test_avoided_content_stays_out(tag):
    episodes = [generate(f"veil/{number}", avoid=[tag]) for number in range(1, 13)]
    assert not [episode.plot for episode in episodes if tag in episode.content]
    assert len({episode.plot for episode in episodes}) == len(episodes)


def test_pins_that_conflict_with_avoid_name_the_nearest_that_work():
    with pytest.raises(ColdOpenError, match=r"--meanwhile 19 conflicts with --avoid death.*nearest.*\d"):
        generate("x", meanwhile=19, avoid=["death"])
    tags = built_in().mapping("content", str)
    premises = {plot.split("/")[0] for plot in PLOTS}
    tagged = [
        p
        for p in sorted(premises)
        if all(load_script(built_in(), q).content for q in PLOTS if q.startswith(f"{p}/"))
    ]
    arrival, complication = map(int, tagged[0].split("-"))
    with pytest.raises(ColdOpenError, match=r"--avoid rules out.*nearest that work: --arrival"):
        generate("x", arrival=arrival, complication=complication, avoid=tags)
