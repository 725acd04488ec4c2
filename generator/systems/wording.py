"""Notes, stats and tables made from a game's `labels` and `lines`."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from generator.episode import Block, Handout, Note, Section, StatBlock
from generator.grammar.expansion import Fact
from generator.grammar.voice import Voice
from generator.systems.blocks import NONE, as_text, labels, sheets_handout
from generator.systems.protocol import Kit, SceneSketch, Sketch, Threat
from generator.text import BLANK, Text


@dataclass(frozen=True)
class Wording:
    """A key names a label in `games/ID/labels`, and the line of the same name in `games/ID/lines`."""

    voice: Voice
    labels: Mapping[str, Text]

    @classmethod
    def of(cls, kit: Kit, system: str) -> "Wording":
        return cls(kit.voice.reading(f"games/{system}"), labels(kit.library, system))

    def at(self, scope: str, /, **facts: Fact) -> "Wording":
        return Wording(self.voice.at(scope, **facts), self.labels)

    def line(self, key: str, /, **facts: Fact) -> Text:
        rules = self.voice.rules.get(key, ())
        if len(rules) == 1 and "#" not in rules[0] and "\\" not in rules[0]:
            return as_text(rules[0])
        return self.voice.say(f"#{key}#", **facts)

    def phrase(self, key: str, /, **facts: Fact) -> Text:
        return self.voice.phrase(f"#{key}#", **facts)

    def note(self, key: str, /, **facts: Fact) -> Note:
        return Note(self.labels[key], self.line(key, **facts))

    def stats(self, **values: str | int) -> tuple[Note, ...]:
        """Every value, with a dash for an empty one, so that blocks can share a table."""
        return tuple(Note(self.labels[key], as_text(value) or Text(NONE)) for key, value in values.items())

    def notes(self, **values: str) -> tuple[Note, ...]:
        """Only the values that say something."""
        return tuple(Note(self.labels[key], as_text(value)) for key, value in values.items() if value)

    def table(self, columns: str, rows: Iterable[Sequence[str | int]], caption: Text = BLANK) -> Block:
        """`columns` is label keys, with spaces between."""
        header = tuple(self.labels[key] for key in columns.split())
        body = (tuple(as_text(cell) or Text(NONE) for cell in row) for row in rows)
        return Block("table", caption, rows=(header, *body))

    def rules(self, title: str, keys: str, /, **facts: Fact) -> Section:
        """A list of labelled lines. `keys` has spaces between."""
        items = tuple(self.note(key, **facts) for key in keys.split())
        return Section(self.labels[title], (Block("list", items=items),))

    def trouble(self, sketch: Sketch) -> list[Section]:
        """The scenes' small prices and twists as a table, if there are any."""
        scenes = [scene for scene in sketch.scenes if scene.cost or scene.twist]
        rows = [(self.voice.say("#scene#", scene=s.ref), s.cost, s.twist) for s in scenes]
        table = self.table("scene narrow twist", rows, self.line("trouble_caption"))
        return [Section(self.labels["trouble"], (table,))] if rows else []

    def handout(self, kind: str, sheets: Sequence[StatBlock], *blocks: Block) -> Handout:
        """Sheets or cards, titled by the label `kind`."""
        return sheets_handout(self.labels[kind], sheets, *blocks, kind=kind)

    def threats(self, sketch: Sketch) -> Iterator[tuple["Wording", SceneSketch, Threat, Text]]:
        """Each fight's wording, scene and threat, and a name for its stat block that no other has."""
        names: list[Text] = []
        for scene in sketch.scenes:
            if threat := scene.threat:
                here = self.at(scene.id, who=threat.who, scene=scene.ref)
                name = here.voice.say("#who#")
                names.append(here.line("foe_again") if name in names else name)
                yield here, scene, threat, names[-1]

    def rule_entries(self, **facts: Fact) -> list[StatBlock]:
        """Every `rule_` line, to look up."""
        rules = [self.note(key, **facts) for key in self.labels if key.startswith("rule_")]
        return [StatBlock(rule.label, str(self.labels["rules"]), rule.text) for rule in rules]
