"""Both pages on small screens, in the dark, and with names that look like markup."""

import pytest

from generator import edit, generate

HOSTILE = "<img src=x onerror=alert(1)> #strong[x] | ]] </script>"
PHONE = {"width": 360, "height": 740}
OVERFLOW = "document.documentElement.scrollWidth - document.documentElement.clientWidth"

# Every point along an arrow that lies inside a scene's box.
ARROWS_IN_BOXES = """() => {
    const map = document.querySelector("#map").getBoundingClientRect();
    const boxes = [...document.querySelectorAll("#map a")].map((node) => node.getBoundingClientRect());
    return [...document.querySelectorAll("#map g path")].flatMap((path) =>
        Array.from({ length: 41 }, (_, n) => path.getPointAtLength((path.getTotalLength() * n) / 40))
            .map(({ x, y }) => [x + map.left, y + map.top])
            .filter(([x, y]) => boxes.some((b) => x > b.left && x < b.right && y > b.top && y < b.bottom)));
}"""


@pytest.mark.parametrize(
    ("system", "length"),
    [("wreck", "long"), ("pbta", "short"), ("fate", "standard"), ("pirates", "long"), ("ops", "standard")],
)
def test_every_game_fits_a_phone_and_no_arrow_crosses_a_scene(visit, system, length):
    episode = generate(seed=system, system=system, length=length)
    page = visit(episode)
    pairs = {frozenset((scene.id, target)) for scene in episode.scenes for target in scene.exits}
    assert page.locator("#map g path").count() == len(pairs)
    assert page.evaluate(ARROWS_IN_BOXES) == []
    page.set_viewport_size(PHONE)
    page.reload()
    assert page.evaluate(ARROWS_IN_BOXES) == []
    overflows = page.evaluate(f"""() => [...document.querySelectorAll(
        "#map a, .tabs a, .dock a, #handouts button")].map((control) => (control.click(), {OVERFLOW}))""")
    assert set(overflows) == {0}
    assert visit(episode, "handouts/players.html").evaluate(OVERFLOW) == 0


def test_a_phone_reaches_the_tools_from_the_dock(page, visit, episode):
    page.set_viewport_size(PHONE)
    visit(episode).click(".dock >> text=Clock, dice")
    page.click("#clock [data-value='1']")
    assert episode.clock[0].text in page.inner_text("body")
    page.click(".dock >> text=Clues")
    assert episode.revelations[0].text in page.inner_text("body")
    page.click(".dock >> text=Scene")
    assert episode.scenes[0].text in page.inner_text("body")


def test_it_follows_the_system_into_the_dark_until_told_otherwise(screen):
    def is_dark():
        colour = screen.evaluate("getComputedStyle(document.body).backgroundColor")
        return int(colour.removeprefix("rgb(").split(",")[0]) < 128

    assert not is_dark()
    screen.emulate_media(color_scheme="dark")
    assert is_dark()
    screen.click("text=Light / dark")
    screen.reload()
    assert not is_dark()


@pytest.mark.parametrize("name", ["gm-screen.html", "handouts/players.html"])
def test_a_name_that_looks_like_markup_stays_text(visit, episode, name):
    page = visit(edit(episode, {"title": HOSTILE, f"cast.{episode.cast[0].id}.name": HOSTILE}), name)
    assert page.inner_text("h1") == HOSTILE
    assert page.locator("img").count() == 0


def test_the_players_open_a_later_handout_themselves(visit, episode):
    page = visit(episode, "handouts/players.html")
    assert page.is_visible("#handout-1 .paper")
    assert not page.is_visible("#handout-2 .paper")
    page.click("#handout-2 summary")
    assert page.is_visible("#handout-2 .paper")
