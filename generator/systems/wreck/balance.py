"""Tuning a foe until the chance of beating it lies in a band, straying from the book as little as it can."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from generator.library.terms import Difficulty
from generator.systems.wreck.book import Book
from generator.systems.wreck.matchup import AS_PRINTED, FIGHTS, Dials, Estimate, Team, estimate
from generator.systems.wreck.rows import WORST_SCORE, Enemy, Ship

TRIAL_FIGHTS = 160  # enough to steer a search
TRIAL_ERROR = 0.06
MARGIN = 0.02  # inside a band's edges, since the odds are themselves an estimate
CREW_STEP = 5
PROOF_ARMOUR = 2  # stops a sidearm outright, so that wounding its wearer is little help
DEFLECTOR_SHARES = (1, 0.75, 0.5, 0.25, 0)


@dataclass(frozen=True)
class Tuning:
    count: int
    dials: Dials
    odds: Estimate


def miss(win: float, band: tuple[float, float], margin: float = 0) -> float:
    """How far a chance lies outside a band."""
    low, high = band
    return max(low + margin - win, win - (high if high >= 1 else high - margin), 0)


class Tuner:
    """Searches for one foe against one team, remembering what it has played."""

    def __init__(self, book: Book, team: Team, foe: Enemy | Ship) -> None:
        self.book, self.team, self.foe = book, team, foe
        self._played: dict[tuple[int, Dials, int], Estimate] = {}

    def tune(self, difficulty: Difficulty, single: bool) -> Tuning:
        """The first setting that lands in the band, or else the nearest that was tried."""
        band = self.book.house.bands[difficulty]
        tried = []
        for count, dials in self._settings(sum(band) / 2, single):
            tried.append((count, dials))
            promising = miss(self._trial(count, dials), band) <= TRIAL_ERROR
            if promising and not miss(self._odds(count, dials).win, band, MARGIN):
                return Tuning(count, dials, self._odds(count, dials))
        count, dials = min(tried, key=lambda setting: miss(self._trial(*setting), band, MARGIN))
        return Tuning(count, dials, self._odds(count, dials))

    def _odds(self, count: int, dials: Dials, fights: int = FIGHTS) -> Estimate:
        key = (count, dials, fights)
        if key not in self._played:
            self._played[key] = estimate(self.book, self.team, [self.foe] * count, dials, fights)
        return self._played[key]

    def _trial(self, count: int, dials: Dials) -> float:
        return self._odds(count, dials, TRIAL_FIGHTS).win

    def _settings(self, aim: float, single: bool) -> Iterator[tuple[int, Dials]]:
        """Settings worth trying, best first: numbers alone, then each dial at the nearest numbers."""
        counts = [1] if single else self._counts(aim)
        yield from ((count, AS_PRINTED) for count in counts)
        for ladder in self._ladders():
            for count in counts:
                yield from self._nearest([(count, dials) for dials in ladder], aim)
        if 1 not in counts:
            yield from self._settings(aim, single=True)

    def _counts(self, aim: float) -> list[int]:
        house = self.book.house
        if isinstance(self.foe, Ship):
            counts = range(1, (house.most_ships if self.foe.armed else 1) + 1)
        elif self.foe.culture:
            counts = range(min(2, house.most_humanoids), house.most_humanoids + 1)
        else:
            counts = range(1, house.most_monsters + 1)
        return [count for count, _ in self._nearest([(count, AS_PRINTED) for count in counts], aim)]

    def _nearest(self, rungs: Sequence[tuple[int, Dials]], aim: float) -> list[tuple[int, Dials]]:
        """Of settings that run from weak to strong, the two either side of the aim, nearer first."""
        low, high = 0, len(rungs) - 1
        while high - low > 1:
            middle = (low + high) // 2
            low, high = (middle, high) if self._trial(*rungs[middle]) > aim else (low, middle)
        return sorted(rungs[low : high + 1], key=lambda rung: abs(self._trial(*rung) - aim))

    def _ladders(self) -> Iterator[list[Dials]]:
        """Each runs from weak to strong. Later ones stray further from the book."""
        foe, house = self.foe, self.book.house
        turns = range(1, house.most_turns + 1)
        if isinstance(foe, Enemy):
            most = house.most_humanoid_points if foe.culture else house.most_monster_points
            hurt = [Dials(0, wounds=wounds) for wounds in range(WORST_SCORE - foe.weakness, 0, -1)]
            fresh = [Dials(points) for points in range(most + 1)]
            if foe.armour and self.book.armours[foe.armour].ranged >= PROOF_ARMOUR:
                yield fresh
                yield [replace(dials, unarmoured=True) for dials in hurt + fresh]
            yield hurt + fresh
            yield from ([Dials(points, turns=n) for points in range(most + 1)] for n in turns[1:])
            return
        crews = range(min(CREW_STEP, foe.crew), foe.crew * house.most_crew + 1, CREW_STEP)
        if foe.fodder:
            yield from ([Dials(crew, turns=n) for crew in crews] for n in turns)
            return
        for share in DEFLECTOR_SHARES:
            deflectors = None if share == 1 else int(foe.deflectors * share)
            yield [Dials(crew, deflectors) for crew in crews if crew <= foe.crew]
        if foe.armed:
            yield [Dials(crew) for crew in crews if crew >= foe.crew]
