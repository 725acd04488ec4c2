"""A folder to drop into an Obsidian vault: linked notes, and the scene map as a JSON Canvas 1.0 file."""

import json
import re
from typing import Any

from generator.episode import Episode, Scene
from generator.export.layout import Layout, Route, lay_out
from generator.export.markup import escape
from generator.export.pages import Pages
from generator.export.style import Files, Style
from generator.export.vault import Markdown, Vault
from generator.text import Text

CARD_WIDTH, CARD_HEIGHT = 340, 220
COLUMN_STEP, ROW_STEP = 500, 320
COLOURS = {"opening": "4", "finale": "6", "fight": "1", "ship": "5", "closed": "1", "taxed": "2"}  # presets

PAGES = Pages(
    filters={"stopped": lambda text: Text(text, "" if re.search("(^|[.!?:…][”’]?)$", text) else ".")},
    finalize=lambda value: value if isinstance(value, Markdown) else escape(str(value)),
)


def export(episode: Episode, style: Style) -> Files:
    vault = Vault(episode)

    def note(template: str, **values: Any) -> str:
        page = PAGES.render(
            f"obsidian/{template}.md.j2",
            episode.templates,
            episode=episode,
            vault=vault,
            link=vault.link,
            prose=vault.prose,
            home=Markdown(json.dumps(f"[[{vault.home}]]", ensure_ascii=False)),
            **values,
        )
        return re.sub(r"\n{3,}", "\n\n", page).strip() + "\n"

    notes = {
        vault.home: note("episode"),
        vault.reference: note("reference"),
        vault.tables: note("tables"),
        **{vault.scenes[scene.id]: note("scene", scene=scene) for scene in episode.scenes},
        **{vault.people[person.id]: note("person", person=person) for person in episode.cast},
        **{vault.handouts[handout.id]: note("handout", handout=handout) for handout in episode.handouts},
    }
    layout = lay_out(episode)
    canvas = {
        "nodes": [_node(scene, layout, note("card", scene=scene)) for scene in episode.scenes],
        "edges": [_edge(episode, route, layout) for route in layout.routes],
    }
    files = {f"{path}.md": page for path, page in notes.items()}
    files[vault.map] = json.dumps(canvas, ensure_ascii=False, indent="\t") + "\n"
    return {f"obsidian/{path}": page.encode() for path, page in files.items()}


def _node(scene: Scene, layout: Layout, text: str) -> dict[str, str | int]:
    """A text card with a link. A file card needs a path from the vault's root, which can't be known here."""
    column, row = layout.places[scene.id]
    return {
        "id": f"scene-{scene.number}",
        "type": "text",
        "text": text,
        "x": column * COLUMN_STEP,
        "y": round(row * ROW_STEP),
        "width": CARD_WIDTH,
        "height": CARD_HEIGHT,
        **({"color": COLOURS[scene.kind]} if scene.kind in COLOURS else {}),
    }


def _edge(episode: Episode, route: Route, layout: Layout) -> dict[str, str]:
    start, end = episode.scene(route.start), episode.scene(route.end)
    here, there = layout.places[start.id], layout.places[end.id]
    if here.column == there.column:
        sides = ("bottom", "top") if here.row < there.row else ("top", "bottom")
    else:
        sides = ("right", "left") if here.column < there.column else ("left", "right")
    tolls = [lead.toll for a, b in ((start, end), (end, start)) for lead in a.leads if lead.to == b.id]
    toll = next(filter(None, tolls), "")
    return {
        "id": f"exit-{start.number}-{end.number}",
        "fromNode": f"scene-{start.number}",
        "fromSide": sides[0],
        "fromEnd": "arrow" if route.both_ways else "none",
        "toNode": f"scene-{end.number}",
        "toSide": sides[1],
        "toEnd": "arrow",
        **({"label": toll, "color": COLOURS[toll]} if toll else {}),
    }
