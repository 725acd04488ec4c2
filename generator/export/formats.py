"""The formats by name. Each is a module with an `export`, imported only when it is asked for."""

from collections.abc import Iterable
from importlib import import_module

from generator.episode import Episode
from generator.errors import unknown
from generator.export.style import Files, Style

MODULES = {"md": "markdown", "html": "html", "pdf": "pdf", "foundry": "foundry", "obsidian": "obsidian"}
DEFAULT_FORMATS = ("md",)
FRONT_PAGES = {"md": "brief.md", "html": "gm-screen.html", "pdf": "gm-booklet.pdf"}


def parse_formats(typed: str | Iterable[str]) -> tuple[str, ...]:
    """'md, HTML' or a list of such, as known names without repeats."""
    words = (typed if isinstance(typed, str) else ",".join(typed)).lower().replace(",", " ").split()
    for word in words or [""]:
        if word not in MODULES:
            raise unknown("format", word, MODULES)
    return tuple(dict.fromkeys(words))


def export(episode: Episode, formats: Iterable[str], style: Style) -> Files:
    files: Files = {}
    for name in formats:
        files |= import_module(f"generator.export.{MODULES[name]}").export(episode, style)
    return files
