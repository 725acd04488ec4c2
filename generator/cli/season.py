"""`coldopen season new`, `next`, `record` and `show`."""

import sys
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from generator.cli.flags import (
    Avoid,
    Output,
    Packs,
    PartyFile,
    Players,
    Printing,
    Seed,
    System,
    Wishes,
    grouped,
    warn,
)
from generator.episode import Episode
from generator.errors import ColdOpenError
from generator.season import running, store
from generator.season.bible import write_bibles
from generator.season.dice import dice_in_words
from generator.season.model import USUAL_EPISODES, Entry

app = typer.Typer(no_args_is_help=True, rich_markup_mode=None)
Folder = Annotated[Path, typer.Argument(metavar="DIR", help="The season's folder.")]


@app.callback()
def season() -> None:
    """Episodes that remember what the players did.

    Example: coldopen season new voyages
    """


@app.command()
def new(
    folder: Folder,
    seed: Seed = None,
    system: System = None,
    episodes: Annotated[int, typer.Option(metavar="N", help="How many in an arc.")] = USUAL_EPISODES,
    length: Annotated[str | None, typer.Option(metavar="L", help="The usual length.")] = None,
    difficulty: Annotated[str | None, typer.Option(metavar="D", help="The usual difficulty.")] = None,
    players: Players = None,
    party: PartyFile = None,
    avoid: Avoid = None,
    tables: Packs = None,
) -> None:
    """Start a season: a ship, a party, heads of department and an antagonist.

    Example: coldopen season new voyages --system pbta --players 5 --episodes 6
    """
    wishes = Wishes(seed, system, length=length, difficulty=difficulty, players=players, party=party)
    running.start(folder, *replace(wishes, avoid=avoid, tables=tables).prepared(), episodes)
    print(f"Written to {folder / store.SEASON}. Edit it as you like; `coldopen season next` makes episode 1.")


@app.command("next")
@grouped
def next_episode(
    folder: Folder,
    wishes: Wishes,
    output: Output,
    printing: Printing,
    dice: Annotated[
        bool, typer.Option("--dice", help="Show the dice, for the players, and write nothing.")
    ] = False,
    change: Annotated[
        list[str] | None,
        typer.Option(metavar="DIE=N", help="The one die that last episode's “someone” changes."),
    ] = None,
) -> None:
    """Make the next episode.

    Example: coldopen season next voyages --change meanwhile=9 --format md,html
    """
    formats, style = output.formats(), output.style()
    if change and len(change) > 1:
        raise ColdOpenError("A player may change one die, and no more. Give --change once.")
    with store.opened(folder) as stored:
        made = running.upcoming(stored, *_over_season(wishes, stored).prepared(), warn)
        offer = f"{made.someone}'s player may change one die, though never to the homecoming"
        if change:
            made = made.with_die(change[0])
        elif made.someone and not (dice or printing) and _on_a_terminal():
            warn("\n".join(dice_in_words(made.library, made.episode)))
            made = typer.prompt(
                f"{offer}. Type DIE=N, or nothing",
                made,
                value_proc=lambda typed: _changed(made, typed),
                show_default=False,
                err=True,
            )
        if dice:
            print("\n".join(dice_in_words(made.library, made.episode)))
            print(f"{offer}: --change DIE=N." if made.someone and not change else "")
        elif printing:
            sys.stdout.write(printing.text(made.episode))
        else:
            output.show(made.episode, made.write(formats, style))


