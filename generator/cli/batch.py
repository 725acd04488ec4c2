"""`coldopen batch`."""

import os
import shlex
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated

import typer

from generator.batch import Batch, Entry, check_size
from generator.cli import INTERRUPTED
from generator.cli.flags import Out, Output, Printing, Wishes, grouped, warn
from generator.story.pipeline import make_episode


@grouped
def batch(
    count: Annotated[int, typer.Argument(metavar="COUNT", help="How many episodes.")],
    wishes: Wishes,
    output: Output,
    printing: Printing,
    out: Out = Path("out"),
    jobs: Annotated[
        int | None, typer.Option(metavar="N", help="How many at once; every core unless told.")
    ] = None,
) -> None:
    """Make many episodes, and an index. No premise or plot comes twice until all have.

    With --json, each episode is printed on one line.

    Example: coldopen batch 12 --seed winter --avoid death
    """
    jobs = (os.cpu_count() or 1) if jobs is None else jobs
    check_size(count, jobs)
    (library, options), style = wishes.prepared(), output.style()
    if printing:
        for number in range(1, count + 1):
            text = printing.text(make_episode(library, options.but(seed=f"{options.seed}/{number}")))
            print("".join(map(str.lstrip, text.split("\n"))) if printing.json else text)
        return
    work = Batch(options, out, output.formats(), style.paper, style.fonts)
    try:
        hidden = not sys.stderr.isatty()
        with typer.progressbar(work.entries(count, jobs), count, file=sys.stderr, hidden=hidden) as entries:
            index = work.write_index(_warning(entries), warn)
    except KeyboardInterrupt:
        flags = ["--out", str(out), "--format", ",".join(work.formats), "--paper", style.paper]
        flags += [word for font in style.fonts for word in ("--font", str(font))]
        command = shlex.join(["coldopen", "batch", str(count), *options.flags(), *flags])
        warn(f"\nStopped. The episodes so far are whole. To carry on:\n{command}")
        raise typer.Exit(INTERRUPTED) from None
    print(f"{count:,} episode{'s' * (count > 1)} from seed {options.seed}, listed in {index}")
    output.launch(index)


def _warning(entries: Iterable[Entry]) -> Iterator[Entry]:
    """Passes the entries on, giving each different warning once."""
    given = set()
    for entry in entries:
        for warning in entry.warnings:
            if warning not in given:
                given.add(warning)
                warn(warning)
        yield entry
