"""Choosing what is woven round the plot: the B-plot, the problems and any guest scenes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from generator.chance.chooser import Chooser
from generator.errors import ColdOpenError
from generator.library.dice_tables import NO_PROBLEM, RIVAL_PROBLEM, TWO_PROBLEMS, numbered, pacing
from generator.library.scenes import Middle
from generator.library.shelf import Library, built_in
from generator.library.threads import BPlot, Guest, Hitch, Thread
from generator.story.options import Options
from generator.story.rolling import in_turn
from generator.story.script import FINALES, Script

T = TypeVar("T", bound=Thread)
THREAD = "thread"
HOOK = "hook"
OWN = "own"
# However many guests there are, this many middle scenes stay the plot's own.
FEWEST_OWN_SCENES = 2


@dataclass(frozen=True)
class Problem:
    part: str  # problem, or problem2: its key, and its scene's id if it adds one
    row: int
    hitch: Hitch


@dataclass(frozen=True)
class Threads:
    meanwhile: int
    bplot: BPlot
    problems: tuple[Problem, ...]
    guests: Mapping[str, Guest]  # a second thread and a season's hook, by scene id

    @property
    def scenes(self) -> dict[str, Middle]:
        added = {p.part: p.hitch.scene for p in self.problems if p.hitch.scene}
        return {key: guest.scene for key, guest in self.guests.items()} | added

    @property
    def content(self) -> set[str]:
        woven = (self.bplot, *self.guests.values(), *(problem.hitch for problem in self.problems))
        return {tag for thread in woven for tag in thread.content}


@dataclass(frozen=True)
class Loom:
    library: Library
    options: Options
    chooser: Chooser
    script: Script

    def weave(self) -> Threads:
        middles = pacing(self.library).lengths[self.options.length].middles  # type: ignore[index]
        guests = self._guests(middles - FEWEST_OWN_SCENES)
        row, bplot = self._bplot()
        return Threads(row, bplot, self._problems(room=not guests), guests)

    def _guests(self, room: int) -> dict[str, Guest]:
        wanted = {}
        if self.options.idea not in (None, self.script.plot.idea):
            wanted[THREAD] = f"setpieces/{self.options.idea}"
        if self.options.continuity and self.options.continuity.hook:
            wanted[HOOK] = f"hooks/{self.options.continuity.hook.kind}"
        guests = {}
        for key, table in list(wanted.items())[:room]:
            versions = self._allowed(self.library.rows(table, Guest))
            if not versions:
                raise ColdOpenError(f"--avoid rules out every scene in {table}. Avoid fewer tags.")
            usual = [guest for guest in versions if self._fits(guest) and not guest.last_resort]
            guests[key] = self._version(f"scenes/{key}", usual or versions, self.chooser.position)
        return guests

    def _problems(self, room: bool) -> tuple[Problem, ...]:
        rows = [row for row in numbered(self.library, "problems") if self._has_problem(row)]
        rolled = self._roll("problem/roll", rows, self.options.problem)
        if rolled == NO_PROBLEM:
            return ()
        lap = self.chooser.position // len(rows)
        chosen = [rolled]
        if rolled == TWO_PROBLEMS:
            singles = [str(row) for row in rows if row < TWO_PROBLEMS]
            first = self.chooser.pick("problem/first", singles)
            second = self.chooser.pick("problem/second", [row for row in singles if row != first])
            chosen, lap = [int(first), int(second)], lap + 2
        problems: list[Problem] = []
        for part, row in zip(("problem", "problem2"), chosen, strict=False):
            versions = self._hitches(row)
            if not versions:
                raise self._ruled_out("problem", row, [r for r in rows if r != row])
            used = {problem.hitch.effect for problem in problems} | (set() if room else {"scene"})
            others = [hitch for hitch in versions if hitch.effect not in used]
            sceneless = [hitch for hitch in versions if not hitch.scene]
            hitch = self._version(f"problem/{part}", others or sceneless or versions, lap)
            problems.append(Problem(part, row, hitch))
        return tuple(problems)

    def _has_problem(self, row: int) -> bool:
        if row == RIVAL_PROBLEM and self.script.id.startswith(FINALES):
            return False
        return row in (TWO_PROBLEMS, NO_PROBLEM) or any(map(self._fits, self._hitches(row)))

    def _hitches(self, row: int) -> list[Hitch]:
        """The plot's own version and any that it borrows; or, where it has neither, all the general ones."""
        plot, table = self.script.plot, f"hitches/{row}"
        if not self._is_ours("problems", row):
            return self._versions(row, Hitch)
        own = [Hitch(id=OWN, **dict(plot.problems[row]))] if row in plot.problems else []
        if own and not (plot.borrows or table in self.library.layers):
            return own
        general = self._versions(row, Hitch)
        ours = {hitch.id for hitch in built_in().rows(table, Hitch)}
        suited = own + [hitch for hitch in general if hitch.id in plot.borrows]
        return suited + [hitch for hitch in general if hitch.id not in ours] if suited else general

    def _is_ours(self, table: str, row: int) -> bool:
        return numbered(self.library, table)[row] == numbered(built_in(), table).get(row)

    def _bplot(self) -> tuple[int, BPlot]:
        key = "meanwhile/roll"
        rows = [str(row) for row in numbered(self.library, "meanwhile")]
        # Lazy, so that an episode reads only the rows that it looks at.
        usable = (
            int(row)
            for row in in_turn(self.chooser, key, rows)
            if row != self.chooser.spurned.get(key) and any(map(self._fits, self._versions(int(row), BPlot)))
        )
        kept = self.chooser.recorded.get(key, "")
        row = self.options.meanwhile or (int(kept) if kept in rows else next(usable, int(rows[0])))
        self.chooser.first(key, [str(row)])
        versions = self._versions(row, BPlot)
        if not versions:
            raise self._ruled_out("meanwhile", row, list(usable))
        return row, self._version("meanwhile/version", versions, self.chooser.position // len(rows))

    def _roll(self, key: str, rows: Sequence[int], pin: int | None) -> int:
        cards = [str(pin)] if pin else in_turn(self.chooser, key, [str(row) for row in rows])
        return int(self.chooser.first(key, cards))

    def _versions(self, row: int, shape: type[T]) -> list[T]:
        """A row that a pack added as one line has no versions of its own, and takes the general ones."""
        folder, rolled = ("bplots", "meanwhile") if shape is BPlot else ("hitches", "problems")
        table = f"{folder}/{row}"
        written = self.library.has(table) and (self._is_ours(rolled, row) or table in self.library.layers)
        return self._allowed(self.library.rows(table if written else f"{folder}/any", shape))

    def _allowed(self, versions: Sequence[T]) -> list[T]:
        return [version for version in versions if set(version.content).isdisjoint(self.options.avoid)]

    def _fits(self, version: Thread) -> bool:
        return self.script.traits.isdisjoint(version.unless)

    def _version(self, key: str, versions: Sequence[T], lap: int) -> T:
        """Each time a batch comes back to a row, it takes the next version that suits the plot."""
        by_id = {version.id: version for version in versions}
        order = in_turn(self.chooser, key, list(by_id), lap)
        return by_id[self.chooser.first(key, [i for i in order if self._fits(by_id[i])] or order)]

    def _ruled_out(self, flag: str, row: int, usable: Sequence[int]) -> ColdOpenError:
        nearest = sorted(usable, key=lambda other: abs(other - row))[:3]
        return ColdOpenError(
            f"--{flag} {row} conflicts with --avoid {', '.join(self.options.avoid)}. "
            f"The nearest rows that work: {', '.join(map(str, nearest))}."
        )
