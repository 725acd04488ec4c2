"""The GM's booklet and the players' handouts, typeset by Typst from `templates/pdf/`.

The episode goes in as JSON, so nothing in it is ever read as Typst source.
"""

import json
from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass, replace
from itertools import islice
from typing import Any

from generator.episode import Episode
from generator.export.layout import lay_out
from generator.export.pages import TEMPLATES
from generator.export.style import Files, Style
from generator.text import Entity, Text

MOST_CHARACTERS_NAMED = 8


def export(episode: Episode, style: Style) -> Files:
    import typst

    from generator.export.fonts import font_book, lacking

    scenes = {f"scene:{scene.id}" for scene in episode.scenes}
    entities = {
        entity.id: entity for entity in episode.entities if entity.kind == "ship" or entity.id in scenes
    }
    whole = _data(replace(episode, entities=(), tables=(), templates={}, choices={}), entities)
    booklet = _json(episode=whole, map=_data(lay_out(episode), entities), paper=style.paper)
    players = _json(**{key: whole[key] for key in ("title", "setting", "handouts")}, paper=style.paper)

    with font_book(style.fonts) as fonts:
        if missing := list(islice(lacking(booklet, fonts), MOST_CHARACTERS_NAMED + 1)):
            style.warn(_warning(missing))
        folder = TEMPLATES / "pdf"
        compiler = typst.Compiler(root=folder, font_paths=fonts)
        return {
            name: _pdf(compiler.compile(folder / source, sys_inputs={"data": data}))
            for name, source, data in (
                ("gm-booklet.pdf", "booklet.typ", booklet),
                ("handouts/players.pdf", "players.typ", players),
            )
        }


def _pdf(compiled: object) -> bytes:
    assert isinstance(compiled, bytes), "only picture formats come a page at a time"
    return compiled


def _warning(missing: list[str]) -> str:
    names = [f"{c} (U+{ord(c):04X})" if c.isprintable() else f"U+{ord(c):04X}" for c in missing]
    more = " and more" if len(names) > MOST_CHARACTERS_NAMED else ""
    return (
        f"The PDF's fonts lack {', '.join(names[:MOST_CHARACTERS_NAMED])}{more}, which print as boxes. "
        "Add a font file or folder with --font PATH."
    )


def _json(**data: Any) -> str:
    return json.dumps(data, ensure_ascii=False)


def _data(value: Any, entities: Mapping[str, Entity]) -> Any:
    """Plain JSON values. A text that names a ship or a scene becomes a list of spans."""
    if isinstance(value, Text):
        spans = list(_spans(value, entities))
        return spans if any(isinstance(span, dict) for span in spans) else str(value)
    if is_dataclass(value):
        return {field.name: _data(getattr(value, field.name), entities) for field in fields(value)}
    if isinstance(value, dict):
        return {key: _data(item, entities) for key, item in value.items()}
    if isinstance(value, tuple):
        return [_data(item, entities) for item in value]
    return value


def _spans(text: Text, entities: Mapping[str, Entity]) -> Iterator[str | dict[str, str]]:
    for span in text.spans:
        if isinstance(span, str):
            yield span
            continue
        entity = entities.get(span.id) if span.is_name else None
        if entity and entity.kind == "ship" and entity.short and entity.short in span.text:
            before, name, after = span.text.rpartition(
                entity.name if entity.name in span.text else entity.short
            )
            yield from (before, {"kind": "ship", "text": name}, after)
        elif entity and entity.kind == "scene":
            yield {"kind": "scene", "text": span.text, "id": span.id}
        else:
            yield span.text
