"""The brief and the handouts, in Markdown."""

import re
from collections.abc import Iterable
from typing import Any

from generator.episode import Episode, StatBlock
from generator.export.filenames import slug
from generator.export.markup import escape, mermaid_label
from generator.export.pages import Pages
from generator.export.style import Files, Style


class Markup(str):
    """Already Markdown, so not to be escaped again."""


def _finalize(value: Any) -> Any:
    return escape(value) if isinstance(value, str) and not isinstance(value, Markup) else value


def _code(text: str) -> Markup:
    fence = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    return Markup(f"{fence} {text} {fence}" if "`" in text else f"`{text}`")


PAGES = Pages(
    {"mermaid": lambda text: Markup(mermaid_label(text)), "code": _code, "markup": Markup}, _finalize
)


def brief(episode: Episode) -> str:
    return _render("brief.md.j2", episode)


def index(seed: str, entries: Iterable[object]) -> str:
    """A batch's contents. Each entry has a number, a title, a pitch and a link."""
    return PAGES.render("markdown/index.md.j2", {}, seed=seed, entries=entries)


def sheets(blocks: Iterable[StatBlock]) -> str:
    return _tidy(PAGES.render("markdown/sheets.md.j2", {}, sheets=blocks))


def export(episode: Episode, style: Style) -> Files:
    files = {"brief.md": brief(episode).encode()}
    for number, handout in enumerate(episode.handouts, 1):
        name = f"handouts/{number}-{slug(handout.id, 'handout')}.md"
        files[name] = _render("handout.md.j2", episode, handout=handout).encode()
    return files


def _render(name: str, episode: Episode, **values: Any) -> str:
    numbers = {scene.id: scene.number for scene in episode.scenes}
    return _tidy(
        PAGES.render(f"markdown/{name}", episode.templates, episode=episode, number=numbers, **values)
    )


def _tidy(page: str) -> str:
    return re.sub(r"\n{3,}", "\n\n", page).strip() + "\n"
