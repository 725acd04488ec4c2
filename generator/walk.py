"""Visiting every text in an episode, or in any part of one."""

from collections.abc import Callable
from dataclasses import fields, is_dataclass, replace
from functools import cache
from typing import Any, TypeVar

from generator.text import Text

T = TypeVar("T")


@cache
def field_names(kind: Any) -> tuple[str, ...]:
    return tuple(field.name for field in fields(kind)) if is_dataclass(kind) else ()


def texts(value: Any) -> list[Text]:
    found: list[Text] = []
    pending = [value]
    while pending:
        item = pending.pop()
        kind: Any = type(item)
        if kind is Text:
            found.append(item)
        elif kind is tuple or kind is list:
            pending += item
        elif kind is not str:
            pending += [getattr(item, name) for name in field_names(kind)]
    return found


def rewritten(value: T, change: Callable[[Text], Text]) -> T:
    """A copy with every text changed."""
    result: Any = value
    if isinstance(value, Text):
        result = change(value)
    elif isinstance(value, tuple):
        result = tuple(rewritten(item, change) for item in value)
    elif names := field_names(result.__class__):
        result = replace(result, **{name: rewritten(getattr(value, name), change) for name in names})
    return result  # type: ignore[no-any-return]
