from contextlib import suppress
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.chance.dice import NotDice, parse_dice
from generator.errors import ColdOpenError

seeded = settings(derandomize=True, deadline=None, database=None)
terms = st.tuples(
    st.sampled_from([1, -1]), st.integers(1, 2), st.integers(1, 5), st.sampled_from([1, 1, 3, 10])
)


@pytest.mark.parametrize(
    ("typed", "name", "lowest", "highest", "outcomes"),
    [
        ("d6", "1d6", 1, 6, 6),
        (" 2D6 + 1 ", "2d6+1", 3, 13, 11),
        ("1d6–2", "1d6-2", -1, 4, 6),
        ("d%", "1d100", 1, 100, 100),
        ("4dF", "4dF", -4, 4, 9),
        ("d66", "d66", 11, 66, 36),
        ("1d6*10 + 1d6", "d66", 11, 66, 36),
        ("d666", "d666", 111, 666, 216),
        ("4d6kh3", "4d6kh3", 3, 18, 16),
        ("2d6×10", "2d6*10", 20, 120, 11),
        ("1000d1000000", "1000d1000000", 1000, 10**9, 10**9 - 999),
    ],
)
def test_reads_dice(typed, name, lowest, highest, outcomes):
    dice = parse_dice(typed)
    assert (str(dice), dice.outcomes[0], dice.outcomes[-1]) == (name, lowest, highest)
    assert len(dice.outcomes) == outcomes


def test_keeping_the_highest_beats_keeping_the_lowest():
    rolls = [[parse_dice(typed).roll(Random(n)) for typed in ("2d20kl", "2d20kh")] for n in range(30)]
    assert all(low <= high for low, high in rolls)
    assert any(low < high for low, high in rolls)


@pytest.mark.parametrize("typed", ["", "6", "d", "2d6+", "2d6 raiders", "1 2d6", "d6d6", "d٦"])
def test_other_text_is_not_dice(typed):
    with pytest.raises(NotDice):
        parse_dice(typed)


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("1001d6", "1,000 dice"),
        ("600d6+600d6", "1,000 dice"),
        ("d1000001", "1,000,000 sides"),
        ("d" + "9" * 5000, "limit"),
        ("0d6", "at least one"),
        ("d0", "at least one"),
        ("2d66", "digits"),
    ],
    ids=lambda value: value[:12],
)
def test_refuses_with_the_limit_named(typed, message):
    with pytest.raises(ColdOpenError, match=message):
        parse_dice(typed)


@seeded
@given(st.lists(terms, min_size=1, max_size=3), st.integers(-9, 9), st.integers())
def test_outcomes_match_brute_force_and_hold_every_roll(parts, bonus, seed):
    typed = "".join(f"{sign * count:+}d{sides}*{scale}" for sign, count, sides, scale in parts)
    dice = parse_dice(f"{typed}{bonus:+}")
    faces = [[s * k * f for f in range(1, sides + 1)] for s, n, sides, k in parts for _ in range(n)]
    assert list(dice.outcomes) == sorted({bonus + sum(roll) for roll in product(*faces)})
    assert dice.roll(Random(seed)) in dice.outcomes
    assert parse_dice(str(dice)) == dice


@seeded
@given(st.text("0126dDfF%+-–*khl ", max_size=9))
def test_any_text_is_dice_or_a_message(typed):
    with suppress(ColdOpenError):
        dice = parse_dice(typed)
        assert dice.roll(Random(1)) in dice.outcomes
