"""`coldopen check`."""

from pathlib import Path
from typing import Annotated

import typer

from generator.errors import ColdOpenError


def check(
    path: Annotated[
        Path | None,
        typer.Argument(metavar="[PATH]", help="A pack or a table; the built-in tables unless told."),
    ] = None,
    strict: Annotated[bool, typer.Option("--strict", help="Count advice as faults.")] = False,
) -> None:
    """Find what would go wrong in your tables, before game night.

    Example: coldopen check my-pack
    """
    from generator.checks.library import check_path

    tables, findings = check_path(path)
    faults = sum(finding.fault or strict for finding in findings)
    checked = f"{tables} table{'s' * (tables != 1)}"
    if faults:
        raise ColdOpenError("\n".join([f"{faults} to mend in {checked}.", *map(str, findings)]))
    print("\n".join([*map(str, findings), f"No faults in {checked}."]))
