"""`coldopen reroll`, `set` and `render`: changing an episode that is already on disk."""

from pathlib import Path
from typing import Annotated

import typer

from generator import api
from generator.cli.flags import Output, Packs, grouped, warn
from generator.episode import Episode
from generator.errors import ColdOpenError
from generator.storage import folders
from generator.story.editing import settable
from generator.story.rerolling import PARTS, changes, reroll_parts, wording_moved

EpisodePath = Annotated[
    Path, typer.Argument(metavar="EPISODE", help="An episode's folder, or its JSON file.")
]


@grouped
def reroll(
    episode: EpisodePath,
    output: Output,
    parts: Annotated[
        list[str] | None, typer.Argument(metavar="PART...", help=f"{', '.join(PARTS)}, or cast.ID.")
    ] = None,
    undo: Annotated[
        bool, typer.Option("--undo", help="Go back to the version before the last change.")
    ] = False,
    tables: Packs = None,
) -> None:
    """Choose part of an episode again, and keep the rest.

    Example: coldopen reroll out/vacant-possession-7 meanwhile cast.boss
    """
    if undo == bool(parts):
        raise ColdOpenError(f"Name the parts to reroll ({', '.join(PARTS)}, cast.ID), or give --undo alone.")
    if undo:
        restored, given_up = folders.undo(episode, output.style())
        _report(given_up or restored, restored, episode, output, "Went back one version.")
        return

    def change(old: Episode) -> Episode:
        old, library = api.with_library(old, tables or ())
        if wording_moved(old, library):
            warn("The tables or episode.json have changed: every choice is kept, but some wording has moved.")
        return reroll_parts(old, [part.lower() for part in parts or ()], library)

    old, new = folders.revise(episode, change, output.style(), output.formats(()), output.paper_size())
    _report(old, new, episode, output, "Nothing changed: there is no other choice that fits.")


@grouped
def set_keys(
    episode: EpisodePath,
    output: Output,
    settings: Annotated[
        list[str] | None, typer.Argument(metavar="KEY=VALUE...", help="With none, the keys are listed.")
    ] = None,
    tables: Packs = None,
) -> None:
    """Change the title, a name, pronouns or the game. It reaches every sentence, and survives rerolls.

    Example: coldopen set out/vacant-possession-7 "cast.boss.name=Odile Varga" cast.boss.short=Varga
    """
    if not settings:
        print("\n".join(f"{key}={value}" for key, value in settable(api.load(episode)).items()))
        return
    if bare := [setting for setting in settings if "=" not in setting]:
        raise ColdOpenError(f"'{bare[0]}' is not KEY=VALUE. Put quotes round a value that has spaces in it.")
    typed = {key.strip(): value for key, _, value in (setting.partition("=") for setting in settings)}
    old, new = folders.revise(
        episode,
        lambda old: api.edit(old, typed, tables or ()),
        output.style(),
        output.formats(()),
        output.paper_size(),
    )
    if old.system != new.system and old.choices["options"].get("party"):
        warn(f"The party was for {old.game}, so the episode now has ready-made characters.")
    _report(old, new, episode, output, "Set.")


@grouped
def render(episode: EpisodePath, output: Output) -> None:
    """Rebuild an episode's files from its episode.json, and add any new formats.

    Example: coldopen render out/vacant-possession-7 --format pdf,html --paper letter
    """
    _, same = folders.revise(
        episode, lambda old: old, output.style(), output.formats(()), output.paper_size()
    )
    output.show(same, folders.folder_of(episode))


def _report(old: Episode, new: Episode, path: Path, output: Output, otherwise: str) -> None:
    print("\n".join(changes(old, new)) or otherwise, end="\n\n")
    output.show(new, folders.folder_of(path))
