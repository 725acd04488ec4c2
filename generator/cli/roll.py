"""`coldopen roll`: dice, a built-in table, or a table in a file."""

import json
import os.path
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Annotated, Any

import typer

from generator.errors import ColdOpenError, unknown

if TYPE_CHECKING:
    from generator.chance.dice import Dice
    from generator.library.shelf import Library
    from generator.library.table import Table

MOST_ROLLS = 100_000
MOST_WARNINGS = 10
MOST_TITLES = 12


def roll(
    what: Annotated[str, typer.Argument(metavar="TABLE|FILE|DICE", help="A table's id, a file, or dice.")],
    times: Annotated[int, typer.Option("-n", "--times", metavar="N", help="How many rolls.")] = 1,
    value: Annotated[
        int | None, typer.Option(metavar="N", help="Look this row up instead of rolling.")
    ] = None,
    table: Annotated[
        str | None, typer.Option(metavar="NAME", help="Which of a file's tables, by title or number.")
    ] = None,
    seed: Annotated[
        str | None, typer.Option(help="Any short text: the same seed gives the same rolls.")
    ] = None,
    to: Annotated[
        str | None, typer.Option(metavar="yaml|md|foundry", help="Print the table in this format instead.")
    ] = None,
    packs: Annotated[
        list[Path] | None, typer.Option("--tables", metavar="PATH", help="A pack of your own tables.")
    ] = None,
    system: Annotated[str, typer.Option(metavar="GAME", help="The game whose words fill a #tag#.")] = "wreck",
    as_json: Annotated[bool, typer.Option("--json", help="Print the results as JSON.")] = False,
) -> None:
    """Roll dice, a built-in table, or a table in a file.

    A file may be YAML, Markdown, CSV, TSV, pasted text, a Tracery grammar or a Foundry RollTable.

    Example: coldopen roll meanwhile -n 3
    """
    from generator.chance.chooser import Chooser, fresh_seed
    from generator.grammar.rolling import Roller
    from generator.library.catalogue import choose_table
    from generator.library.packs import open_library
    from generator.library.settings import load_setting
    from generator.library.writers import write_table
    from generator.systems import GAMES, game_facts

    if not 1 <= times <= MOST_ROLLS:
        raise ColdOpenError(f"-n must be from 1 to the limit of 100,000, not {times}.")
    chance = Chooser(fresh_seed() if seed is None else seed).stream("roll")
    library = open_library(packs or ())
    if system not in GAMES:
        raise unknown("game", system, GAMES)
    found = _find(what, library)
    for note in library.notes[:MOST_WARNINGS]:
        typer.echo(f"Warning: {note}", err=True)
    if not isinstance(found, list):
        if to or table or value is not None:
            raise ColdOpenError(f"--value, --table and --to need a table, and {what} is dice.")
        _roll_dice(found, chance, times, as_json)
        return
    chosen = choose_table(found, table)
    _warn(chosen, found if table is None else [])
    if to:
        typer.echo(write_table(chosen, to.lower()), nl=False)
        return

    def words() -> Any:
        return load_setting(library, game_facts(library, system).setting).rules

    roller = Roller(chance, found, words, strict=os.path.isfile(what))  # noqa: PTH113
    results = [roller.roll(chosen) if value is None else roller.look_up(chosen, value) for _ in range(times)]
    if as_json:
        rows = [{key: part for key, part in result._asdict().items() if part != {}} for result in results]
        _print_json({"dice": str(chosen.dice), "rows": len(chosen.rows), "results": rows})
    else:
        lines = (f"{r.value}: {r.text}" if chosen.rules is None else r.text for r in results)
        typer.echo("\n".join(lines))


def _find(what: str, library: "Library") -> "Dice | list[Table]":
    """A file of that name comes first, then dice, then a table's id."""
    from generator.chance.dice import NotDice, parse_dice
    from generator.library.catalogue import library_tables
    from generator.library.readers import read_tables

    # Unlike Path's, these answer no for text that can't be a path at all.
    exists, is_folder = os.path.exists(what), os.path.isdir(what)  # noqa: PTH110, PTH112
    if exists and not is_folder:
        return read_tables(Path(what))
    try:
        return parse_dice(what)
    except NotDice as error:
        if what.lower() in library.ids():
            return library_tables(library, what.lower())
        if is_folder:
            raise ColdOpenError(f"{what} is a folder. Name a table file inside it.") from error
        if Path(what).suffix:
            raise ColdOpenError(f"There is no file {what}. Check the path.") from error
        if inside := [table for table in library.ids() if table.startswith(f"{what}/")]:
            raise ColdOpenError(f"'{what}' holds several tables. Choose one, such as {inside[0]}.") from error
        raise ColdOpenError(f"{error} {unknown('table', what, library.ids())}") from error


def _roll_dice(dice: "Dice", chance: Random, times: int, as_json: bool) -> None:
    values = [dice.roll(chance) for _ in range(times)]
    if as_json:
        _print_json({"dice": str(dice), "rows": 0, "results": [{"value": v, "text": str(v)} for v in values]})
    else:
        typer.echo("\n".join(map(str, values)))


def _warn(table: "Table", choices: "list[Table]") -> None:
    from generator.library.table import table_faults

    if len(choices) > 1 and table.title != "origin":
        titles = [f"{number} {other.title[:40]}" for number, other in enumerate(choices[:MOST_TITLES], 1)]
        typer.echo(
            f"{table.file} has {len(choices)} tables, and this is the first. Choose with --table: "
            f"{', '.join(titles)}{', …' if len(choices) > MOST_TITLES else '.'}",
            err=True,
        )
    warnings = [*table.notes, *table_faults(table)]
    for warning in warnings[:MOST_WARNINGS]:
        typer.echo(f"Warning: {warning}", err=True)
    if len(warnings) > MOST_WARNINGS:
        typer.echo(f"There are {len(warnings) - MOST_WARNINGS} more; `coldopen check` lists them.", err=True)


def _print_json(data: dict[str, Any]) -> None:
    typer.echo(json.dumps(data, ensure_ascii=False))
