"""An episode as JSON and back.

A text is stored as a plain string. If it refers to anything, `KEY_spans` stands beside it: a list of literal
strings and `{"ref", "form", "text"}` objects. Where someone has edited the string alone, the string wins.
"""

import json
from collections.abc import Mapping
from functools import cache
from typing import Any

from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_json

from generator.episode import FORMAT, Episode
from generator.errors import ColdOpenError
from generator.text import Ref, Text
from generator.walk import field_names

SPANS = "_spans"


def dumps(episode: Episode) -> str:
    return to_json(_plain(episode), indent=1).decode() + "\n"


def loads(text: str, name: str) -> Episode:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        line = f":{error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise ColdOpenError(f"{name}{line}: this is damaged, and is not valid JSON.") from error
    version = data.get("format") if isinstance(data, dict) else None
    if not isinstance(version, int):
        raise ColdOpenError(f"{name} is not an episode: it has no format number.")
    if version > FORMAT:
        raise ColdOpenError(f"{name} has format {version}, from a newer Cold Open. Upgrade to open it.")
    try:
        episode = _adapter().validate_python(_with_spans(data))
    except ValidationError as error:
        fault = error.errors()[0]
        where = ".".join(map(str, fault["loc"]))
        raise ColdOpenError(f"{name} is damaged at '{where}': {fault['msg'].lower()}.") from error
    except (KeyError, TypeError, RecursionError) as error:
        raise ColdOpenError(f"{name} is damaged: a list of spans is not as it was written.") from error
    if dangling := _dangling(episode):
        raise ColdOpenError(f"{name} is damaged: it lacks {', '.join(dangling)}.")
    return episode


@cache
def _adapter() -> TypeAdapter[Episode]:
    return TypeAdapter(Episode)


def _plain(value: Any) -> Any:
    if isinstance(value, tuple | list):
        return [_plain(item) for item in value]
    if not (names := field_names(value.__class__)):
        return dict(value) if isinstance(value, Mapping) else value
    data = {}
    for name in names:
        item = getattr(value, name)
        data[name] = item if isinstance(item, str) else _plain(item)
        if spans := _spans(item):
            data[name + SPANS] = spans
    return data


def _spans(value: Any) -> Any:
    """Spans in the same shape as the value, or nothing if it holds no reference."""
    if type(value) is Text:
        if len(value.spans) < 2 and not value.refs:
            return None
        return [
            s if isinstance(s, str) else {"ref": s.id, "form": s.form, "text": s.text} for s in value.spans
        ]
    if type(value) is tuple and value and type(value[0]) in (Text, tuple):
        spans = [_spans(item) for item in value]
        return spans if any(spans) else None
    return None


def _with_spans(value: Any, spans: Any = None) -> Any:
    if isinstance(value, dict):
        return {k: _with_spans(v, value.get(k + SPANS)) for k, v in value.items() if not k.endswith(SPANS)}
    if isinstance(value, list):
        matching = spans if spans and len(spans) == len(value) else [None] * len(value)
        return [_with_spans(item, its) for item, its in zip(value, matching, strict=True)]
    if isinstance(value, str) and spans:
        text = Text(*(s if isinstance(s, str) else Ref(s["ref"], tuple(s["form"]), s["text"]) for s in spans))
        return text if text == value else value
    return value


def _dangling(episode: Episode) -> list[str]:
    """Whatever one part names and no other part holds."""
    scenes = {end for scene in episode.scenes for end in (*scene.exits, *(lead.to for lead in scene.leads))}
    scenes |= {part.scene for part in episode.clues} | {part.scene for part in episode.encounters}
    scenes |= {scene for person in episode.cast for scene in person.scenes}
    handouts = {h for scene in episode.scenes for h in scene.handouts} | {c.handout for c in episode.clues}
    return sorted(
        [f"the scene '{key}'" for key in scenes - {scene.id for scene in episode.scenes}]
        + [f"the handout '{key}'" for key in handouts - {handout.id for handout in episode.handouts} - {""}]
        + ["its scenes"] * (len(episode.scenes) < 2)
    )
