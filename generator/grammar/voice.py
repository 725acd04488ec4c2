"""The grammar as an episode uses it: facts bound once, and stock lines drawn without repeats."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from zlib import crc32

from generator.chance.chooser import Chooser
from generator.errors import ColdOpenError
from generator.grammar.expansion import Expansion, Fact, modify
from generator.grammar.mentions import SENTENCE
from generator.library.words import in_setting
from generator.text import Span, Text


@dataclass(frozen=True)
class Voice:
    """Says rules. A draw depends on the seed, the symbol and the scope, so other parts can't move it."""

    rules: Mapping[str, Sequence[str]]
    chooser: Chooser
    facts: Mapping[str, Fact] = field(default_factory=dict)
    scope: str = ""
    source: str = ""  # the file to name in an error
    said: dict[str, set[int]] = field(default_factory=dict)
    setting: str = ""  # chooses among texts that are written for each setting

    def at(self, scope: str, /, **facts: Fact) -> "Voice":
        """The same voice for one part of the episode, such as a scene, with more facts bound."""
        known = {**self.facts, **facts}
        return Voice(self.rules, self.chooser, known, scope, self.source, self.said, self.setting)

    def reading(self, source: str) -> "Voice":
        return replace(self, source=source)

    def say(self, rule: str, /, **facts: Fact) -> Text:
        """A sentence or a heading: a tag at its start takes a capital."""
        rule = in_setting(rule, self.setting)
        spans = self._expand(rule, facts)
        if rule.startswith("#"):
            spans = modify(spans, SENTENCE)
        elif rule.startswith("“#"):
            spans = spans[:1] + modify(spans[1:], SENTENCE)
        return Text(*spans)

    def phrase(self, rule: str, /, **facts: Fact) -> Text:
        """Words to stand inside another sentence."""
        return Text(*self._expand(in_setting(rule, self.setting), facts))

    def _expand(self, rule: str, facts: Mapping[str, Fact]) -> list[Span]:
        if "#" not in rule and "\\" not in rule:
            return [rule]
        known = {**self.facts, **facts} if facts else self.facts
        try:
            return Expansion(self.rules, self._draw, known, prose=True).expand(rule)
        except ColdOpenError as error:
            raise ColdOpenError(f"{self.source or 'tables'}: in '{rule[:60]}': {error}") from error

    def _draw(self, symbol: str, rules: Sequence[str]) -> str:
        if len(rules) == 1:
            return rules[0]
        said = self.said.setdefault(symbol, set())
        if len(said) >= len(rules):
            said.clear()
        position = self.chooser.position + crc32(self.scope.encode("utf-8", "replace"))
        index = next(i for i in self.chooser.turn(f"line/{symbol}", len(rules), position) if i not in said)
        said.add(index)
        return rules[index]
