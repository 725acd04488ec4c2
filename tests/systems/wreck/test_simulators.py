from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from generator.systems.wreck.dice import needed, two_dice
from generator.systems.wreck.ground import Skirmish
from generator.systems.wreck.matchup import FISTS, Dials, enemy_fighter, estimate, fodder, standard_team
from generator.systems.wreck.space import Battle, Craft

MISS, HIT = 3, 11


@pytest.fixture
def skirmish(book):
    """Plays scripted rounds, checking that exactly the scripted dice are used."""

    def play(party, foes, dice, rounds=1, points=(0, 0)):
        script = iter(dice)
        sides = [
            [enemy_fighter(book, book.foes[one]) if isinstance(one, str) else one for one in side]
            for side in (party, foes)
        ]
        fight = Skirmish(*sides, script.__next__, lambda: 0.0)
        result = fight.fight(*points, last_round=rounds)
        assert list(script) == []
        return result, fight

    return play


@pytest.fixture
def battle(book):
    def play(ours, theirs, dice, rounds=1, to_guns=1):
        script = iter(dice)
        foes = [Craft(book.foes[name]) for name in theirs]
        fight = Battle([Craft(book.ships[ours], to_guns)], foes, script.__next__)
        result = fight.fight(rounds)
        assert list(script) == []
        return result, fight.foes[0]

    return play


@pytest.mark.parametrize(
    ("foe", "count", "win"),
    [
        ("The Korg", 2, 0.92),
        ("The Korg", 3, 0.43),
        ("The Korg", 4, 0.12),
        ("Plingon Warrior", 4, 0.62),
        ("Land Octopus", 1, 0.68),
        ("Sweatship", 1, 0.86),
        ("Battlebruiser", 1, 0.36),
        ("Korg Box", 1, 0),
    ],
)
def test_the_odds_match_figures_measured_independently(book, foe, count, win):
    found = estimate(book, standard_team(book, 4), [book.foes[foe]] * count, fights=8000)
    assert found.win == pytest.approx(win, abs=0.02)
    assert found.win + found.loss + found.stalemate == pytest.approx(1, abs=0.001)


def test_the_fast_dice_are_fair():
    roll = two_dice(Random(1))
    seen = Counter(roll() for _ in range(180_000))
    for total in range(2, 13):
        assert seen[total] / 180_000 == pytest.approx((6 - abs(total - 7)) / 36, abs=0.003)


def test_a_tie_fails_and_natural_rolls_override_the_score():
    assert (needed(5), needed(5, -2), needed(1, 10), needed(15)) == (6, 8, 3, 12)


def test_a_triumph_removes_only_one_fodder_point(skirmish):
    _, fight = skirmish(["officer"], ["officer"], [12, MISS], points=(0, 3))
    assert fight.foes.points == 2


def test_the_party_wins_ties_and_the_fallen_lose_their_turn(skirmish):
    result, _ = skirmish(["officer"], ["officer"], [HIT, 7])
    assert (result.won, result.rounds) == (True, 1)


def test_withstanding_a_shot_costs_a_point_of_weakness(skirmish):
    _, fight = skirmish(["officer"], ["officer"], [HIT, 8, MISS])
    assert fight.foes.members[0].weakness == 6


def test_a_screw_up_hits_the_pool_then_an_ally_then_nobody(skirmish):
    assert skirmish(["officer"], ["officer"], [2, MISS], points=(2, 0))[0].spent == 1
    assert skirmish(["officer"] * 2, ["officer"], [2, 7, MISS])[0].down == 1
    assert skirmish(["officer"], ["officer"], [2, MISS])[0].down == 0


def test_power_armour_stops_a_twinkler_unless_it_triumphs(skirmish):
    assert not skirmish(["officer"], ["special-forces"], [MISS, HIT])[0].won
    assert skirmish(["officer"], ["special-forces"], [MISS, 12, 5])[0].won


