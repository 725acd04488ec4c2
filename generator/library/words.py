"""Text in the story tables, which may be written differently for each setting."""

import re
from collections.abc import Iterator, Mapping
from typing import Annotated, Any

from pydantic import BaseModel, PlainValidator, WithJsonSchema

SETTINGS = ("pfleet", "starfleet", "freeport")
TAG = re.compile(r"(?<!\\)#([\w-]+)(?:\.([\w-]+))?[^#\s]*#")


class Variants(str):
    """One text for each setting. As a plain string it is all of them, so that a search sees every one."""

    by: Mapping[str, str]


def _words(value: Any) -> str:
    if isinstance(value, str):
        return value.strip()
    if not isinstance(value, dict) or not all(isinstance(text, str) for text in value.values()):
        raise ValueError("this should be text. Put double quotes round it")
    if "any" not in value or not set(value) <= {"any", *SETTINGS}:
        raise ValueError(
            f"text by setting needs 'any', and may have {', '.join(SETTINGS)}. "
            "If this is one text, put double quotes round it"
        )
    variants = Variants(" ".join(value.values()))
    variants.by = value
    return variants


_BY_SETTING = {
    "type": "object",
    "properties": {key: {"type": "string"} for key in ("any", *SETTINGS)},
    "required": ["any"],
    "additionalProperties": False,
}
Words = Annotated[str, PlainValidator(_words), WithJsonSchema({"anyOf": [{"type": "string"}, _BY_SETTING]})]


def in_setting(text: str, setting: str) -> str:
    return text.by.get(setting, text.by["any"]) if isinstance(text, Variants) else text


def strings(value: Any, trail: tuple[str | int, ...] = ()) -> Iterator[tuple[tuple[str | int, ...], str]]:
    """Every string inside a table's data, with the keys that lead to it."""
    if isinstance(value, str):
        yield trail, value
    elif isinstance(value, BaseModel):
        for name, field in type(value).model_fields.items():
            yield from strings(getattr(value, name), (*trail, field.alias or name))
    elif isinstance(value, Mapping | tuple | list):
        for key, item in value.items() if isinstance(value, Mapping) else enumerate(value):
            yield from strings(item, (*trail, key))


def symbols(*values: Any) -> set[str]:
    """What the tags in some data name: `boss` for `#Boss.they#`, and `scene.yard` for `#scene.yard#`."""
    tags = TAG.findall("\n".join([text for _, text in strings(values)]))
    return {f"scene.{part}" if name.lower() == "scene" else name.lower() for name, part in tags}
