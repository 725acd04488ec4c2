"""Party files: YAML that a GM edits by hand."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from generator.errors import ColdOpenError, unknown
from generator.library.shelf import Library
from generator.library.source import Source
from generator.systems import DEFAULT_GAME, GAMES, load_game
from generator.systems.party import Party


def read_party(path: Path, library: Library, system: str | None = None) -> Party:
    """The party in a file, checked against its game's rules. With no `system`, the file says which."""
    return party_in(Source.read(path), library, system)


def party_in(source: Source, library: Library, system: str | None = None) -> Party:
    if not isinstance(source.data, dict):
        raise ColdOpenError(f"{source.where()}: this is not a party. `coldopen crew --save FILE` writes one.")
    stated = str(source.data.get("system", system or DEFAULT_GAME)).lower()
    if stated not in GAMES:
        raise ColdOpenError(f"{source.where(['system'])}: {unknown('game', stated, GAMES)}")
    if system and stated != system:
        raise ColdOpenError(
            f"{source.where(['system'])}: this party is for {stated}, not {system}. Use --system {stated}."
        )
    source.data["system"] = stated
    return source.validate(load_game(stated).party_model(), context=library)


def party_data(party: Party) -> dict[str, Any]:
    return party.model_dump(mode="json", by_alias=True, exclude_none=True)


def as_yaml(data: Mapping[str, Any]) -> str:
    class Plain(yaml.SafeDumper):
        def ignore_aliases(self, data: Any) -> bool:
            return True

    Plain.add_multi_representer(str, lambda dumper, text: dumper.represent_str("".join(text)))
    return yaml.dump(data, Dumper=Plain, allow_unicode=True, sort_keys=False, width=100)
