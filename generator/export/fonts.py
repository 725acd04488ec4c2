"""The fonts that a PDF may use, and the characters that none of them has."""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import typst

from generator.errors import ColdOpenError

PROBE = b"#for character in sys.inputs.characters.codepoints() { par(character) }"


@cache
def _built_in() -> typst.Fonts:
    return typst.Fonts(include_system_fonts=False)


@contextmanager
def font_book(paths: Sequence[Path]) -> Iterator[typst.Fonts]:
    """Typst's own fonts and those in `paths`, never the system's."""
    if not paths:
        yield _built_in()
        return
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        folders = [_folder(path, Path(scratch, str(index))) for index, path in enumerate(paths)]
        yield typst.Fonts(include_system_fonts=False, font_paths=folders)


def _folder(path: Path, spare: Path) -> Path:
    """Typst reads only folders, so a lone file is copied into the spare one."""
    folder = path
    if not path.is_dir():
        folder = spare
        spare.mkdir()
        try:
            shutil.copyfile(path, spare / path.name)
        except OSError as error:
            raise ColdOpenError(f"--font {path} can't be read: {error.strerror or error}.") from error
    if not typst.Fonts(False, False, [folder]).families():
        raise ColdOpenError(
            f"--font {path} holds no font. Give a .ttf, .otf or .ttc file, or a folder of them."
        )
    return folder


def lacking(text: str, fonts: typst.Fonts) -> Iterator[str]:
    """Each character of `text` that would print as a box, in code point order."""
    return _lacking("".join(sorted(c for c in set(text) if not " " <= c <= "~" and not c.isspace())), fonts)


def _lacking(characters: str, fonts: typst.Fonts) -> Iterator[str]:
    # Typst draws a box and says nothing, except under PDF/A, which forbids one. Halving finds the culprits.
    if not characters:
        return
    try:
        inputs = {"characters": characters}
        typst.compile(PROBE, font_paths=fonts, sys_inputs=inputs, pdf_standards=["a-2b"], timestamp=0)
    except typst.TypstError:
        if half := len(characters) // 2:
            yield from _lacking(characters[:half], fonts)
            yield from _lacking(characters[half:], fonts)
        else:
            yield characters
