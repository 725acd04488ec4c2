"""A season's folder. A change rewrites only the values that changed, so a GM's comments and layout stay."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from io import StringIO
from pathlib import Path
from typing import Any

from filelock import FileLock

from generator.episode import Episode
from generator.errors import ColdOpenError
from generator.export.pages import TEMPLATES
from generator.library.packs import open_library
from generator.library.shelf import Library
from generator.library.source import Source, Trail
from generator.season.model import Entry, Season
from generator.storage.atomic import staged, writing
from generator.storage.folders import read_episode
from generator.systems.party_file import as_yaml

SEASON = "season.yaml"
LOCK = ".season.lock"


@dataclass(frozen=True)
class Stored:
    folder: Path
    source: Source
    season: Season  # with an entry for every episode on disk
    library: Library
    episodes: tuple[Episode, ...]
    folders: tuple[Path, ...]

    @property
    def packs(self) -> list[Path]:
        return [self.folder / pack for pack in self.season.tables]

    def refuse(self, trail: Trail, fault: object) -> ColdOpenError:
        return ColdOpenError(f"{self.source.where(trail)}: {fault}")

    def save(self, season: Season) -> None:
        from ruamel.yaml import YAML

        keeper = YAML()
        keeper.preserve_quotes, keeper.width = True, 100
        document = keeper.load(self.source.text)
        before = self.source.validate(Season)
        _update(document, _data(before), _data(season))
        text = StringIO()
        keeper.dump(document, text)
        _write(self.folder, text.getvalue())


def episode_prefix(number: int) -> str:
    return f"{number:03}-"


def create(folder: Path, season: Season) -> None:
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / LOCK):
            if (folder / SEASON).exists():
                raise ColdOpenError(f"{folder} holds a season already. Choose another folder.")
            heading = (TEMPLATES / "season" / "heading.yaml").read_text("utf-8")
            _write(folder, heading + as_yaml(_data(season)))


@contextmanager
def opened(folder: Path) -> Iterator[Stored]:
    """Sole use of a season. An episode that was written just before an interruption is taken in."""
    folder = folder.parent if folder.name == SEASON else folder
    if not (folder / SEASON).is_file():
        raise ColdOpenError(f"There is no {SEASON} in {folder}. Start one with `coldopen season new`.")
    with writing(folder), FileLock(folder / LOCK):
        source = Source.read(folder / SEASON)
        season = source.validate(Season)
        folders: list[Path] = []
        while found := sorted(filter(Path.is_dir, folder.glob(f"{episode_prefix(len(folders) + 1)}*"))):
            folders.append(found[0])
        if len(folders) < len(season.episodes):
            raise ColdOpenError(
                f"{source.where(['episodes', len(folders)])}: this episode has no folder starting "
                f"{episode_prefix(len(folders) + 1)}. Put the folder back, or delete this entry."
            )
        episodes = tuple(map(read_episode, folders))
        unlisted = tuple(Entry(title=episode.title) for episode in episodes[len(season.episodes) :])
        try:
            library = open_library([folder / pack for pack in season.tables])
        except ColdOpenError as error:
            raise ColdOpenError(f"{source.where(['tables'])}: {error}") from error
        season = season.model_copy(update={"episodes": season.episodes + unlisted})
        yield Stored(folder, source, season, library, episodes, tuple(folders))


def _data(season: Season) -> dict[str, Any]:
    data = season.model_dump(mode="json")
    data["episodes"] = [entry.model_dump(mode="json", exclude_defaults=True) for entry in season.episodes]
    data["heads"] = {
        post: names[0] if len(names) == 1 else list(names) for post, names in season.heads.items()
    }
    return data


def _update(document: Any, before: Any, after: Any) -> Any:
    """Make in a loaded document the changes that turn `before` into `after`."""
    if isinstance(after, Mapping) and isinstance(document, dict):
        for key in [key for key in before if key not in after and key in document]:
            del document[key]
        for key, value in after.items():
            if value != before.get(key):
                document[key] = _update(document.get(key), before.get(key), value)
        return document
    if (
        isinstance(after, list)
        and isinstance(document, list)
        and 0 < len(document) == len(before) <= len(after)
    ):
        for index, value in enumerate(before):
            if value != after[index]:
                document[index] = _update(document[index], value, after[index])
        document.extend(after[len(before) :])
        return document
    return after


def _write(folder: Path, text: str) -> None:
    with staged(folder, {SEASON: text.encode()}) as stage:
        (stage / SEASON).replace(folder / SEASON)
