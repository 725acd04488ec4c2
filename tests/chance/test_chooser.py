from generator.chance.chooser import HANDS, Chooser

CARDS = [f"card {n}" for n in range(100)]


def test_a_draw_depends_on_seed_and_key_alone():
    busy = Chooser("a")
    busy.pick("other", CARDS)
    assert busy.pick("key", CARDS) == Chooser("a").pick("key", CARDS)
    assert len({Chooser(str(n)).pick("key", CARDS) for n in range(30)}) > 15


def test_a_recorded_pick_is_kept_only_while_it_is_on_offer():
    assert Chooser("a", {"key": "card 7"}).pick("key", CARDS) == "card 7"
    assert Chooser("a", {"key": "gone"}).pick("key", CARDS) in CARDS


def test_a_reroll_moves_its_own_keys_and_no_others():
    before, after = Chooser("a"), Chooser("a", rerolls={"cast": 1})
    assert before.stream("cast/boss").random() != after.stream("cast/boss").random()
    assert before.stream("castle").random() == after.stream("castle").random()


def test_what_was_thrown_back_returns_only_when_nothing_else_is_left():
    assert {Chooser(str(n), spurned={"key": "a"}).pick("key", ["a", "b"]) for n in range(20)} == {"b"}
    assert Chooser("1", spurned={"key": "a"}).pick("key", ["a"]) == "a"


def test_episodes_of_a_batch_share_no_card():
    dealt = []
    for number in range(1, HANDS + 1):
        chooser, hand = Chooser(f"s/{number}"), []
        for slot in range(len(CARDS) // HANDS):
            hand.append(chooser.deal(f"name/{slot}", "names", CARDS, hand))
        dealt += hand
    assert sorted(dealt) == sorted(CARDS)


def test_a_pool_that_has_run_dry_repeats_instead_of_failing():
    assert Chooser("a").deal("key", "names", ["Oda"], taken=["Oda"]) == "Oda"


def test_no_card_leads_twice_until_all_have():
    assert sorted(Chooser(f"s/{n}").turn("plots", 7)[0] for n in range(1, 8)) == list(range(7))


def test_only_a_plain_number_after_the_slash_is_a_position():
    assert (Chooser("a/b/3").batch, Chooser("a/b/3").position) == ("a/b", 2)
    assert all(Chooser(seed).batch == seed for seed in ("a/0", "a/²", "a/" + "9" * 50, "12"))
