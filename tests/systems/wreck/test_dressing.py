import pytest

from generator.systems.wreck import GAME


def words(*notes):
    return sum(len(f"{note.label} {note.text}".split()) for note in notes)


def test_skills_become_inabilities_and_hard_tests_take_a_penalty(dressed):
    assert [test.roll for test in dressed().tests["s2"]] == ["Obliviousness test", "Stupidity test, −2"]


def test_two_approaches_test_different_inabilities(dressed):
    tests = dressed(skills=["pilot", "medicine"] * 5).tests["s2"]
    assert [test.roll for test in tests] == ["Clumsiness test", "Stupidity test, −2"]


@pytest.mark.parametrize("seed", range(10))
def test_two_key_tests_have_a_screw_up_and_a_triumph(dressed, seed):
    tests = dressed(seed=seed).tests
    keyed = [
        scene
        for scene in tests
        for test in tests[scene]
        if [note.label for note in test.outcomes] == ["Pass", "Fail", "Screw-Up", "Triumph"]
    ]
    assert len(keyed) == 2
    assert keyed[-1] == "s6"


def test_every_skill_has_an_inability_screw_ups_and_triumphs(book, kit):
    rules = kit().voice.rules
    assert len(book.house.skills) == 14
    for inability in book.house.skills.values():
        assert len(rules[f"screw_up_{inability}"]) >= 4
        assert len(rules[f"triumph_{inability}"]) >= 4


def test_a_fight_prints_its_foe_its_odds_and_a_matching_stat_block(dressed, threat):
    rules = dressed(threat())
    encounter = rules.encounters[0]
    foe = encounter.foes[0]
    assert encounter.text.startswith("They fight.")
    assert f"{round(encounter.odds.win * 100)}%" in encounter.text
    assert f"({foe.count}, as Plingon Warrior" in encounter.text
    assert f"Plingon Warrior ×{foe.count}" in [block.name for block in rules.stat_blocks]


@pytest.mark.parametrize(("kind", "kin"), [("warship", "hive"), ("beast", "human"), ("merchant", "trader")])
def test_an_overwhelming_foe_has_no_odds_and_says_so(dressed, threat, kind, kin):
    rules = dressed(threat(kind, kin, overwhelming=True, single=True))
    assert rules.encounters[0].odds is None
    assert [foe.count for foe in rules.encounters[0].foes] == [1]
    assert "below" in rules.encounters[0].text
    assert any("can't be beaten" in note.text for block in rules.stat_blocks for note in block.notes)


def test_everyone_with_a_body_has_stats_and_each_group_shares_its_labels(dressed, threat):
    blocks = dressed(
        threat(), threat("beast"), threat("merchant", "trader"), threat("space-beast")
    ).stat_blocks
    assert [block.name for block in blocks if block.group == "People"] == ["Varga", "Oolo"]
    assert "CPP Afterthought" in [block.name for block in blocks]
    assert len({(block.group, *(stat.label for stat in block.stats)) for block in blocks}) == 3


def test_ready_made_officers_give_way_to_the_party(dressed, kit):
    assert len(dressed(players=6).handouts[0].sheets) == 7
    party = GAME.crew(kit(9), 2, False, {})
    sheets = dressed(party=party).handouts[0].sheets
    assert [sheet.name for sheet in sheets[:2]] == [one.name for one in party.characters]
    assert all(sheet.name.refs for sheet in sheets)


def test_pity_karma_and_a_rank_are_at_stake(dressed):
    rules = dressed()
    karma, rank = rules.closing
    assert (karma.label, rank.label) == ("Pity Karma", "Rank at stake")
    assert any(f"“{test.action}”" in karma.text for test in rules.tests["s6"])
    assert "marked peaceful" in rank.text and "marked failure" in rank.text


@pytest.mark.parametrize("players", [3, 4, 6])
def test_ready_made_officers_are_the_party_that_the_odds_assume(dressed, players):
    for seed in range(15):
        *officers, ship = dressed(seed=seed, players=players).handouts[0].sheets
        assert ship.notes[-1].text.startswith("5 Red Shirt points")
        for label in ("Clumsiness", "Weakness"):
            scores = [int(stat.text) for one in officers for stat in one.stats if stat.label == label]
            assert sum(scores) == pytest.approx(5 * players, abs=1)


def test_the_game_keeps_to_its_share_of_the_brief(dressed, threat):
    totals = []
    for seed in range(20):
        rules = dressed(threat(), threat("warship", "pirate"), seed=seed)
        tests = [test for scene in rules.tests.values() for test in scene]
        totals.append(
            sum(len(test.roll.split()) + words(*test.outcomes) - 2 for test in tests)
            + sum(len(encounter.text.split()) - 2 for encounter in rules.encounters)
            + words(*rules.closing, *(note for notes in rules.notes.values() for note in notes))
        )
    assert sum(totals) / len(totals) < 210


def test_the_same_seed_gives_the_same_rules(dressed, threat):
    assert dressed(threat(), seed=7) == dressed(threat(), seed=7) != dressed(threat(), seed=8)
