"""`coldopen tables`: list the tables, show one, or write a starter pack."""

import json
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from generator.errors import ColdOpenError, unknown

if TYPE_CHECKING:
    from generator.library.shelf import Library

MOST_UNFOLDED = 6
EXAMPLES = 3


def tables(
    table: Annotated[
        str | None, typer.Argument(metavar="[ID]", help="A table to show, or a folder of them to list.")
    ] = None,
    packs: Annotated[
        list[Path] | None, typer.Option("--tables", metavar="PATH", help="A pack of your own tables.")
    ] = None,
    starter: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write a commented pack to start your own from.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """List the built-in tables and the content tags, or show one table.

    Example: coldopen tables meanwhile
    """
    from generator.library.packs import open_library

    if starter is not None:
        from generator.story.starter import write_starter

        if table is not None:
            raise ColdOpenError("--starter takes no table's id. Leave the id out.")
        written = [str(path) for path in write_starter(starter)]
        typer.echo(json.dumps(written, ensure_ascii=False) if as_json else "\n".join(written))
        return
    library = open_library(packs or ())
    if table is None:
        typer.echo(_overview(library, as_json))
    elif (wanted := table.lower().strip("/")) in library.ids():
        typer.echo(_shown(library, wanted, as_json))
    elif inside := [known for known in library.ids() if known.startswith(f"{wanted}/")]:
        typer.echo(json.dumps({"tables": inside}, ensure_ascii=False) if as_json else "\n".join(inside))
    else:
        raise unknown("table", table, library.ids())


def _overview(library: "Library", as_json: bool) -> str:
    content = library.mapping("content", str)
    if as_json:
        return json.dumps({"tables": library.ids(), "content": dict(content)}, ensure_ascii=False)
    listed: dict[str, str] = {}
    for folder, group in groupby(library.ids(), lambda table: table.partition("/")[0]):
        ids = list(group)
        if len(ids) > MOST_UNFOLDED:
            listed[f"{folder}/"] = f"{len(ids)} tables: {', '.join(ids[:EXAMPLES])}, …"
        else:
            listed |= dict.fromkeys(ids, "")
    return "\n".join(
        [
            "Tables (`coldopen tables ID` shows one, or lists a folder):",
            *_aligned(listed),
            "",
            "Content tags, for --avoid:",
            *_aligned(dict(content)),
        ]
    )


def _aligned(entries: dict[str, str]) -> list[str]:
    width = max(map(len, entries), default=0)
    return [f"  {name:{width}}  {about}".rstrip() for name, about in entries.items()]


def _shown(library: "Library", table: str, as_json: bool) -> str:
    """A list of short rows is shown by its numbers, and anything else as the YAML that a pack would hold."""
    import yaml

    from generator.library.catalogue import library_tables, merged
    from generator.library.table import label

    data = merged(library, table)
    if as_json:
        return json.dumps({"id": table, "data": data}, ensure_ascii=False)
    if isinstance(data, list) and all(isinstance(row, str) or "roll" in row for row in data):
        found = library_tables(library, table)[0]
        rows = (f"{label(row.spans):>4}  {found.text(row.cells)}" for row in found.rows)
        return "\n".join([f"{table} ({found.dice})", *rows])
    sources = library.sources(table)
    if data is sources[-1].data and sources[-1].text:
        return sources[-1].text.rstrip()
    return yaml.safe_dump(data, sort_keys=False, allow_unicode=True, width=110).rstrip()
