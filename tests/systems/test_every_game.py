import re

import pytest

from generator import generate

GAMES = ["wreck", "ops", "pirates", "pbta", "fate"]


def episode(seed, **options):
    return generate(seed=str(seed), plot="3-1/evil-admiral", **options)


@pytest.mark.parametrize("system", GAMES)
def test_a_brief_says_briefly_what_the_storys_words_mean(system):
    said = set()
    for seed in range(1, 9):
        (text,) = [n.text for n in episode(seed, system=system).glance if n.label == "Rulings"]
        assert all(word in text.lower() for word in ("clue", "hurt", "hard"))
        assert len(re.findall(r"\d", text)) >= 2
        assert len(text.split()) <= 25
        said.add(text)
    assert len(said) >= 6


def test_the_tests_that_lift_a_problem_are_never_key_tests():
    for seed in range(1, 13):
        opening = episode(seed, system="wreck", problem=7).scenes[0]
        assert opening.tests
        assert all(len(test.outcomes) == 2 for test in opening.tests)


def test_a_wreck_cast_has_mixed_classes_and_spells_out_a_power_once():
    for seed in range(1, 13):
        people = [b for b in episode(seed, system="wreck").stat_blocks if b.group == "People"]
        assert len(people) < 3 or len({block.about.split()[-1] for block in people}) > 1
        powers = [n.text for block in people for n in block.notes if n.label == "Special power"]
        spelled = [text for text in powers if not text.startswith("As for")]
        assert len(spelled) == len(set(spelled))
