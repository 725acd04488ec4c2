"""Writes that happen whole or not at all."""

import json
import secrets
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from generator.errors import ColdOpenError

HIDDEN = ".coldopen"
STAGE = "stage"
JOURNAL = "journal.json"


@contextmanager
def writing(where: Path) -> Iterator[None]:
    """Turns a full disk or a read-only folder into a message."""
    try:
        yield
    except OSError as error:
        raise ColdOpenError(
            f"Can't write to {where}: {error.strerror or error}. Nothing was lost."
        ) from error


def write_all(folder: Path, files: Mapping[str, bytes]) -> None:
    for parent in dict.fromkeys((folder / name).parent for name in files):
        parent.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (folder / name).write_bytes(content)


def numbered_names(path: Path) -> Iterator[Path]:
    """The path, then the same with -2, -3 and so on."""
    suffix = "" if path.is_dir() else path.suffix
    stem = path.name.removesuffix(suffix)
    return (path if n == 1 else path.with_name(f"{stem}-{n}{suffix}") for n in count(1))


def free_names(path: Path) -> Iterator[Path]:
    return (name for name in numbered_names(path) if not name.exists() and not name.is_symlink())


@contextmanager
def staged(parent: Path, files: Mapping[str, bytes]) -> Iterator[Path]:
    """A hidden folder that holds the files, ready to be renamed into place. Gone afterwards either way."""
    stage = parent / f"{HIDDEN}-{secrets.token_hex(6)}"
    try:
        with writing(parent):
            write_all(stage, files)
            yield stage
    finally:
        shutil.rmtree(stage, ignore_errors=True)


def create_folder(path: Path, files: Mapping[str, bytes]) -> Path:
    """A new folder, under the first free name. It appears whole, and never in place of another."""
    with staged(path.parent, files) as stage:
        names = free_names(path)
        while True:
            name = next(names)
            try:
                return stage.rename(name)
            except OSError:
                if not name.exists():  # otherwise another process has just taken it
                    raise


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Sole use of a folder, after finishing any change to it that was cut short."""
    from filelock import FileLock  # brings asyncio with it, which `new` has no use for

    with writing(folder):
        (folder / HIDDEN).mkdir(exist_ok=True)
        with FileLock(folder / HIDDEN / "lock"):
            _finish(folder)
            yield


def settle(folder: Path) -> None:
    """Finish a change that was cut short, if there is one."""
    if (folder / HIDDEN / JOURNAL).exists():
        with locked(folder):
            pass


def change_folder(folder: Path, files: Mapping[str, bytes], removed: Iterable[str] = ()) -> None:
    """Replace several files in a locked folder as one step.

    All are written aside first. The journal's arrival is the moment of change: before it the folder is as it
    was, and after it whoever next takes the lock finishes the renames.
    """
    stage = folder / HIDDEN / STAGE
    try:
        journal = json.dumps({"written": list(files), "removed": list(removed)}).encode()
        write_all(stage, {**files, JOURNAL: journal})
        for parent in {(folder / name).parent for name in files}:
            parent.mkdir(parents=True, exist_ok=True)
            (parent / f"{HIDDEN}-probe").touch()
            (parent / f"{HIDDEN}-probe").unlink()
        (stage / JOURNAL).replace(folder / HIDDEN / JOURNAL)
    finally:
        _finish(folder)


def inside(name: str) -> bool:
    """Whether a stored relative path stays in its folder. Episodes get shared, so none is trusted."""
    return not Path(name).anchor and ".." not in Path(name).parts


def _finish(folder: Path) -> None:
    journal, stage = folder / HIDDEN / JOURNAL, folder / HIDDEN / STAGE
    if journal.exists():
        plan = json.loads(journal.read_bytes())
        for name in filter(inside, plan["written"]):
            if (stage / name).exists():
                (stage / name).replace(folder / name)
        for name in filter(inside, plan["removed"]):
            (folder / name).unlink(missing_ok=True)
        journal.unlink()
    shutil.rmtree(stage, ignore_errors=True)
