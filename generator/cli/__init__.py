"""The `coldopen` command. Each module parses, calls and prints."""

import gc
import io
import os
import sys
from collections.abc import Sequence

from generator.errors import ColdOpenError

BAD_INPUT = 2
INTERRUPTED = 130
# Nearly all that start-up makes lives to the end, so collecting as often as Python likes only costs time.
OBJECTS_BETWEEN_COLLECTIONS = 200_000


def main(arguments: Sequence[str] | None = None) -> None:
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
    try:
        _run(sys.argv[1:] if arguments is None else arguments)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except BrokenPipeError:
        # Whoever was reading has gone; keep Python from complaining again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except (ColdOpenError, OSError) as error:
        print(f"coldopen: {error}", file=sys.stderr)
        sys.exit(BAD_INPUT)


def _run(arguments: Sequence[str]) -> None:
    from generator.cli.app import COMMANDS, build_app

    app = build_app([name for name in arguments[:1] if name in COMMANDS] or COMMANDS)
    try:
        app(arguments, prog_name="coldopen")
    finally:
        sys.stdout.flush()
        gc.freeze()  # spares the collection at exit
