"""Choosing whose stats stand for a story's foe, and how many."""

from dataclasses import dataclass

from generator.chance.chooser import Chooser
from generator.errors import ColdOpenError
from generator.library.terms import Difficulty
from generator.systems.protocol import Threat
from generator.systems.wreck.balance import Tuning, miss
from generator.systems.wreck.book import FOLDER, Book
from generator.systems.wreck.matchup import AS_PRINTED, Dials, Estimate, Team
from generator.systems.wreck.odds_table import tuned
from generator.systems.wreck.rows import Casting, Enemy, Ship


@dataclass(frozen=True)
class Opposition:
    foe: Enemy | Ship
    count: int
    dials: Dials = AS_PRINTED
    odds: Estimate | None = None  # None when it can't be beaten
    quarry: Ship | None = None


def cast_foe(
    book: Book, chooser: Chooser, key: str, threat: Threat, team: Team, difficulty: Difficulty
) -> Opposition:
    row = _row(book, threat)
    ranked = [*chooser.stream(key).sample(row.foes, len(row.foes)), *row.reserves]
    if threat.overwhelming:
        fearsome = [name for name in ranked if getattr(book.foes[name], "armed", True)] or ranked
        foe = book.foes[chooser.first(key, [row.unbeatable] if row.unbeatable else fearsome[: len(row.foes)])]
        return Opposition(foe, 1 if threat.single or row.unbeatable else _horde(book, foe, team))
    ranked.sort(
        key=lambda name: (
            name != chooser.recorded.get(key),
            name in row.reserves,
            name == chooser.spurned.get(key),
        )
    )
    tried: list[tuple[tuple[float, bool], str, Tuning]] = []
    for name in ranked:
        foe = book.foes[name]
        tuning = tuned(book, team, foe, difficulty, threat.single)
        stretched = isinstance(foe, Ship) and (tuning.dials.points or 0) > foe.crew
        tried.append(((miss(tuning.odds.win, book.house.bands[difficulty]), stretched), name, tuning))
        if not any(tried[-1][0]):
            break
    _, name, tuning = min(tried, key=lambda attempt: attempt[0])
    foe = book.foes[chooser.first(key, [name])]
    escorting = row.quarry and not threat.single and isinstance(foe, Ship) and foe.armed
    return Opposition(
        foe, tuning.count, tuning.dials, tuning.odds, book.ships[row.quarry] if escorting else None
    )


def _row(book: Book, threat: Threat) -> Casting:
    for row in reversed(book.casting):
        if threat.kind in row.kinds and (not row.kins or threat.kin in row.kins):
            return row
    raise ColdOpenError(f"The table '{FOLDER}/casting' has no row for {threat.kin} {threat.kind}. Add one.")


def _horde(book: Book, foe: Enemy | Ship, team: Team) -> int:
    """Enough of them to look as hopeless as it is."""
    if isinstance(foe, Enemy) and foe.culture:
        return min(3 * len(team.fighters), book.house.most_humanoids)
    return book.house.most_monsters
