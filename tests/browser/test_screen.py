"""Running an episode from the GM screen."""

from dataclasses import replace

import pytest

from generator.episode import Clue, Lead, Roll, Tracker
from generator.text import Text


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def go_to(page, number):
    page.click(f"#map a[href='#scene-{number}']")


def tick(page, episode, clue):
    go_to(page, episode.scene(clue.scene).number)
    page.check(f"[data-clue='{clue.id}']")


def standing(page, revelation):
    return page.inner_text(f"[data-revelation='{revelation}'] .standing")


def advice(page):
    press(page, "They’re stuck")
    return page.text_content("#stuck [data-advice]:visible blockquote p")


@pytest.fixture
def fork(episode):
    """1 leads to 2 and 3; 2 leads to 4, 3 to 5, and both of those to the finale."""
    ids = [scene.id for scene in episode.scenes]

    def fork(clues, toll=""):
        exits = [[2, 3], [4], [5], [6], [6], []]
        scenes = tuple(
            replace(
                scene,
                exits=tuple(ids[n - 1] for n in to),
                leads=tuple(Lead(ids[n - 1], Text(f"the way to {n}"), toll if n == 2 else "") for n in to),
            )
            for scene, to in zip(episode.scenes, exits, strict=True)
        )
        placed = tuple(Clue(name, name[0], Text(name), ids[int(name[1]) - 1]) for name in clues.split())
        return replace(episode, scenes=scenes, clues=placed)

    return fork


def test_a_scene_opens_from_the_map(screen, episode):
    assert episode.truth in screen.inner_text("main")
    for scene in episode.scenes:
        go_to(screen, scene.number)
        shown = screen.inner_text(".panel:visible")
        assert scene.title in shown
        assert all(text in shown for text in (*scene.read, scene.text))
    assert all(ending.then in shown for ending in episode.endings)


def test_a_lead_moves_the_crew_and_a_link_only_looks(visit, fork):
    page = visit(fork("A5"))
    go_to(page, 1)
    page.click(".lead:visible >> nth=0")
    page.click("[data-holds='5']")
    assert page.is_visible("#scene-5")
    assert page.get_attribute("#map [aria-current]", "href") == "#scene-2"
    press(page, "Move the crew here")
    assert page.get_attribute("#map [aria-current]", "href") == "#scene-5"
    page.go_back()
    page.wait_for_selector("#scene-2")


def test_two_clues_secure_a_revelation_and_the_rest_stay_listed(visit, fork):
    episode = fork("A1 A2 A4")
    page = visit(episode)
    assert standing(page, "A") == "Unknown"
    tick(page, episode, episode.clues[0])
    assert standing(page, "A") == "Hinted"
    assert page.locator("[data-holds]:visible").all_inner_texts() == ["2", "4"]
    tick(page, episode, episode.clues[1])
    assert (standing(page, "A"), standing(page, "B")) == ("Secure", "Unknown")
    page.uncheck("[data-clue='A2']")
    assert standing(page, "A") == "Hinted"


def test_stuck_offers_the_nearest_clue_and_then_the_fallback(visit, fork):
    episode = fork("A4 B5 C2")
    page = visit(episode)
    go_to(page, 3)
    assert advice(page) == "B5"
    assert "the way to 5" in page.inner_text("#stuck")
    assert episode.revelations[1].fallback not in page.inner_text("#stuck")
    press(page, "Still stuck")
    assert episode.revelations[1].fallback in page.inner_text("#stuck")
    press(page, "Now they know")
    assert standing(page, "B") == "Secure"
    assert advice(page) == episode.revelations[0].fallback  # the other clues are behind them


def test_stuck_prefers_what_they_know_least_about(visit, fork):
    page = visit(fork("A1 A2 B3"))
    assert advice(page) == "A1"
    press(page, "They found it")
    assert page.is_checked("[data-clue='A1']")
    assert advice(page) == "B3"


def test_stuck_avoids_a_closed_route(visit, fork):
    assert advice(visit(fork("A2 A5", toll="closed"))) == "A5"


def test_stuck_points_to_the_finale_once_all_is_secure(visit, fork):
    page = visit(fork("A2"))
    for box in page.locator("[data-known]").all():
        box.check()
    go_to(page, 4)
    press(page, "They’re stuck")
    assert "the way to 6" in page.inner_text("#stuck")


def test_the_clock_stops_at_both_ends(screen, episode):
    screen.get_by_label("Turn the clock back").press("Enter")
    press(screen, "Advance")
    assert episode.clock[0].text in screen.inner_text("[data-step]:visible")
    screen.keyboard.type("c" * 10)
    press(screen, "Turn the clock back")
    assert episode.clock[-2].text in screen.inner_text("[data-step]:visible")


