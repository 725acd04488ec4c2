"""The brief and the handouts, in Markdown."""

import re
from collections.abc import Mapping
from typing import Any

from generator.episode import Episode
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


def page(name: str, overrides: Mapping[str, str], /, **values: Any) -> str:
    """One of the templates in `markdown/`, filled in."""
    return re.sub(r"\n{3,}", "\n\n", PAGES.render(f"markdown/{name}", overrides, **values)).strip() + "\n"


def brief(episode: Episode) -> str:
    """The GM's brief."""
    numbers = {scene.id: scene.number for scene in episode.scenes}
    return page("brief.md.j2", episode.templates, episode=episode, number=numbers)


def export(episode: Episode, style: Style) -> Files:
    files = {"brief.md": brief(episode).encode()}
    for number, handout in enumerate(episode.handouts, 1):
        name = f"handouts/{number}-{slug(handout.id, 'handout')}.md"
        files[name] = page("handout.md.j2", episode.templates, episode=episode, handout=handout).encode()
    return files
