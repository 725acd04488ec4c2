"""`coldopen odds`: play a Star Wreck fight out many times."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from generator.errors import ColdOpenError

if TYPE_CHECKING:
    from generator.systems.wreck.book import Book
    from generator.systems.wreck.matchup import Dials, Estimate, Team
    from generator.systems.wreck.rows import Enemy, Ship

MOST_FOES = 100
MOST_FIGHTS = 1_000_000


def odds(
    foes: Annotated[
        list[str], typer.Argument(metavar="FOE[:COUNT]...", help="Each by name, or a unique part of it.")
    ],
    party: Annotated[Path | None, typer.Option(metavar="FILE", help="Your own party's file.")] = None,
    players: Annotated[
        int | None, typer.Option(metavar="N", help="How many standard officers, if not four.")
    ] = None,
    fights: Annotated[int, typer.Option(metavar="N", help="How many fights to play.")] = 10_000,
    points: Annotated[
        int | None, typer.Option(metavar="N", help="The foes' fodder points, or each ship's Crew.")
    ] = None,
    deflectors: Annotated[int | None, typer.Option(metavar="N", help="Each enemy ship's Deflectors.")] = None,
    wounds: Annotated[int, typer.Option(metavar="N", help="Add this to each foe's Weakness.")] = 0,
    turns: Annotated[int, typer.Option(metavar="N", help="Turns that each foe takes in a round.")] = 1,
    unarmoured: Annotated[bool, typer.Option("--unarmoured", help="The foes wear no armour.")] = False,
    cautious: Annotated[
        bool, typer.Option("--cautious", help="Ships keep half their power in the plates.")
    ] = False,
    packs: Annotated[
        list[Path] | None, typer.Option("--tables", metavar="PATH", help="A pack of your own tables.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Play a Star Wreck fight out many times, and report the odds.

    The party is four P-Fleet officers with five Red Shirts, in a Galaxy class, unless you give your own.

    Example: coldopen odds "Plingon Warrior:4"
    """
    from generator.library.packs import open_library
    from generator.systems.party import MOST_PLAYERS, USUAL_PLAYERS
    from generator.systems.party_file import read_party
    from generator.systems.wreck.book import open_book
    from generator.systems.wreck.matchup import Dials, estimate, party_team, standard_team
    from generator.systems.wreck.party import WreckParty
    from generator.systems.wreck.rows import Ship

    if party is not None and players is not None:
        raise ColdOpenError("A party file sets the number of players. Leave out --players.")
    _check("--players", players, 1, MOST_PLAYERS)
    _check("--fights", fights, 1, MOST_FIGHTS)
    library = open_library(packs or ())
    book = open_book(library)
    listed = _read_foes(book, foes)
    in_space = isinstance(listed[0], Ship)
    dials = Dials(points, deflectors, wounds, turns, unarmoured)
    _check_dials(dials, cautious, in_space)
    if party is None:
        team = standard_team(book, players or USUAL_PLAYERS)
    else:
        team = party_team(book, WreckParty.of(read_party(party, library)))
    found = estimate(book, team, listed, dials, fights, cautious)
    if as_json:
        lost = {"crew": found.spent} if in_space else {"officers": found.down, "red_shirts": found.spent}
        shares = {"win": found.win, "loss": found.loss, "stalemate": found.stalemate}
        typer.echo(json.dumps({**shares, "rounds": found.rounds, "casualties": lost, "fights": fights}))
    else:
        typer.echo(_report(team, listed, found, fights, in_space))


def _check(what: str, number: int | None, least: int, most: int) -> None:
    if number is not None and not least <= number <= most:
        raise ColdOpenError(f"{what} must be from {least} to {most:,}, not {number}.")


def _check_dials(dials: "Dials", cautious: bool, in_space: bool) -> None:
    _check("--points", dials.points, 1 if in_space else 0, 100_000)
    _check("--deflectors", dials.deflectors, 0, 100_000)
    _check("--wounds", dials.wounds, 0, 10)
    _check("--turns", dials.turns, 1, 10)
    if in_space and (dials.wounds or dials.unarmoured):
        raise ColdOpenError("--wounds and --unarmoured are for fights on foot. For a ship, use --points.")
    if not in_space and (cautious or dials.deflectors is not None):
        raise ColdOpenError("--cautious and --deflectors are for space battles. Leave them out.")


def _read_foes(book: "Book", typed: list[str]) -> list["Enemy | Ship"]:
    """One entry for each foe: `Korg:2` is two."""
    foes: list[Enemy | Ship] = []
    for entry in typed:
        name, colon, number = entry.partition(":")
        count = number.strip() if colon else "1"
        if count not in map(str, range(1, MOST_FOES + 1)):
            raise ColdOpenError(f"In '{entry}', the count must be from 1 to {MOST_FOES}, as in '{name}:2'.")
        foes += [book.foes[name]] * int(count)
    _check("The number of foes", len(foes), 1, MOST_FOES)
    return foes


def _report(team: "Team", foes: list["Enemy | Ship"], found: "Estimate", fights: int, in_space: bool) -> str:
    names = [foe.name for foe in foes]
    against = ", ".join(f"{name} ×{names.count(name)}" for name in dict.fromkeys(names))
    if in_space:
        side, casualties = team.ship.name, f"{found.spent:.0f} of {team.ship.crew} Crew"
    else:
        side = f"A party of {len(team.fighters)} (Red Shirts: {team.red_shirts})"
        casualties = f"{found.down} officers and {found.spent} Red Shirts"
    return "\n".join(
        [
            f"{side} against {against}. Fights played: {fights:,}.",
            f"  Win         {found.win:.0%}",
            f"  Loss        {found.loss:.0%}",
            f"  Stalemate   {found.stalemate:.0%}",
            f"  Rounds      {found.rounds} on average",
            f"  Casualties  {casualties}, on average",
        ]
    )
