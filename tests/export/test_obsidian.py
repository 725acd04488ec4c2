import json
import re
from dataclasses import replace
from html import unescape
from itertools import combinations

import pytest
import yaml
from markdown_it import MarkdownIt

from generator import edit, generate
from generator.export.obsidian import export
from generator.export.style import Style
from generator.export.vault import note_name

HOSTILE = "<img src=x onerror=alert(1)> #strong[x] | ]]"
LINK = re.compile(r"\[\[([^\[\]|#\\]+)(?:#\w+)?(?:\\?\|[^\[\]|]+)?\]\]")
MARKDOWN = MarkdownIt("commonmark").enable("table")


def vault(episode):
    return {path.removeprefix("obsidian/"): data.decode() for path, data in export(episode, Style()).items()}


def canvas(files):
    [text] = (text for path, text in files.items() if path.endswith(".canvas"))
    return json.loads(text)


def shown(note):
    """The words that a reader sees."""
    note = LINK.sub(lambda link: link[0][2:-2].split("|")[-1], note)
    return unescape(re.sub("<[^>]+>", "", MARKDOWN.render(note)))


def check_links(files):
    texts = [text for path, text in files.items() if path.endswith(".md")]
    texts += [node["text"] for node in canvas(files)["nodes"]]
    targets = {target for text in texts for target in LINK.findall(text)}
    assert targets == {path.removesuffix(".md") for path in files}
    assert not any("[[" in LINK.sub("", text) for text in texts)


@pytest.fixture(scope="module", params=["wreck", "pbta", "fate", "pirates", "ops"])
def episode(request):
    return generate(seed=f"{request.param}/2", system=request.param, length="long")


def test_every_link_finds_a_note_and_every_note_is_linked(episode):
    files = vault(episode)
    check_links(files)
    assert len({path.split("/")[0] for path in files}) == 1
    for folder, things in (
        ("Scenes", episode.scenes),
        ("People", episode.cast),
        ("Handouts", episode.handouts),
    ):
        assert sum(f"/{folder}/" in path for path in files) == len(things)


def test_each_scene_note_can_run_its_scene(episode):
    notes = [shown(text) for path, text in vault(episode).items() if "/Scenes/" in path]
    for scene, note in zip(episode.scenes, notes, strict=True):
        parts = [*episode.clues_in(scene), *scene.leads, *scene.notes]
        parts += [outcome for test in scene.tests for outcome in test.outcomes]
        for text in [*scene.read, scene.text, *(part.text for part in parts)]:
            assert text in note


def test_handouts_hold_no_secret_and_link_to_none(episode):
    handouts = "".join(text for path, text in vault(episode).items() if "/Handouts/" in path)
    assert "[[" not in handouts
    assert not any(secret in shown(handouts) for secret in [episode.truth, *(p.secret for p in episode.cast)])


def test_the_canvas_is_the_scene_graph_in_json_canvas_form(episode):
    nodes, edges = canvas(vault(episode)).values()
    scenes = {node["id"]: scene.id for node, scene in zip(nodes, episode.scenes, strict=True)}
    assert len({item["id"] for item in nodes + edges}) == len(nodes + edges)
    for node in nodes:
        assert node["type"] == "text"
        assert all(type(node[key]) is int for key in ("x", "y", "width", "height"))
    for a, b in combinations(nodes, 2):
        assert abs(a["x"] - b["x"]) > a["width"] or abs(a["y"] - b["y"]) > a["height"]

    drawn = set()
    for edge in edges:
        assert {edge["fromSide"], edge["toSide"]} in ({"left", "right"}, {"top", "bottom"})
        start, end = scenes[edge["fromNode"]], scenes[edge["toNode"]]
        drawn |= {(start, end), (end, start)} if edge["fromEnd"] == "arrow" else {(start, end)}
    assert drawn == {(scene.id, target) for scene in episode.scenes for target in scene.exits}


def test_markup_in_a_name_stays_text_in_notes_links_and_paths(episode):
    files = vault(edit(episode, {"title": HOSTILE, f"cast.{episode.cast[0].id}.name": HOSTILE}))
    check_links(files)
    assert not re.search(r'[<>:"\\|?*#^%\[\]]', "".join(files))
    assert "<img" not in "".join(files.values())
    notes = [text for path, text in files.items() if path.endswith(".md")]
    assert all(yaml.safe_load(note.split("---\n")[1])["tags"] for note in notes)
    assert shown(notes[0]).count(HOSTILE) >= 2


def test_people_whose_names_make_one_file_name_keep_a_note_each(episode):
    cast = tuple(replace(person, name="?" * count) for count, person in enumerate(episode.cast, 1))
    files = vault(replace(episode, cast=cast))
    assert sum("/People/" in path for path in files) == len(cast)
    check_links(files)


@pytest.mark.parametrize(
    ("title", "name"), [("Zoë’s 日", "Zoë’s 日"), ("../a: b?", "a b"), ("CON", "CON Note"), ("...", "Note")]
)
def test_note_names_keep_their_letters_and_suit_every_system(title, name):
    assert note_name(title, "Note") == name
