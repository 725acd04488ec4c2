"""Short ways to build the pieces of an episode from plain strings."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from generator.episode import Block, Handout, Note, Section, StatBlock
from generator.library.shelf import Library
from generator.library.source import Model
from generator.text import Text, joined

NONE = "–"


class Rule(Model):
    """A line of a game's rules summary."""

    id: str
    section: str
    name: str
    text: str


# Sheets repeat the same labels and rules in every episode of a batch.
_plain = lru_cache(maxsize=2048)(Text)


def as_text(value: str | int) -> Text:
    return value if isinstance(value, Text) else _plain(str(value))


def labels(library: Library, game: str) -> Mapping[str, Text]:
    """A game's printed headings and labels, by key."""
    name = f"games/{game}/labels"
    return library.keep(name, lambda: {key: Text(text) for key, text in library.mapping(name, str).items()})


def note(label: str, text: str | int) -> Note:
    return Note(as_text(label), as_text(text))


def notes(*pairs: tuple[str, str | int]) -> tuple[Note, ...]:
    """Those with nothing to say are left out."""
    return tuple(note(label, text) for label, text in pairs if text != "")


def table(rows: Iterable[Iterable[str]], caption: str = "") -> Block:
    return Block("table", Text(caption), rows=tuple(tuple(as_text(cell) for cell in row) for row in rows))


def listing(items: Iterable[Note], caption: str = "") -> Block:
    return Block("list", Text(caption), tuple(items))


def entry(group: str, name: str, about: str = "", *pairs: tuple[str, str | int]) -> StatBlock:
    return StatBlock(Text(name), str(group), Text(about), notes=notes(*pairs))


def signed(score: int) -> str:
    return f"{score:+d}".replace("-", "−")


def summary(library: Library, game: str, section: str) -> Section:
    """One section of a game's rules summary. `section` is the key of its label."""

    def make() -> Section:
        rules = library.rows(f"games/{game}/rules", Rule)
        items = listing(note(r.name, r.text) for r in rules if r.section == section)
        return Section(labels(library, game)[section], (items,))

    return library.keep((game, "summary", section), make)


def _line(item: Note, gap: str = ": ") -> str:
    label = f"{item.label}{gap}" if item.label else ""
    return Text(label, item.text) if item.text.refs else f"{label}{item.text}"


def _written(sheet: StatBlock) -> Text:
    stats = joined([_line(stat, " ") for stat in sheet.stats], ", ")
    return joined([sheet.name, sheet.about, stats, *map(_line, sheet.notes)], "\n")


def sheets_handout(title: str, sheets: Sequence[StatBlock], *blocks: Block, kind: str = "sheets") -> Handout:
    """Sheets or cards, after any reminders in `blocks`."""
    lead = joined([line for block in blocks for line in (block.text, *map(_line, block.items))], "\n")
    text = joined([lead, *map(_written, sheets)], "\n\n")
    return Handout(kind, as_text(title), kind, text, blocks=blocks, sheets=tuple(sheets))
