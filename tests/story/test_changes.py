"""Rerolls and edits change what was asked for, and nothing else."""

import re

import pytest

from generator import ColdOpenError, brief, codec, edit, generate, reroll
from generator.story.guarantees import broken_guarantees
from generator.systems import GAMES

SEEDS = range(10)
ODD_NAME = "A#b# [c:d] | <e> *f*"


def parts(episode):
    picks = episode.choices["picks"]
    return {
        "title": episode.title,
        "plot": episode.plot,
        "meanwhile": (episode.rolls.meanwhile, picks["meanwhile/version"]),
        "problem": (episode.rolls.problems, picks.get("problem/problem")),
        "cast": [(person.name, person.voice) for person in episode.cast[:2]],
        "scenes": [(scene.id, scene.exits) for scene in episode.scenes],
        "ship": picks["party/ship"],
    }


@pytest.mark.parametrize("part", ["title", "meanwhile", "problem", "cast", "scenes"])
@pytest.mark.parametrize("seed", SEEDS)
def test_a_reroll_moves_only_its_part(part, seed):
    old = generate(seed, system=GAMES[seed % 5])
    new = reroll(old, part)
    moved = {key for key, value in parts(new).items() if parts(old)[key] != value}
    if part == "problem" and any(scene.id.startswith("problem") for scene in old.scenes + new.scenes):
        moved.discard("scenes")
    if part == "cast":
        moved.discard("title")  # a title may hold a name
    assert moved == {part}
    assert broken_guarantees(new) == []


@pytest.mark.parametrize("seed", SEEDS)
def test_a_new_plot_keeps_the_ship_and_the_pins(seed):
    old = generate(seed, arrival=5, meanwhile=9)
    new = reroll(old, "plot")
    assert new.plot != old.plot
    assert (new.rolls.arrival, new.rolls.meanwhile, parts(new)["ship"]) == (5, 9, parts(old)["ship"])


def test_a_pin_that_leaves_no_other_choice_is_let_go():
    assert reroll(generate("1", problem=8), "problem").rolls.problems


def test_one_person_can_be_recast():
    old = generate("1", plot="3-1/evil-admiral")
    new = reroll(old, "cast.boss")
    assert [a.id for a, b in zip(old.cast, new.cast, strict=True) if a.name != b.name] == ["boss"]
    assert old.cast[0].name.split()[-1] not in brief(new)


def test_new_foes_leave_the_story_alone():
    pairs = [(old := generate(seed), reroll(old, "encounters")) for seed in SEEDS]
    assert all(parts(old) == parts(new) for old, new in pairs)
    assert sum(old.encounters != new.encounters for old, new in pairs) >= 5


@pytest.mark.parametrize("system", GAMES)
def test_a_rename_reaches_everything_and_survives_rerolls(system):
    old = generate("3", plot="3-1/evil-admiral", system=system)
    was = [e.short for e in old.entities if e.id in ("boss", "ship", "colony")]
    keys = ["cast.boss.name", "ship.name", "place.colony.name"]
    renamed = edit(old, dict.fromkeys(keys, ODD_NAME) | {"title": "Mine"})
    for episode in (renamed, reroll(renamed, "cast", "scenes", "meanwhile", "encounters")):
        pages = brief(episode) + "".join(page.text for page in episode.handouts)
        assert not [name for name in was if re.search(rf"\b{re.escape(name)}\b", pages)]
        assert (episode.title, episode.cast[0].name) == ("Mine", ODD_NAME)
        assert ODD_NAME in episode.truth
        assert ODD_NAME in episode.handouts[0].text
        assert "<e>" not in brief(episode)


def test_new_pronouns_bring_their_verbs():
    old = generate("3", plot="1-4/time-travel")
    she, they = (edit(old, {"cast.boss.pronouns": typed}).truth for typed in ("She", "they/them"))
    assert "she has sent" in she
    assert "they have sent" in they


@pytest.mark.parametrize("system", GAMES[1:])
def test_an_episode_moves_to_another_game(system):
    old = edit(reroll(generate("3", plot="3-1/evil-admiral"), "scenes"), {"cast.teacher.name": "Ada"})
    new = edit(old, {"system": system})
    assert (new.system, parts(new)["scenes"]) == (system, parts(old)["scenes"])
    names = [{person.id: person.name for person in episode.cast} for episode in (old, new)]
    assert (names[1]["boss"], names[1]["teacher"]) == (names[0]["boss"], "Ada")
    assert names[1]["buyer"] != names[0]["buyer"]
    assert "P-Fleet" not in brief(new)


def test_a_stored_episode_rerolls_as_a_fresh_one_does():
    old = generate("5")
    assert reroll(codec.loads(codec.dumps(old), "x"), "cast") == reroll(old, "cast")


def test_unknown_parts_and_keys_name_the_nearest():
    episode = generate("3", plot="3-1/evil-admiral")
    with pytest.raises(ColdOpenError, match="Did you mean 'scenes'"):
        reroll(episode, "scene")
    with pytest.raises(ColdOpenError, match=r"Did you mean 'cast\.boss\.name'"):
        edit(episode, {"cast.bos.name": "X"})
