"""Finished prose that remembers which of its words are names, pronouns and agreeing verbs."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, Self

EntityKind = Literal["person", "place", "ship", "scene"]


@dataclass(frozen=True, slots=True)
class Entity:
    """Something that prose can refer to, and that a GM can rename."""

    id: str
    kind: EntityKind
    name: str  # Odile Varga; for a scene, "scene 4"
    short: str  # Varga
    title: str = ""  # Admiral; for a ship, its prefix
    pronouns: str = "it/its"


class Ref(NamedTuple):
    """Words that stand for an entity. `form` is the recipe that made `text`, so it can be made again."""

    id: str  # an entity's id; a scene's is "scene:" and the scene's id
    form: tuple[str, ...]  # a base (short, full, formal, they, them, their…), then modifiers
    text: str

    @property
    def is_name(self) -> bool:
        """False for a pronoun or a verb, which no format should link or italicise."""
        return self.form[0] in ("short", "name", "formal", "full")


Span = str | Ref


class Text(str):
    """A plain string, never markup, that also knows its spans."""

    __slots__ = ("spans",)
    spans: tuple[Span, ...]

    def __new__(cls, *parts: Span) -> Self:
        """Join strings, references and other texts, keeping every reference."""
        if len(parts) == 1 and type(only := parts[0]) is str:
            text = str.__new__(cls, only)
            text.spans = parts if only else ()
            return text
        spans: list[Span] = []
        plain = literal = ""
        for part in parts:
            for span in part.spans if type(part) is Text else (part,):
                if isinstance(span, str):
                    literal += span
                else:
                    spans += (literal, span) if literal else (span,)
                    plain += literal + span.text
                    literal = ""
        if literal:
            spans.append(literal)
        text = str.__new__(cls, plain + literal)
        text.spans = tuple(spans)
        return text

    def __getnewargs__(self) -> tuple[Span, ...]:  # type: ignore[override]
        return self.spans

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> Any:
        """When an episode is loaded, any string will do, and a text keeps its spans."""
        from pydantic_core import core_schema

        return core_schema.no_info_wrap_validator_function(
            lambda value, check: value if isinstance(value, cls) else cls(check(value)),
            core_schema.str_schema(),
        )

    @property
    def refs(self) -> list[Ref]:
        return [span for span in self.spans if isinstance(span, Ref)]


BLANK = Text()


def joined(parts: Iterable[str], separator: str = " ") -> Text:
    """Like `str.join`, but keeping references and passing over empty parts."""
    return Text(*[span for part in parts if part for span in (separator, part)][1:])


def listed(parts: Iterable[str], conjunction: str = "and") -> Text:
    """'A', 'A and B', 'A, B and C'."""
    items = list(parts)
    return joined([joined(items[:-1], ", "), *items[-1:]], f" {conjunction} ")
