"""A GM's own title, names and pronouns. These work on the spans alone, and need no tables."""

from collections.abc import Mapping
from dataclasses import replace

from generator.episode import Episode
from generator.errors import ColdOpenError, unknown
from generator.grammar.mentions import pronouns_for, refer
from generator.text import Entity, Ref, Text
from generator.walk import rewritten

MOST_CHARACTERS = 200
FIELDS = {"person": ("name", "short", "title", "pronouns"), "place": ("name",), "ship": ("name",)}
GROUPS = {"person": "cast", "place": "place", "ship": "ship"}


def settable(episode: Episode) -> dict[str, str]:
    """Every key that `set` takes for this episode, with its present value."""
    keys = {"title": str(episode.title), "system": episode.system}
    for entity in episode.entities:
        keys |= {_key(entity, field): getattr(entity, field) for field in FIELDS.get(entity.kind, ())}
    return keys


def apply_edits(episode: Episode, edits: Mapping[str, str]) -> Episode:
    """Make the edits, and remember them for later rerolls. One about somebody absent is only remembered."""
    if not edits:
        return episode
    remembered = {**episode.choices.get("edits", {}), **edits}
    renamed = {e.id: new for e in episode.entities if (new := _edited(e, edits)) != e}

    def rename(text: Text) -> Text:
        if not any(ref.id in renamed for ref in text.refs):
            return text
        return Text(
            *(
                refer(renamed[s.id], s.form) if isinstance(s, Ref) and s.id in renamed else s
                for s in text.spans
            )
        )

    episode = rewritten(episode, rename)
    cast = [(person, renamed.get(person.id)) for person in episode.cast]
    return replace(
        episode,
        title=Text(edits["title"]) if "title" in edits else episode.title,
        cast=tuple(replace(p, name=e.name, title=e.title, pronouns=e.pronouns) if e else p for p, e in cast),
        entities=tuple(renamed.get(entity.id, entity) for entity in episode.entities),
        edited=True,
        choices={**episode.choices, "edits": remembered},
    )


def checked_edits(episode: Episode, typed: Mapping[str, str]) -> dict[str, str]:
    """What the GM typed, or an error that names the nearest key."""
    keys = settable(episode)
    edits = {}
    for key, value in typed.items():
        key = key.replace("ship.ship.", "ship.")
        if key not in keys:
            error = unknown("key", key, keys)
            raise ColdOpenError(f"{error} `coldopen set EPISODE` lists them all.")
        if key.endswith(".pronouns"):
            value = pronouns_for(value)
        elif not value.strip() and not key.endswith(".title"):
            raise ColdOpenError(f"{key} can't be empty.")
        elif len(value) > MOST_CHARACTERS or any(ord(c) < 32 or 0xD800 <= ord(c) < 0xE000 for c in value):
            raise ColdOpenError(f"{key} must be one line of text, of {MOST_CHARACTERS} characters at most.")
        edits[key] = value.strip()
        if key.startswith("cast.") and key.endswith(".name"):
            edits.setdefault(f"{key.removesuffix('name')}short", typed.get(key[:-4] + "short", value).strip())
    return edits


def _key(entity: Entity, field: str) -> str:
    return f"ship.{field}" if entity.id == "ship" else f"{GROUPS[entity.kind]}.{entity.id}.{field}"


def _edited(entity: Entity, edits: Mapping[str, str]) -> Entity:
    keys = {field: _key(entity, field) for field in FIELDS.get(entity.kind, ())}
    changes = {field: edits[key] for field, key in keys.items() if key in edits}
    if "name" in changes:
        changes.setdefault("short", changes["name"])
    return replace(entity, **changes)  # type: ignore[arg-type]
