"""What an episode's Obsidian notes are called, and how they link to one another."""

import re
import unicodedata

from generator.episode import Episode
from generator.export.filenames import RESERVED_ON_WINDOWS
from generator.export.markup import escape
from generator.text import Span, Text

MOST_LETTERS = 40
SAFE_ALIAS = re.compile(r"(?:[^\W_]|[ ,.'’“”?!()-])+")


class Markdown(str):
    """Already escaped."""


def note_name(title: str, fallback: str) -> str:
    """A name that is safe in a link and on every file system, and still reads as the title."""
    kept = (c if unicodedata.category(c)[0] in "LMN" or c in ",'’-" else " " for c in title)
    name = " ".join("".join(kept).split())[:MOST_LETTERS].strip(" ,-") or fallback
    name = unicodedata.normalize("NFC", name)
    return f"{name} {fallback}" if RESERVED_ON_WINDOWS.fullmatch(name.lower()) else name


class Vault:
    """Paths have no extension. They begin with the episode's folder, so episodes can share a vault."""

    def __init__(self, episode: Episode) -> None:
        title = note_name(episode.title, "Episode")
        self.folder = f"{title} ({note_name(episode.seed, 'seed')})"
        self._taken: set[str] = set()
        self.map = f"{self.folder}/Scene map.canvas"
        self.reference = self._claim("Reference")
        self.tables = self._claim("Episode tables")
        self.home = self._claim(title)
        self.scenes = {
            scene.id: self._claim(f"Scenes/{scene.number} {note_name(scene.title, 'Scene')}")
            for scene in episode.scenes
        }
        self.people = {p.id: self._claim(f"People/{note_name(p.name, 'Person')}") for p in episode.cast}
        self.handouts = {
            handout.id: self._claim(f"Handouts/Handout {number} {note_name(handout.title, 'page')}")
            for number, handout in enumerate(episode.handouts, 1)
        }
        self._notes = self.people | {f"scene:{scene}": path for scene, path in self.scenes.items()}

    def _claim(self, name: str) -> str:
        path, copies = f"{self.folder}/{name}", 1
        while path.casefold() in self._taken:
            copies += 1
            path = f"{self.folder}/{name} {copies}"
        self._taken.add(path.casefold())
        return path

    def link(self, path: str, words: object, in_table: bool = False) -> Markdown:
        """Nothing can be escaped inside a link, so words that would need it stand beside one."""
        bar = "\\|" if in_table else "|"
        if SAFE_ALIAS.fullmatch(str(words)):
            return Markdown(f"[[{path}{bar}{words}]]")
        return Markdown(f"{escape(str(words))} [[{path}{bar}→]]")

    def prose(self, text: Text, in_table: bool = False) -> Markdown:
        """Each person and scene is linked where the text first names it."""
        linked: set[str] = set()

        def written(span: Span) -> str:
            if isinstance(span, str):
                return escape(span)
            if span.is_name and span.id in self._notes and span.id not in linked:
                linked.add(span.id)
                return self.link(self._notes[span.id], span.text, in_table)
            return escape(span.text)

        # An exclamation mark before a link would embed the whole note.
        return Markdown("".join(map(written, text.spans)).replace("![[", "\\![["))
