"""Foundry VTT: two journals and the episode tables, a document a file, in the shape of version 12."""

import json
import re
from collections.abc import Iterator
from hashlib import sha256
from typing import Any

from markupsafe import Markup, escape

from generator.episode import Episode, RollTable
from generator.export.filenames import slug
from generator.export.hypertext import Prose, stop
from generator.export.pages import Pages
from generator.export.style import Files, Style

Document = dict[str, Any]
Page = tuple[str, str, str]  # key, name, HTML

CORE_VERSION = "12.331"  # later versions migrate a document that says which one it was written for
HTML_FORMAT = 1
SORT_STEP = 100_000  # Foundry's own spacing, which leaves room to drag a page between two others

# Foundry finds [[rolls]], @Links[…] and addresses in text after decoding it, so escaping cannot stop
# them. An invisible word joiner does.
ENRICHED = re.compile(r"\[(?=\[)|\[$|@(?=\w*(?:\[|$))|:(?=//)")
WORD_JOINER = "\u2060"


def export(episode: Episode, style: Style) -> Files:
    documents = {
        "gm-journal": _journal(f"{episode.title} (GM)", _gm_pages(episode)),
        "players-journal": _journal(f"{episode.title} (players)", _player_pages(episode)),
    }
    documents |= {f"tables/{slug(table.id, 'table')}": _roll_table(table) for table in episode.tables}
    return {
        f"foundry/{name}.json": (json.dumps(document, ensure_ascii=False, indent=2) + "\n").encode()
        for name, document in documents.items()
    }


def _inert(text: str) -> Markup:
    return escape(ENRICHED.sub(rf"\g<0>{WORD_JOINER}", text))


def _finalize(value: object) -> object:
    return _inert(value) if isinstance(value, str) and not isinstance(value, Markup) else value


PAGES = Pages({"stop": stop}, finalize=_finalize, autoescape=True)


def _id(key: str) -> str:
    """An embedded document's id need only differ from its siblings'."""
    return sha256(key.encode()).hexdigest()[:16]


def _link(target: str, words: str) -> Markup:
    """A link to another page of the same journal, which holds whatever id the journal is given."""
    if target.startswith("person-") or re.search(r"[{}]", words):
        return _inert(words)
    return Markup("@UUID[.{}]{{{}}}").format(_id(target), _inert(words))


def _render(episode: Episode, template: str, prose: Prose, **values: object) -> str:
    name = f"foundry/{template}.html.j2"
    return PAGES.render(name, episode.templates, episode=episode, prose=prose, link=_link, **values).strip()


def _gm_pages(episode: Episode) -> Iterator[Page]:
    prose = Prose(episode, _link, _inert)
    yield "glance", "At a glance", _render(episode, "glance", prose)
    yield "cast", "Cast", _render(episode, "cast", prose)
    for scene in episode.scenes:
        content = _render(episode, "scene", prose, scene=scene)
        yield f"scene-{scene.number}", f"{scene.number}. {scene.title}", content
    yield "off-script", "If they go off script", _render(episode, "off-script", prose)
    yield "appendix", "Appendix", _render(episode, "appendix", prose)
    yield from _player_pages(episode)


def _player_pages(episode: Episode) -> Iterator[Page]:
    prose = Prose(episode, plain=_inert)
    for number, handout in enumerate(episode.handouts, 1):
        content = _render(episode, "handout", prose, handout=handout)
        yield f"handout-{number}", f"Handout {number}: {handout.title}", content


def _journal(name: str, pages: Iterator[Page]) -> Document:
    return {
        "name": name,
        "pages": [
            {
                "_id": _id(key),
                "name": title,
                "type": "text",
                "title": {"show": True, "level": 1},
                "text": {"format": HTML_FORMAT, "content": content},
                "sort": position * SORT_STEP,
            }
            for position, (key, title, content) in enumerate(pages, 1)
        ],
        "_stats": {"coreVersion": CORE_VERSION},
    }


def _roll_table(table: RollTable) -> Document:
    return {
        "name": table.name,
        "formula": _formula(table.dice),
        "replacement": True,
        "displayRoll": True,
        "results": [
            {
                "_id": _id(f"row-{number}"),
                "type": "text",
                "text": str(_inert(row.text)),
                "weight": row.high - row.low + 1,
                "range": [row.low, row.high],
                "drawn": False,
            }
            for number, row in enumerate(table.rows)
        ],
        "_stats": {"coreVersion": CORE_VERSION},
    }


def _formula(dice: str) -> str:
    """Foundry would roll d66 as one die of 66 sides, and knows no d%."""
    formula = re.sub(r"^d", "1d", dice.lower()).replace("d%", "d100")
    if digits := re.fullmatch(r"1d(6{2,3})", formula):
        places = reversed(range(len(digits[1])))
        return " + ".join(f"1d6 * {10**place}" if place else "1d6" for place in places)
    return formula