def test_an_octopus_wounds_three_times_a_turn(skirmish):
    result, _ = skirmish(["officer"], ["land-octopus"], [HIT, 5, HIT, 6, HIT, 5])
    assert result.lost


def test_a_pirate_spends_every_seventh_turn_reloading(skirmish):
    result, _ = skirmish(["officer"], ["torrion-pirate"], [MISS] * 15, rounds=8)
    assert not (result.won or result.lost)


def test_a_pacifist_must_first_work_the_gun(skirmish):
    assert not skirmish(["officer"], ["vulgar-pacifist"], [MISS, 3])[0].lost
    assert skirmish(["officer"], ["vulgar-pacifist"], [MISS, 4, HIT, 10])[0].lost


def test_a_medusa_attacks_obliviousness(skirmish):
    assert skirmish(["officer"], ["medusa"], [MISS, 3, 5])[0].lost
    assert not skirmish(["officer"], ["medusa"], [MISS, 3, 6])[0].lost


def test_a_sorta_needs_no_roll_but_cannot_hurt_an_android(skirmish):
    assert skirmish(["officer"], ["sorta"], [MISS, 8])[0].lost
    assert not skirmish(["android"], ["sorta"], [MISS])[0].lost


def test_fists_do_nothing_to_a_thunderer(book, skirmish):
    boxer = replace(enemy_fighter(book, book.foes["officer"]), weapon=FISTS)
    _, fight = skirmish([boxer], ["thunderer"], [12, MISS], points=(0, 3))
    assert fight.foes.points == 3


def test_points_are_rolled_for_each_kind_of_humanoid_and_each_monster(book):
    foes = [book.foes[name] for name in ("korg", "korg", "land-octopus", "land-octopus")]
    assert [str(points) for points in fodder(foes, Dials())] == ["1d6+2", "4d6+16"]


@pytest.mark.parametrize("dice", [(3, 3, 3), (7, 7, 7), (11, 5, 9)])
def test_three_war_turkeys_do_6d6_plus_10_to_a_galaxy_with_all_power_in_its_plates(battle, dice):
    volleys = [roll for damage in dice for roll in (HIT, MISS, damage)]
    result, _ = battle("galaxy", ["war-turkey"] * 3, [MISS, MISS, *volleys], to_guns=0)
    assert result.spent == sum(dice) + 10


@pytest.mark.parametrize(
    ("dice", "crew", "deflectors"),
    [
        ([HIT, MISS, 7], 113, 200),
        ([HIT, HIT, 7], 123, 200),
        ([HIT, 12], 200, 200),
        ([12, MISS, 7], 26, 200),
        ([HIT, 2, 7], 26, 200),
        ([HIT, MISS, 2], 159, 200),
        ([HIT, MISS, 12], 108, 108),
    ],
)
def test_evasion_and_lucky_dice_change_a_shot(battle, dice, crew, deflectors):
    _, target = battle("galaxy", ["sweatship"], [*dice, MISS])
    assert (target.crew, target.deflectors) == (crew, deflectors)


def test_a_jammed_ship_skips_one_turn(battle):
    result, _ = battle("galaxy", ["freighter"], [2, MISS, MISS, MISS], rounds=3)
    assert result.rounds == 3


def test_a_korg_box_never_evades_and_regenerates(battle):
    _, box = battle("galaxy", ["korg-box"], [HIT, 7, HIT, 7, MISS])
    assert box.crew == 400


def test_a_mecha_dragon_opens_with_its_trick(battle):
    result, _ = battle("galaxy", ["mecha-dragon"], [MISS, HIT, MISS, 7])
    assert result.spent == 157


def test_caution_makes_stalemates(book):
    team, foes = standard_team(book, 4), [book.foes["sweatship"]]
    bold, cautious = (estimate(book, team, foes, fights=200, cautious=flag) for flag in (False, True))
    assert cautious.stalemate > bold.stalemate + 0.3
