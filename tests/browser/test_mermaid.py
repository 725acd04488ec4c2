"""The brief's map, as Mermaid itself reads it."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from generator import generate
from generator.export.markdown import brief
from generator.text import Text

MERMAID = Path(__file__).parents[2] / "node_modules/mermaid/dist/mermaid.min.js"

DRAW = """async (source) => {
    document.body.innerHTML = (await mermaid.render("map", source)).svg;
    return {
        labels: [...document.querySelectorAll(".node")].map((node) => node.textContent),
        markup: document.querySelectorAll(".node :is(img, a, b, em, strong, code, math)").length,
    };
}"""


@pytest.fixture(scope="module")
def mermaid(shared_context):
    if not MERMAID.exists():
        pytest.skip("Mermaid is not installed: npm install --no-save --no-package-lock mermaid@11")
    page = shared_context.new_page()
    page.add_script_tag(path=MERMAID)
    yield page
    page.close()


def map_of(episode):
    (source,) = re.findall(r"^```mermaid\n(.*?)^```$", brief(episode), re.MULTILINE | re.DOTALL)
    return source


@pytest.mark.parametrize("length", ["short", "standard", "long"])
def test_the_map_parses_and_has_every_exit(mermaid, length):
    for seed in "123":
        episode = generate(seed=seed, length=length)
        edges = mermaid.evaluate(
            """async (source) => {
                await mermaid.parse(source);
                const { db } = await mermaid.mermaidAPI.getDiagramFromText(source);
                const number = (id) => parseInt(db.getVertices().get(id).text);
                return db.getEdges().map((edge) => [number(edge.start), number(edge.end), edge.type]);
            }""",
            map_of(episode),
        )
        drawn = {(a, b) for a, b, _ in edges} | {(b, a) for a, b, kind in edges if "double" in kind}
        assert drawn == {(s.number, episode.scene(to).number) for s in episode.scenes for to in s.exits}


def test_a_broken_map_does_not_parse(mermaid):
    assert not mermaid.evaluate("""mermaid.parse('flowchart LR\\n a["x"] --> ]', { suppressErrors: true })""")


def test_titles_that_look_like_markup_are_drawn_as_text(mermaid, episode):
    titles = [
        "<img src=x onerror=alert(1)> #strong[x] | ]]",
        'a"] --> x["b',
        "`**bold**` _it_ ```",
        "%%{init: {}}%% end; #35; &amp;",
        "Zoë 船 \\ (a) {b}",
        "<b>Tea</b> & [cake](x)",
    ]
    scenes = tuple(replace(s, title=Text(title)) for s, title in zip(episode.scenes, titles, strict=True))
    drawn = mermaid.evaluate(DRAW, map_of(replace(episode, scenes=scenes)))
    assert drawn["markup"] == 0
    assert all(title in label for title, label in zip(titles, sorted(drawn["labels"]), strict=True))
