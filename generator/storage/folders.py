"""An episode's folder: its files, the copies kept of hand edits, and the history that undo reads."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from hashlib import sha256
from itertools import takewhile
from pathlib import Path

from pydantic import ValidationError

from generator import codec
from generator.episode import Episode
from generator.errors import ColdOpenError
from generator.export.filenames import slug
from generator.export.formats import DEFAULT_FORMATS, FRONT_PAGES, export
from generator.export.style import Files, Paper, Style
from generator.library.source import Model
from generator.storage.atomic import (
    HIDDEN,
    change_folder,
    create_folder,
    free_names,
    inside,
    locked,
    numbered_names,
    settle,
)

EPISODE = "episode.json"
MANIFEST = f"{HIDDEN}/written.json"
HISTORY = f"{HIDDEN}/history"
KEPT = f"{HIDDEN}/kept"
MOST_SEED_LETTERS = 20


class Manifest(Model):
    """What was last written here, so that a hand edit can be told from our own work."""

    formats: tuple[str, ...] = DEFAULT_FORMATS
    paper: Paper = "a4"
    fonts: tuple[Path, ...] = ()
    digests: dict[str, str] = {}  # noqa: RUF012


def folder_of(path: Path) -> Path:
    """An episode may be named by its folder, or by its JSON file."""
    return path if path.is_dir() else path.parent


def read_episode(path: Path) -> Episode:
    settle(folder_of(path))
    return _read(path / EPISODE if path.is_dir() else path)


def folder_name(episode: Episode) -> str:
    return f"{slug(episode.title)}-{slug(episode.seed, 'seed')[:MOST_SEED_LETTERS].strip('-')}"


def all_files(episode: Episode, formats: Sequence[str], style: Style) -> Files:
    files = {**export(episode, formats, style), EPISODE: codec.dumps(episode).encode()}
    digests = {name: sha256(content).hexdigest() for name, content in files.items()}
    fonts = tuple(font.resolve() for font in style.fonts)
    manifest = Manifest(formats=tuple(formats), paper=style.paper, fonts=fonts, digests=digests)
    return {**files, MANIFEST: manifest.model_dump_json(indent=1).encode()}


def write_new(episode: Episode, folder: Path, formats: Sequence[str], style: Style) -> Path:
    """Write an episode to a new folder. If the name is taken, it gets a number."""
    return create_folder(folder, all_files(episode, formats, style))


def already_written(episode: Episode, folder: Path, formats: Sequence[str]) -> Path | None:
    """The folder, numbered or not, that the same command has already filled with those formats."""
    for path in takewhile(Path.is_dir, numbered_names(folder)):
        with suppress(ColdOpenError):
            if set(formats) <= set(_manifest(path).formats) and read_episode(path).command == episode.command:
                return path
    return None


def front_page(folder: Path, formats: Sequence[str] = ()) -> Path:
    """The file that a GM would open first: that of the first of `formats`, or of those it has."""
    pages = (folder / FRONT_PAGES[name] for name in (*formats, *FRONT_PAGES) if name in FRONT_PAGES)
    return next((page for page in pages if page.exists()), folder)


def revise(
    path: Path,
    change: Callable[[Episode], Episode],
    style: Style,
    formats: Sequence[str] = (),
    paper: Paper | None = None,
) -> tuple[Episode, Episode]:
    """Change a stored episode, and rebuild every format that it has, and any in `formats`."""
    folder = folder_of(path)
    read_episode(path)
    with locked(folder):
        old = _read(path / EPISODE if path.is_dir() else path)
        new = change(old)
        history = {}
        if (folder / EPISODE).is_file() and (new != old or path not in (folder, folder / EPISODE)):
            history[f"{HISTORY}/{len(_history(folder)) + 1:04}.json"] = (folder / EPISODE).read_bytes()
        _rewrite(folder, new, style, formats, paper, history)
    return old, new


def replace_episode(folder: Path, episode: Episode, formats: Sequence[str], style: Style) -> None:
    """Write an episode into a folder that exists, keeping whatever it replaces."""
    with locked(folder):
        stored = folder / EPISODE
        differs = stored.is_file() and stored.read_bytes() != codec.dumps(episode).encode()
        history = {f"{HISTORY}/{len(_history(folder)) + 1:04}.json": stored.read_bytes()} if differs else {}
        _rewrite(folder, episode, style, formats, style.paper, history)


def undo(path: Path, style: Style) -> tuple[Episode, Episode | None]:
    """Go back one version. Returns the one restored, and the one given up if it could be read."""
    folder = folder_of(path)
    if not _history(folder):
        read_episode(path)
        raise ColdOpenError(f"There is nothing to undo: {folder} is as it was first made.")
    with locked(folder):
        latest = _history(folder)[-1]
        restored = _read(latest)
        try:
            given_up = _read(folder / EPISODE)
        except ColdOpenError:
            given_up = None
        _rewrite(folder, restored, style, (), None, {}, [f"{HISTORY}/{latest.name}"])
    return restored, given_up


def _read(file: Path) -> Episode:
    try:
        return codec.loads(file.read_text("utf-8-sig"), str(file))
    except OSError as error:
        raise ColdOpenError(
            f"Can't read {file}: {error.strerror}. Name an episode's folder, or its {EPISODE}."
        ) from error
    except UnicodeDecodeError as error:
        raise ColdOpenError(f"{file} is not UTF-8 text. If you edited it, save it as UTF-8.") from error


def _history(folder: Path) -> list[Path]:
    return sorted((folder / HISTORY).glob("*.json"))


def _manifest(folder: Path) -> Manifest:
    """Without one, every file that would change counts as edited by hand."""
    try:
        return Manifest.model_validate_json((folder / MANIFEST).read_bytes())
    except (OSError, ValidationError):
        return Manifest()


def _rewrite(
    folder: Path,
    episode: Episode,
    style: Style,
    formats: Sequence[str],
    paper: Paper | None,
    extra: Files,
    removed: Sequence[str] = (),
) -> None:
    was = _manifest(folder)
    fonts = style.fonts or tuple(font for font in was.fonts if font.exists())
    every = tuple(dict.fromkeys((*was.formats, *formats)))
    files = all_files(episode, every, Style(paper or was.paper, fonts, style.warn))
    stale = [name for name in was.digests if name not in files and inside(name)]
    kept = next(free_names(folder / KEPT / "copy")).relative_to(folder).as_posix()
    copies = {}
    for name in [*files, *stale]:
        if name != MANIFEST and (folder / name).is_file():
            content = (folder / name).read_bytes()
            if content != files.get(name) and sha256(content).hexdigest() != was.digests.get(name):
                copies[name] = content
    backups = {f"{kept}/{name}": content for name, content in copies.items()}
    change_folder(folder, {**backups, **extra, **files}, [*stale, *removed])
    for name in copies:
        style.warn(f"{name} had been edited by hand. Your version is kept as {folder / kept / name}.")
