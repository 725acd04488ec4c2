"""Many episodes at once. Episode n has the seed S/n, so workers share nothing, and a rerun carries on."""

import multiprocessing
import signal
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from multiprocessing.synchronize import Event
from pathlib import Path
from typing import ClassVar, NamedTuple

from generator.errors import ColdOpenError
from generator.export.filenames import slug
from generator.export.markdown import page
from generator.export.style import Paper, Style
from generator.library.packs import open_library
from generator.library.shelf import Library
from generator.storage.atomic import free_names, staged, writing
from generator.storage.folders import MOST_SEED_LETTERS, already_written, front_page, write_new
from generator.story.options import Options
from generator.story.pipeline import make_episode

MOST_EPISODES = 100_000
MOST_JOBS = 512
MOST_IN_A_TASK = 8
INDEX = "index.md"


class Entry(NamedTuple):
    number: int
    title: str
    pitch: str
    link: str
    warnings: tuple[str, ...]


@dataclass(frozen=True)
class Batch:
    options: Options
    out: Path
    formats: tuple[str, ...]
    paper: Paper = "a4"
    fonts: tuple[Path, ...] = ()

    def make(self, number: int) -> Entry:
        options = self.options.but(seed=f"{self.options.seed}/{number}")
        episode = make_episode(_library(options.packs), options)
        name = f"{slug(self.options.seed, 'seed')[:MOST_SEED_LETTERS]}-{number:04}-{slug(episode.title)}"
        warnings: list[str] = []
        folder = already_written(episode, self.out / name, self.formats) or write_new(
            episode, self.out / name, self.formats, Style(self.paper, self.fonts, warnings.append)
        )
        link = front_page(folder).relative_to(self.out).as_posix()
        return Entry(number, "".join(episode.title), "".join(episode.pitch), link, tuple(warnings))

    def entries(self, count: int, jobs: int) -> Iterator[Entry]:
        """Write the episodes, and yield each in order."""
        jobs = min(jobs, count)
        # The first is made here, so that a conflict of pins is met once and forked workers start warm.
        yield self.make(1)
        rest = range(2, count + 1)
        if jobs == 1:
            yield from map(self.make, rest)
            return
        stop = multiprocessing.Event()
        with multiprocessing.Pool(jobs, _Worker.start, (self, stop)) as pool:
            try:
                task = max(1, min(MOST_IN_A_TASK, count // jobs // 4))
                yield from filter(None, pool.imap(_Worker.make, rest, task))
            finally:
                stop.set()
                pool.close()
                pool.join()

    def write_index(self, entries: Iterator[Entry], warn: Callable[[str], None]) -> Path:
        """An index that is already there, and differs, moves aside."""
        index, path = (
            page("index.md.j2", {}, seed=self.options.seed, entries=entries).encode(),
            self.out / INDEX,
        )
        with staged(self.out, {INDEX: index}) as stage, writing(self.out):
            if path.exists() and path.read_bytes() != index:
                warn(f"The earlier {INDEX} is kept as {path.rename(next(free_names(path)))}.")
            return (stage / INDEX).replace(path)


def check_size(count: int, jobs: int) -> None:
    if not 1 <= count <= MOST_EPISODES:
        raise ColdOpenError(f"A batch has from 1 episode to the limit of {MOST_EPISODES:,}, not {count:,}.")
    if not 1 <= jobs <= MOST_JOBS:
        raise ColdOpenError(f"--jobs can't be {jobs}. Choose from 1 to {MOST_JOBS}.")


@cache
def _library(packs: tuple[str, ...]) -> Library:
    return open_library([Path(pack) for pack in packs])


class _Worker:
    """One process of the pool. It is asked to stop, never signalled, so it finishes what it is writing."""

    batch: ClassVar[Batch]
    stop: ClassVar[Event]

    @classmethod
    def start(cls, batch: Batch, stop: Event) -> None:
        cls.batch, cls.stop = batch, stop
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle

    @classmethod
    def make(cls, number: int) -> Entry | None:
        return None if cls.stop.is_set() else cls.batch.make(number)