def test_trackers_keep_within_their_limits(visit, episode):
    trackers = (Tracker(Text("Crew"), 195, 0, 200), Tracker(Text("Skin"), 3, 0, 9, episode.scenes[1].id))
    page = visit(replace(episode, trackers=trackers))
    crew = page.get_by_label("Crew", exact=True)
    press(page, "Crew +10")
    press(page, "Crew −1")
    assert crew.input_value() == "199"
    for typed, kept in [("42", "42"), ("", "42"), ("-7", "0")]:
        crew.fill(typed)
        crew.blur()
        assert crew.input_value() == kept
    assert not page.get_by_label("Skin", exact=True).is_visible()
    go_to(page, 2)
    assert page.get_by_label("Skin", exact=True).is_visible()


@pytest.mark.parametrize(("dice", "totals"), [("2d6+1", range(3, 14)), ("4dF", range(-4, 5))])
def test_dice_give_every_total_and_no_other(visit, episode, dice, totals):
    page = visit(replace(episode, dice=(Roll("Roll", dice),)))
    seen = page.evaluate("""() => {
        let seed = 1;
        Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
        return Array.from({ length: 2000 }, () => totalOf({ button: 0, faces: rollDice(episode.dice[0]) }));
    }""")
    assert set(seen) == set(totals)
    page.evaluate("() => { Math.random = () => 0 }")
    page.click("#dice button")
    assert page.inner_text(".total") == str(totals[0]).replace("-", "−")


def test_a_handout_fills_the_screen_with_nothing_secret_even_after_a_reload(screen, episode):
    screen.click(".tabs >> text=Handouts")
    screen.click("#handouts button >> nth=1")
    for _ in range(2):
        assert screen.inner_text("body").split() == ["Close", *screen.inner_text(".paper:visible").split()]
        assert screen.locator(".paper:visible").get_attribute("class").endswith(episode.handouts[1].kind)
        screen.reload()
    screen.keyboard.type("1gs")
    assert not screen.is_visible("#screen")
    screen.keyboard.press("Escape")
    assert screen.is_visible("#handouts")


def test_play_survives_a_reload_until_it_is_reset(screen, episode):
    def snapshot():
        boxes = screen.evaluate("[...document.querySelectorAll('input')].map(i => [i.checked, i.value])")
        return screen.inner_text("body"), boxes

    fresh = snapshot()
    tick(screen, episode, episode.clues[-1])
    screen.keyboard.type("cr")
    screen.click("aside [data-do=track][data-value='-1'] >> nth=0")
    played = snapshot()
    screen.reload()
    assert snapshot() == played != fresh
    press(screen, "Reset")
    press(screen, "Keep playing")
    assert snapshot() == played
    press(screen, "Reset")
    press(screen, "Clear everything")
    screen.reload()
    assert snapshot() == fresh


def test_play_outlasts_a_new_title_but_belongs_to_one_episode(screen, visit, episode):
    press(screen, "Advance")
    assert visit(replace(episode, title=Text("Renamed"))).is_visible("[data-step='1']")
    assert not visit(replace(episode, seed="another")).is_visible("[data-step='1']")


@pytest.mark.parametrize("saved", ["{", '{"here": 99, "found": 3, "rolls": [null], "view": "x y"}'])
def test_damaged_saved_play_is_passed_over(screen, saved):
    screen.evaluate("saved => localStorage.setItem(localStorage.key(0), saved)", saved)
    screen.reload()
    press(screen, "Advance")
    assert screen.is_visible("[data-step='1']")


def test_it_runs_and_warns_when_the_browser_will_not_save(screen):
    screen.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('refused') } }")
    press(screen, "Advance")
    assert screen.is_visible("[data-step='1']")
    assert "reload will lose" in screen.inner_text("#unsaved")


def test_it_can_be_run_by_keyboard(visit, fork):
    page = visit(fork("A2 A4"))

    def tab_to(selector):
        for _ in range(60):
            page.keyboard.press("Tab")
            if page.evaluate("selector => document.activeElement.matches(selector)", selector):
                return
        pytest.fail(f"Tab never reached {selector}")

    tab_to("#map [href='#scene-2']")
    page.keyboard.press("Enter")
    tab_to("[data-clue]")
    page.keyboard.press("Space")
    page.keyboard.press("s")
    page.keyboard.press("Enter")
    assert standing(page, "A") == "Secure"
    page.keyboard.press("6")
    assert page.is_visible("#scene-6")
