"""The guarantees, worked out again from the JSON alone, for every plot in every game and length."""

import json
import re
from itertools import product

import networkx as nx
import pytest

from generator import brief, codec, generate
from generator.checks.measure import runs, words_of
from generator.library.settings import load_setting
from generator.library.shelf import built_in
from generator.library.words import SETTINGS, strings
from generator.story.script import load_script, plot_ids
from generator.systems import GAMES
from generator.walk import texts

PLOTS = plot_ids(built_in())
MIDDLES = {"short": 3, "standard": 4, "long": 6}
DEBRIS = re.compile(
    r"#|\{|\}|\(\(|  | [,.;:] |,,|(?<!\.)\.\.(?!\.)|\bNone\b(?![ ,.:;”])|\b(the|a|an) (the|an?)\b(?!-)"
)
OWNED = {
    "pfleet": re.compile(r"P-Fleet|Twinkler|Plingon|Drycoder|Romuclan|Korg\b|halludeck|Lardassian"),
    "starfleet": re.compile(r"Starfleet|phaser|Klingon|tricorder|Ferengi|Vulcan|Borg\b|holodeck|\blatinum"),
    "freeport": re.compile(r"Freeport|Tallian|Karsk\b|Charter House|matter gate|Ansatzi"),
}


def assert_solvable(data, middles):
    scenes = data["scenes"]
    graph = nx.DiGraph([(scene["id"], end) for scene in scenes for end in scene["exits"]])
    first, *middle, last = [scene["id"] for scene in scenes]
    assert len(middle) == middles
    assert all(nx.has_path(graph, first, scene) and nx.has_path(graph, scene, last) for scene in middle)
    letter = {clue["id"]: clue["revelation"] for clue in data["clues"]}
    for revelation in data["revelations"]:
        found = {s["id"] for s in scenes[:-1] if revelation["id"] in map(letter.get, s["clues"])}
        assert len(found) >= 3
        for skipped in middle:
            reached = nx.descendants(graph.subgraph(set(graph) - {skipped}), first) | {first}
            assert last in reached
            assert len(found & reached) >= 2
    assert all(len({lead["text"] for lead in s["leads"] if lead["text"]}) == len(s["exits"]) for s in scenes)
    assert any(scene["ship"] for scene in scenes)
    assert data["encounters"]
    secrets = [data["truth"], *(ending["then"] for ending in data["endings"])]
    assert not [secret for secret in secrets for page in data["handouts"] if secret in page["text"]]


@pytest.mark.parametrize("plot", PLOTS + built_in().ids("finales"))
def test_a_plot_holds_in_every_game_and_length(plot):
    shapes = {}
    can_come = load_script(built_in(), plot).arrival != 12
    for length, system in product(MIDDLES, GAMES):
        inbound = can_come and (len(length) + len(system)) % 2 == 0
        episode = generate(f"{plot} {length}", plot=plot, system=system, length=length, inbound=inbound)
        assert_solvable(json.loads(codec.dumps(episode)), MIDDLES[length])
        assert episode.rolls.inbound == inbound
        shape = [(scene.id, scene.exits, scene.clues) for scene in episode.scenes]
        assert shapes.setdefault(length, shape) == shape
        story = texts((episode.truth, episode.scenes, episode.clues, episode.cast, episode.endings))
        story += texts((episode.glance, episode.clock, episode.off_script, episode.revelations))
        assert [text for text in story if DEBRIS.search(text)] == []
        page = brief(episode)
        body = page.rpartition("\n---\n")[0] + " ".join(handout.text for handout in episode.handouts)
        assert [m[0] for s in OWNED if s != episode.setting and (m := OWNED[s].search(body))] == []
        if length == "standard":
            assert 1600 <= len(words_of(page)) <= 2500


def test_every_premise_has_three_plots_and_every_arrival_all_nine_ideas():
    for arrival in [*range(1, 11), 12]:
        assert len({plot.split("/")[1] for plot in PLOTS if plot.startswith(f"{arrival}-")}) == 9
        for complication in range(1, 5):
            assert sum(plot.startswith(f"{arrival}-{complication}/") for plot in PLOTS) >= 3


def test_no_two_plots_share_much_of_their_truth_and_clues():
    seen = {}
    for plot in PLOTS:
        written = [t for at, t in strings(load_script(built_in(), plot).plot) if {"truth", "clues"} & set(at)]
        own = {run for text in written for run in runs(words_of(text), 5)}
        assert all(len(own & other) <= 0.15 * min(len(own), len(other)) for other in seen.values()), plot
        seen[plot] = own


def test_no_lead_has_someone_call_who_may_be_standing_there():
    calls = re.compile(r"#(\w+)[.\w]*#,? (?:calls|is calling|radios|sends word)")
    for plot in PLOTS:
        script = load_script(built_in(), plot)
        for target in (*script.scenes.values(), script.plot.finale):
            present = {role for scene in script.scenes.values() if scene is not target for role in scene.cast}
            assert present.isdisjoint(calls.findall(" ".join(target.leads))), plot


def test_every_ending_is_ready_for_a_season():
    scripts = [load_script(built_in(), plot) for plot in PLOTS]
    assert [s.id for s in scripts if not all(e.recap and e.matter for e in s.plot.endings)] == []


def test_every_setting_has_the_same_words():
    assert len({frozenset(built_in().lines(f"settings/{s}/lexicon")) for s in SETTINGS}) == 1
    assert len({frozenset(load_setting(built_in(), s).peoples) for s in SETTINGS}) == 1


def test_avoiding_a_tag_never_strands_a_plot():
    for plot in PLOTS:
        script = load_script(built_in(), plot)
        for tag in {tag for scene in script.scenes.values() for tag in scene.content} - script.content:
            assert tag not in generate("1", plot=plot, avoid=[tag], length="short").content
