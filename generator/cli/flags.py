"""Flags that several commands share, declared once as the fields of a dataclass."""

import inspect
import sys
from collections.abc import Callable
from dataclasses import asdict, dataclass, is_dataclass
from functools import wraps
from pathlib import Path
from typing import Annotated, Any, get_args

import typer
from typer import Option

from generator.api import prepare
from generator.codec import dumps
from generator.episode import Episode
from generator.errors import ColdOpenError, unknown
from generator.export.formats import parse_formats
from generator.export.markdown import brief
from generator.export.style import Paper, Style
from generator.library.shelf import Library
from generator.storage.folders import front_page
from generator.story.options import Options
from generator.systems import GAMES

MOST_NOTES = 10

Seed = Annotated[str | None, Option(help="Any short text. The same seed gives the same result.")]
System = Annotated[str | None, Option(metavar="GAME", help=f"{', '.join(GAMES)}. The first is the default.")]
Packs = Annotated[
    list[Path] | None, Option("--tables", metavar="PATH", help="A pack of your own. Repeatable.")
]
Avoid = Annotated[list[str] | None, Option(metavar="TAG", help="Content to keep out. Repeatable.")]
Players = Annotated[int | None, Option(metavar="N", help="1 to 8; 4 unless told.")]
PartyFile = Annotated[Path | None, Option(metavar="FILE", help="Your own group; see `coldopen crew --save`.")]
Out = Annotated[Path, Option(metavar="DIR", help="Where each episode's folder goes.")]
AsJson = Annotated[bool, Option("--json", help="Print JSON.")]


def warn(message: str) -> None:
    print(message, file=sys.stderr)


@dataclass(frozen=True)
class Wishes:
    seed: Seed = None
    system: System = None
    arrival: Annotated[int | None, Option(metavar="N", help="Pin where they arrive: 1 to 12.")] = None
    complication: Annotated[int | None, Option(metavar="N", help="Pin what is wrong there: 1 to 4.")] = None
    meanwhile: Annotated[int | None, Option(metavar="N", help="Pin the B-plot: 1 to 20.")] = None
    problem: Annotated[int | None, Option(metavar="N", help="Pin the problem: 1 to 8.")] = None
    idea: Annotated[str | None, Option(metavar="ID", help="Pin the cause; see `coldopen tables ideas`.")] = (
        None
    )
    plot: Annotated[str | None, Option(metavar="ID", help="Pin one plot, such as 3-1/evil-admiral.")] = None
    inbound: Annotated[bool, Option("--inbound", help="It comes to the crew.")] = False
    length: Annotated[str | None, Option(metavar="L", help="short, standard or long.")] = None
    difficulty: Annotated[str | None, Option(metavar="D", help="easy, standard or hard.")] = None
    players: Players = None
    party: PartyFile = None
    avoid: Avoid = None
    tables: Packs = None

    def prepared(self) -> tuple[Library, Options]:
        library, options = prepare(**{**asdict(self), "avoid": self.avoid or (), "tables": self.tables or ()})
        for note in library.notes[:MOST_NOTES]:
            warn(note)
        return library, options


@dataclass(frozen=True)
class Output:
    format: Annotated[
        list[str] | None, Option(metavar="LIST", help="Any of md,html,pdf,foundry,obsidian; md unless told.")
    ] = None
    paper: Annotated[str | None, Option(metavar="SIZE", help="For PDF: a4 unless told, or letter.")] = None
    font: Annotated[list[Path] | None, Option(metavar="PATH", help="For PDF: another font. Repeatable.")] = (
        None
    )
    open: Annotated[bool, Option("--open", help="Open the result.")] = False

    def formats(self, otherwise: tuple[str, ...] = ("md",)) -> tuple[str, ...]:
        return parse_formats(self.format) if self.format else otherwise

    def paper_size(self) -> Paper | None:
        size: Any = self.paper and self.paper.lower()
        if size not in (None, *get_args(Paper)):
            raise unknown("paper size", size, get_args(Paper))
        return size  # type: ignore[no-any-return]

    def style(self) -> Style:
        for font in self.font or ():
            if not font.exists():
                raise ColdOpenError(f"There is no font file or folder {font}. Check the path.")
        return Style(self.paper_size() or "a4", tuple(self.font or ()), warn)

    def show(self, episode: Episode, folder: Path) -> None:
        """Say what was made and where it went."""
        print(f"{episode.title}\n{episode.pitch}\n\nWritten to {folder}")
        self.launch(front_page(folder, [f for f in ("html", "pdf") if f in self.formats()]))

    def launch(self, path: Path) -> None:
        if self.open and typer.launch(str(path.resolve())):
            warn(f"Nothing here could open {path}. Open it yourself.")


@dataclass(frozen=True)
class Printing:
    stdout: Annotated[bool, Option("--stdout", help="Print the brief, and write no files.")] = False
    json: Annotated[bool, Option("--json", help="Print the episode as JSON, and write no files.")] = False

    def __post_init__(self) -> None:
        if self.stdout and self.json:
            raise ColdOpenError("Choose --stdout or --json, not both.")

    def __bool__(self) -> bool:
        return self.stdout or self.json

    def text(self, episode: Episode) -> str:
        return dumps(episode) if self.json else brief(episode)


def grouped(command: Callable[..., None]) -> Callable[..., None]:
    """Shows typer each dataclass parameter's fields as flags, and gathers them up again for the call."""
    signature = inspect.signature(command)
    groups: dict[str, Any] = {
        name: p.annotation for name, p in signature.parameters.items() if is_dataclass(p.annotation)
    }
    fields = {name: inspect.signature(group).parameters for name, group in groups.items()}

    @wraps(command)
    def gathered(**values: Any) -> None:
        built = {name: group(**{f: values.pop(f) for f in fields[name]}) for name, group in groups.items()}
        command(**values, **built)

    flat = [p for name, own in signature.parameters.items() for p in fields.get(name, {name: own}).values()]
    flat = [parameter.replace(kind=parameter.KEYWORD_ONLY) for parameter in flat]
    gathered.__signature__ = signature.replace(parameters=flat)  # type: ignore[attr-defined]
    gathered.__annotations__ = {parameter.name: parameter.annotation for parameter in flat}
    return gathered
