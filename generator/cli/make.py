"""`coldopen new`."""

import sys
from pathlib import Path

from generator.cli.flags import Out, Output, Printing, Wishes, grouped
from generator.storage.folders import folder_name, write_new
from generator.story.pipeline import make_episode


@grouped
def new(wishes: Wishes, output: Output, printing: Printing, out: Out = Path("out")) -> None:
    """Make an episode.

    Example: coldopen new --system fate --players 5 --length short --format md,pdf
    """
    formats, style = output.formats(), output.style()
    episode = make_episode(*wishes.prepared())
    if printing:
        sys.stdout.write(printing.text(episode))
    else:
        output.show(episode, write_new(episode, out / folder_name(episode), formats, style))
