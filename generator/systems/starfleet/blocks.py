"""Short ways to build the pieces of an episode from plain strings."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from generator.episode import Block, Handout, Note, Section, StatBlock
from generator.library.shelf import Library
from generator.library.source import Model
from generator.text import Text, joined


class Rule(Model):
    """A line of a game's rules summary."""

    id: str
    section: str
    name: str
    text: str


# Sheets repeat the same labels and rules in every episode of a batch.
_plain = lru_cache(maxsize=2048)(Text)


def _text(value: str | int) -> Text:
    return value if isinstance(value, Text) else _plain(str(value))


def note(label: str, text: str | int) -> Note:
    return Note(_text(label), _text(text))


def notes(*pairs: tuple[str, str | int]) -> tuple[Note, ...]:
    """Those with nothing to say are left out."""
    return tuple(note(label, text) for label, text in pairs if text != "")


def table(rows: Iterable[Iterable[str]], caption: str = "") -> Block:
    return Block("table", Text(caption), rows=tuple(tuple(_text(cell) for cell in row) for row in rows))


def listing(items: Iterable[Note], caption: str = "") -> Block:
    return Block("list", Text(caption), tuple(items))


def entry(group: str, name: str, about: str = "", *pairs: tuple[str, str | int]) -> StatBlock:
    return StatBlock(Text(name), group, Text(about), notes=notes(*pairs))


def signed(score: int) -> str:
    return f"{score:+d}".replace("-", "−")


def summary(library: Library, game: str, section: str) -> Section:
    """One section of a game's rules summary."""

    def make() -> Section:
        rules = library.rows(f"games/{game}/rules", Rule)
        return Section(Text(section), (listing(note(r.name, r.text) for r in rules if r.section == section),))

    return library.keep((game, "summary", section), make)


def _line(item: Note) -> str:
    return Text(item.label, ": ", item.text) if item.text.refs else f"{item.label}: {item.text}"


def sheets_handout(title: str, sheets: Sequence[StatBlock]) -> Handout:
    lines = [
        line
        for sheet in sheets
        for line in (sheet.name, sheet.about, *map(_line, (*sheet.stats, *sheet.notes)))
    ]
    return Handout("sheets", Text(title), "sheets", joined(lines, "\n"), sheets=tuple(sheets))
