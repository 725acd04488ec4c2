"""The commands by name."""

from collections.abc import Iterable
from importlib import import_module
from typing import Annotated

import typer

# Each command's module, and its function or group there.
COMMANDS = {
    "new": ("make", "new"),
    "batch": ("batch", "batch"),
    "reroll": ("revise", "reroll"),
    "set": ("revise", "set_keys"),
    "render": ("revise", "render"),
    "season": ("season", "app"),
    "roll": ("roll", "roll"),
    "tables": ("tables", "tables"),
    "check": ("check", "check"),
    "show": ("cast", "show"),
    "npc": ("cast", "npc"),
    "crew": ("cast", "crew"),
    "ship": ("cast", "ship"),
    "odds": ("odds", "odds"),
}


def build_app(names: Iterable[str] = COMMANDS) -> typer.Typer:
    """Only the commands named are imported, which keeps start-up short."""
    app = typer.Typer(no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)
    app.callback()(coldopen)
    for name in names:
        module, attribute = COMMANDS[name]
        command = getattr(import_module(f"generator.cli.{module}"), attribute)
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name)(command)
    return app


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"coldopen {version('coldopen')}")
        raise typer.Exit


def coldopen(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Whole starship episodes for a game master with no prep.

    Example: coldopen new --players 5 --format md,pdf
    """
