import re
from dataclasses import replace
from html import unescape

import pytest

from generator import generate
from generator.episode import Roll
from generator.errors import ColdOpenError
from generator.export import html
from generator.export.style import Style

GAMES = ["wreck", "pbta", "fate", "pirates", "ops"]


def pages(episode):
    return {name: data.decode() for name, data in html.export(episode, Style()).items()}


def words(page):
    return unescape(re.sub(r"<(script|style).*?</\1>|<[^>]+>", "", page, flags=re.DOTALL))


@pytest.fixture(scope="module", params=GAMES)
def episode(request):
    return generate(seed=request.param, system=request.param, length="long")


def test_the_screen_holds_the_whole_episode(episode):
    screen = words(pages(episode)["gm-screen.html"])
    texts = [episode.pitch, episode.truth, episode.choice, episode.clock_rule, episode.command]
    for scene in episode.scenes:
        texts += [scene.log, *scene.read, scene.text, *(item.text for item in scene.notes + scene.leads)]
        texts += [outcome.text for test in scene.tests for outcome in test.outcomes]
    for group in (episode.clues, episode.clock, episode.encounters, episode.off_script, episode.glance):
        texts += [item.text for item in group]
    texts += [text for person in episode.cast for text in (person.want, person.secret, person.yields)]
    texts += [ending.later for ending in episode.endings] + [block.name for block in episode.stat_blocks]
    texts += [tracker.label for tracker in episode.trackers]
    assert [text for text in texts if text not in screen] == []


def test_the_players_page_has_the_handouts_and_no_secrets(episode):
    page = pages(episode)["handouts/players.html"]
    shown = [block.text for handout in episode.handouts for block in handout.blocks]
    shown += [sheet.name for handout in episode.handouts for sheet in handout.sheets]
    assert [text for text in shown if text not in words(page)] == []
    secrets = [episode.truth, *(p.secret for p in episode.cast), *(e.then for e in episode.endings)]
    assert [secret for secret in secrets if secret and secret in unescape(page)] == []


def test_every_link_stays_in_the_page_and_leads_somewhere(episode):
    for page in pages(episode).values():
        ids = re.findall(r' id="([^"]+)"', page)
        assert len(ids) == len(set(ids))
        assert set(re.findall(r'(?:href|src)="([^"]*)"', page)) <= {"data:,", *(f"#{name}" for name in ids)}


def test_a_fight_shows_its_foes_stats(episode):
    screen = pages(episode)["gm-screen.html"]
    for encounter in episode.encounters:
        scene = screen.split(f'id="scene-{episode.scene(encounter.scene).number}"')[1]
        assert not encounter.foes or 'class="stat-block"' in scene.split('class="panel"')[0]


def test_a_pack_can_replace_a_style_sheet():
    episode = replace(generate(seed="1"), templates={"html/handouts.css": ".paper { color: teal }"})
    assert all(".paper { color: teal }" in page for page in pages(episode).values())


def test_dice_that_the_screen_cannot_roll_are_refused_by_name():
    with pytest.raises(ColdOpenError, match="two dice"):
        pages(replace(generate(seed="1"), dice=(Roll("Test", "two dice"),)))
