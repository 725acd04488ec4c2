"""Expanding Tracery rules into spans, within limits, with nothing left behind afterwards."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from generator.errors import ColdOpenError, unknown
from generator.grammar.english import MODIFIERS, capitalize
from generator.grammar.mentions import BASES, SENTENCE, refer
from generator.grammar.rules import Action, Tag, parse
from generator.text import Entity, Ref, Span, Text

MOST_DRAWS = 10_000
MOST_CHARACTERS = 1_000_000
MOST_DEPTH = 150

# A fact is data and is never parsed. A mapping is a family of facts: `#scene.yard#`.
Fact = Entity | str | int | Mapping[str, Any]
Draw = Callable[[str, Sequence[str]], str]


class Expansion:
    """One use of a grammar. `draw` chooses among a symbol's rules."""

    def __init__(
        self,
        rules: Mapping[str, Sequence[str]],
        draw: Draw,
        facts: Mapping[str, Fact] | None = None,
        prose: bool = False,
    ) -> None:
        self.rules = rules
        self.draw = draw
        self.facts = facts or {}
        self.prose = prose
        self.pushed: dict[str, list[list[str]]] = {}
        self.draws = 0
        self.characters = 0
        self.depth = 0

    def expand(self, rule: str) -> list[Span]:
        spans: list[Span] = []
        for part in parse(rule, self.prose):
            if isinstance(part, str):
                spans.append(self._counted(part))
            elif isinstance(part, Tag):
                spans += self._tag(part)
            else:
                self._act(part)
        return spans

    def _counted(self, text: str) -> str:
        self.characters += len(text)
        if self.characters > MOST_CHARACTERS:
            raise ColdOpenError("This expands past the limit of 1 MB of text.")
        return text

    def _tag(self, tag: Tag) -> list[Span]:
        self.draws += 1
        self.depth += 1
        if self.draws > MOST_DRAWS or self.depth > MOST_DEPTH:
            limit = "10,000 draws" if self.draws > MOST_DRAWS else f"{MOST_DEPTH} rules inside one another"
            raise ColdOpenError(
                f"The rule '{tag.symbol}' goes past the limit of {limit}. "
                "If it calls itself, give it a choice that does not."
            )
        for action in tag.actions:
            self._act(action)
        spans, modifiers = self._symbol(tag.symbol, tag.modifiers)
        for action in tag.actions:
            if action.target and action.rules != ("POP",):
                self._act(Action(action.target, ("POP",)))
        self.depth -= 1
        for modifier in modifiers:
            spans = modify(spans, modifier)
            if "(" in modifier:
                self._counted(Text(*spans))
        return spans

    def _symbol(self, symbol: str, modifiers: tuple[str, ...]) -> tuple[list[Span], tuple[str, ...]]:
        """What a symbol stands for, and the modifiers that are still to be applied to it."""
        if not symbol:
            return [], ()
        if self.pushed.get(symbol):
            return [self._counted(self.draw(symbol, self.pushed[symbol][-1]))], modifiers
        if symbol in self.facts:
            return _fact(symbol, self.facts[symbol], modifiers)
        if self.rules.get(symbol):
            return self.expand(self.draw(symbol, self.rules[symbol])), modifiers
        lowered = symbol[0].lower() + symbol[1:]
        if self.prose and (lowered in self.facts or lowered in self.rules):
            return self._symbol(lowered, (*modifiers, SENTENCE))
        raise unknown("symbol", symbol, [*self.facts, *(s for s in self.rules if s != symbol)])

    def _act(self, action: Action) -> None:
        if action.rules == ("POP",):
            self.pushed[action.target] = self.pushed.get(action.target, [])[:-1]
            return
        self.depth += 1
        if self.depth > MOST_DEPTH:
            raise ColdOpenError(
                f"'{action.target}' goes past the limit of {MOST_DEPTH} rules inside one another."
            )
        values: list[str] = [Text(*self.expand(rule)) for rule in action.rules]
        self.depth -= 1
        if action.target:
            self.pushed.setdefault(action.target, []).append(values)


def _fact(symbol: str, fact: Fact, modifiers: tuple[str, ...]) -> tuple[list[Span], tuple[str, ...]]:
    if isinstance(fact, Entity):
        base, rest = "short", modifiers
        if modifiers and modifiers[0].lower().partition("(")[0] in BASES:
            base = modifiers[0][0].lower() + modifiers[0][1:]
            rest = (*modifiers[1:], SENTENCE) if modifiers[0][0].isupper() else modifiers[1:]
        for modifier in rest:
            if modifier not in MODIFIERS and modifier != SENTENCE:
                raise unknown("modifier", modifier, [*BASES, *MODIFIERS])
        return [refer(fact, (base, *rest))], ()
    if isinstance(fact, str | int):
        return list(fact.spans) if isinstance(fact, Text) else [str(fact)], modifiers
    if not modifiers or modifiers[0] not in fact:
        raise unknown(symbol, modifiers[0] if modifiers else "", fact)
    return _fact(symbol, fact[modifiers[0]], modifiers[1:])


def modify(spans: list[Span], modifier: str) -> list[Span]:
    """Apply a modifier to the end of the text that it belongs on, keeping references whole."""
    if modifier.startswith("replace(") and modifier.count(",") == 1:
        old, new = modifier.removeprefix("replace(").removesuffix(")").split(",")
        text = Text(*spans)
        if text.count(old) * len(new) > MOST_CHARACTERS:
            raise ColdOpenError("This expands past the limit of 1 MB of text.")
        return [text.replace(old, new)]
    if modifier not in MODIFIERS and modifier != SENTENCE:
        raise unknown("modifier", modifier, MODIFIERS)
    merged = list(Text(*spans).spans)
    if modifier in ("a", "capitalize", SENTENCE, "firstS", "ed"):
        return [_modified(span, modifier) for span in merged[:1]] + merged[1:]
    if modifier in ("s", "possessive", "comma"):
        return merged[:-1] + [_modified(span, modifier) for span in merged[-1:]]
    return [_modified(span, modifier) for span in merged]


def _modified(span: Span, modifier: str) -> Span:
    if isinstance(span, str):
        return capitalize(span) if modifier == SENTENCE else MODIFIERS[modifier](span)
    if modifier == SENTENCE and modifier in span.form:
        return span
    if modifier == SENTENCE:
        keeps_case = span.is_name and not span.text.startswith(("the ", "a ", "an ", "scene "))
        return Ref(span.id, (*span.form, modifier), span.text if keeps_case else capitalize(span.text))
    return Ref(span.id, (*span.form, modifier), MODIFIERS[modifier](span.text))
