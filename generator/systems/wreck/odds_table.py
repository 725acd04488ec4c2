"""Tunings for standard parties, worked out ahead of time. The table holds what the tuner would find."""

from collections.abc import Iterator
from dataclasses import astuple

from generator.library.terms import Difficulty
from generator.systems.party import MOST_PLAYERS
from generator.systems.wreck.balance import Tuner, Tuning
from generator.systems.wreck.book import FOLDER, Book
from generator.systems.wreck.matchup import Dials, Estimate, Team, standard_team
from generator.systems.wreck.rows import Enemy, Ship

TABLE = f"{FOLDER}/odds"
# A pack that touches one of these may change the odds, so the table no longer holds.
RESTS_ON = ("house", "cultures", "weapons", "armours", "enemies", "monsters", "ships", "space-monsters")
HEADING = """\
# Made by scripts/odds_table.py; don't edit. A dash means as printed.
# foe/players/difficulty/number:
#   count points deflectors wounds turns unarmoured win loss stalemate rounds down spent
"""


def table_key(foe: Enemy | Ship, players: int, difficulty: Difficulty, single: bool) -> str:
    """A ship fights the same whatever the size of its bridge crew."""
    party = "any" if isinstance(foe, Ship) else players
    return f"{foe.id}/{party}/{difficulty}/{'one' if single else 'many'}"


def write_row(tuning: Tuning) -> str:
    numbers = (tuning.count, *astuple(tuning.dials), *tuning.odds)
    return " ".join("-" if number is None else f"{number:g}" for number in numbers)


def read_row(row: str) -> Tuning:
    count, points, deflectors, wounds, turns, unarmoured, *odds = row.split()
    dials = Dials(
        None if points == "-" else int(points),
        None if deflectors == "-" else int(deflectors),
        int(wounds),
        int(turns),
        unarmoured == "1",
    )
    return Tuning(int(count), dials, Estimate(*map(float, odds)))


def table_rows(book: Book, foe: Enemy | Ship) -> Iterator[str]:
    """One foe's lines of the table, fresh from the simulator."""
    for players in range(1, (1 if isinstance(foe, Ship) else MOST_PLAYERS) + 1):
        tuner = Tuner(book, standard_team(book, players), foe)
        for difficulty in book.house.bands:
            for single in (True, False):
                row = write_row(tuner.tune(difficulty, single))
                yield f"{table_key(foe, players, difficulty, single)}: {row}\n"


def tuned(book: Book, team: Team, foe: Enemy | Ship, difficulty: Difficulty, single: bool) -> Tuning:
    """From the table where it has this matchup, and otherwise by playing it out."""
    library, players = book.library, len(team.fighters)
    standard = library.keep(("wreck team", players), lambda: standard_team(book, players))
    same = team.ship == standard.ship if isinstance(foe, Ship) else team == standard
    holds = library.has(TABLE) and not any(f"{FOLDER}/{table}" in library.layers for table in RESTS_ON)
    if (
        same
        and holds
        and (row := library.mapping(TABLE, str).get(table_key(foe, players, difficulty, single)))
    ):
        return read_row(row)
    tuner = library.keep(("wreck tuner", foe.id, repr(team)), lambda: Tuner(book, team, foe))
    return tuner.tune(difficulty, single)
