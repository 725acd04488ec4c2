"""A pack for a GM to start from: one added row, a commented plot, and JSON Schemas for editors."""

import json
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from generator.errors import ColdOpenError
from generator.export.pages import TEMPLATES
from generator.library.plots import Plot, Premise
from generator.library.threads import Arc, BPlot, Guest, Hitch

SHAPES: dict[str, Any] = {
    "plot": Plot,
    "premise": Premise,
    "bplots": list[BPlot],
    "hitches": list[Hitch],
    "guests": list[Guest],
    "arc": Arc,
}


def write_starter(folder: Path) -> list[Path]:
    """Write the pack, unless any of its files is already there."""
    source = TEMPLATES / "starter"
    files = {folder / path.relative_to(source): path.read_bytes() for path in sorted(source.rglob("*.*"))}
    for name, shape in SHAPES.items():
        schema = json.dumps(TypeAdapter(shape).json_schema(), indent=1)
        files[folder / "schemas" / f"{name}.schema.json"] = schema.encode()
    if taken := [path for path in files if path.exists()]:
        raise ColdOpenError(f"{taken[0]} is already there. Choose another folder.")
    for path, content in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    return list(files)