@app.command()
def record(
    folder: Folder,
    ending: Annotated[int | None, typer.Option(metavar="N", help="The ending reached, from 1.")] = None,
    dead: Annotated[list[str] | None, typer.Option(metavar="NAME", help="Repeatable.")] = None,
    ally: Annotated[list[str] | None, typer.Option(metavar="NAME", help="Repeatable.")] = None,
    enemy: Annotated[list[str] | None, typer.Option(metavar="NAME", help="Repeatable.")] = None,
    note: Annotated[str | None, typer.Option(metavar="TEXT", help="For your eyes only.")] = None,
    episode: Annotated[int | None, typer.Option(metavar="N", help="The latest unless told.")] = None,
) -> None:
    """Note how an episode went. Giving --ending again corrects the whole record; without it, you add to it.

    Example: coldopen season record voyages --ending 2 --dead Varga --note "They kept a turnip"
    """
    with store.opened(folder) as stored:
        number = len(stored.episodes) if episode is None else episode
        if not 1 <= number <= len(stored.episodes):
            raise ColdOpenError(f"There is no episode {number or 1} yet. `coldopen season next` makes one.")
        old = stored.season.episodes[number - 1]
        base = old if ending is None else Entry(ending=ending)
        entry = Entry(
            ending=base.ending,
            dead=(*base.dead, *(dead or ())),
            allies=(*base.allies, *(ally or ())),
            enemies=(*base.enemies, *(enemy or ())),
            note=old.note if note is None else note,
        )
        if (
            ending is None
            and (entry == old.model_copy(update={"title": ""}) or not old.ending)
            and _on_a_terminal()
        ):
            entry = _ask(stored.episodes[number - 1], entry)
        played = running.record(stored, number, entry).played[number - 1]
    done = "Corrected" if old.ending else "Recorded"
    print("\n".join([f"{done}: “{played.episode.title}”, ending {entry.ending}.", *played.advances]))
    if played.someone and number == len(stored.episodes):
        print(
            f"{played.someone}'s player may change one die in next episode's roll: see `season next --dice`."
        )


@app.command()
def show(folder: Folder) -> None:
    """Write the series bible, and a copy for the players, and print yours.

    Example: coldopen season show voyages
    """
    with store.opened(folder) as stored:
        yours, theirs = write_bibles(stored, *running.standing(stored), warn)
    sys.stdout.write(yours.read_text("utf-8"))
    warn(f"Written to {yours}, and for the players to {theirs}.")


def _on_a_terminal() -> bool:
    return sys.stdin is not None and sys.stdin.isatty() and sys.stderr.isatty()


def _over_season(wishes: Wishes, stored: store.Stored) -> Wishes:
    season, party = running.standing(stored)[0], stored.season.party
    if wishes.system and wishes.system.lower() != season.system:
        raise ColdOpenError(f"This season is played in {season.system}. Drop --system.")
    if not wishes.party and wishes.players not in (None, len(party["characters"])):
        raise ColdOpenError(
            f"The party has {len(party['characters'])}. Edit {store.SEASON}, or give --party."
        )
    return replace(
        wishes,
        seed=wishes.seed or season.seed,
        system=season.system,
        length=wishes.length or season.length,
        difficulty=wishes.difficulty or season.difficulty,
        avoid=[*season.avoid, *(wishes.avoid or ())],
        tables=[*stored.packs, *(wishes.tables or ())],
    )


def _changed(made: running.Upcoming, typed: str | running.Upcoming) -> running.Upcoming:
    try:
        return made.with_die(typed) if isinstance(typed, str) else made
    except ColdOpenError as error:
        raise typer.BadParameter(str(error)) from error


def _ask(episode: Episode, given: Entry) -> Entry:
    def names(question: str, already: tuple[str, ...]) -> tuple[str, ...]:
        typed = typer.prompt(f"{question} (names, with commas)", ", ".join(already), err=True)
        return tuple(filter(None, map(str.strip, typed.split(","))))

    warn("\n".join(f"{n}. The crew {ending.when}" for n, ending in enumerate(episode.endings, 1)))
    ending = typer.prompt("Which ending", given.ending, type=int, err=True)
    warn(f"The cast: {', '.join(person.name for person in episode.cast)}")
    return Entry(
        ending=ending,
        dead=names("Who died", given.dead),
        allies=names("Allies made", given.allies),
        enemies=names("Enemies made", given.enemies),
        note=typer.prompt("A note to yourself", given.note, err=True),
    )
