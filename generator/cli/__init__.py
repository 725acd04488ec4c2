"""The `coldopen` command. Each module parses, calls and prints."""

import io
import os
import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from generator.cli import cast, check, make, odds, revise, roll, season, tables
from generator.errors import ColdOpenError

BAD_INPUT = 2

app = typer.Typer(no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)
for command in (make.new, make.batch, revise.reroll):
    app.command()(command)
app.command("set")(revise.set_keys)
for other in (
    revise.render,
    roll.roll,
    tables.tables,
    check.check,
    cast.show,
    cast.npc,
    cast.crew,
    cast.ship,
):
    app.command()(other)
app.command()(odds.odds)
app.add_typer(season.app, name="season")


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"coldopen {version('coldopen')}")
        raise typer.Exit


@app.callback()
def coldopen(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Whole starship episodes for a game master with no prep.

    Example: coldopen new --players 5 --format md,pdf
    """


def main(arguments: Sequence[str] | None = None) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
    try:
        try:
            app(arguments, prog_name="coldopen")
        finally:
            sys.stdout.flush()
    except BrokenPipeError:
        # Whoever was reading has gone; keep Python from complaining again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except (ColdOpenError, OSError) as error:
        print(f"coldopen: {error}", file=sys.stderr)
        sys.exit(BAD_INPUT)
