"""The functions that programs and the command line call."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path

from generator.chance.chooser import fresh_seed
from generator.episode import Episode
from generator.errors import ColdOpenError
from generator.export.formats import DEFAULT_FORMATS, parse_formats
from generator.export.markdown import brief
from generator.export.style import Style
from generator.library.packs import open_library
from generator.library.shelf import Library
from generator.storage.atomic import create_folder
from generator.storage.folders import all_files, read_episode, replace_episode
from generator.story.editing import apply_edits, checked_edits
from generator.story.options import USUAL_PLAYERS, Options
from generator.story.pipeline import make_episode
from generator.story.rerolling import Record, move_to_game, reroll_parts
from generator.systems import DEFAULT_GAME
from generator.systems.party_file import party_data, read_party

__all__ = ["ColdOpenError", "Episode", "Style", "brief", "edit", "generate", "load", "render", "reroll"]

AnyPath = str | PathLike[str]


def generate(
    seed: str | int | None = None,
    *,
    system: str | None = None,
    arrival: int | None = None,
    complication: int | None = None,
    meanwhile: int | None = None,
    problem: int | None = None,
    idea: str | None = None,
    plot: str | None = None,
    inbound: bool = False,
    length: str = "standard",
    difficulty: str = "standard",
    players: int | None = None,
    party: AnyPath | None = None,
    avoid: Iterable[str] = (),
    tables: Iterable[AnyPath] = (),
) -> Episode:
    """Make an episode. Each argument is the flag of `coldopen new` with the same name. Nothing is written."""
    pins = {"arrival": arrival, "complication": complication, "meanwhile": meanwhile, "problem": problem}
    rest = {"idea": idea, "plot": plot, "inbound": inbound, "length": length, "difficulty": difficulty}
    return make_episode(*prepare(seed, system, players, party, avoid, tables, **pins, **rest))


def load(path: AnyPath) -> Episode:
    """Read an episode from its folder or its JSON file."""
    return read_episode(Path(path))


def render(
    episode: Episode,
    folder: AnyPath,
    formats: str | Iterable[str] = DEFAULT_FORMATS,
    style: Style | None = None,
) -> Path:
    """Write an episode's files into a folder, and return it. A copy is kept of whatever they replace."""
    folder, formats, style = Path(folder), parse_formats(formats), style or Style()
    if not folder.exists():
        return create_folder(folder, all_files(episode, formats, style))
    replace_episode(folder, episode, formats, style)
    return folder


def reroll(episode: Episode, *parts: str, tables: Iterable[AnyPath] = ()) -> Episode:
    """The episode with those parts chosen again. `tables` stands in for packs that have moved."""
    episode, library = with_library(episode, tables)
    return reroll_parts(episode, parts, library)


def edit(episode: Episode, changes: Mapping[str, str], tables: Iterable[AnyPath] = ()) -> Episode:
    """The episode with a new title, names, pronouns or game, by the keys that `coldopen set` takes."""
    edits = checked_edits(episode, changes)
    if system := edits.pop("system", None):
        episode, library = with_library(episode, tables)
        episode = move_to_game(episode, system.lower(), library)
    return apply_edits(episode, edits)


def prepare(
    seed: str | int | None,
    system: str | None,
    players: int | None,
    party: AnyPath | None,
    avoid: Iterable[str],
    tables: Iterable[AnyPath],
    **others: str | int | None,
) -> tuple[Library, Options]:
    """Open the packs and the party file, and check every option against them."""
    packs = _paths(tables)
    library = open_library(packs)
    system = system and system.lower()
    crew = read_party(Path(party), library, system) if party else None
    if crew and players not in (None, len(crew.characters)):
        raise ColdOpenError(f"{party} has {len(crew.characters)} characters, not {players}. Drop --players.")
    tags = [avoid] if isinstance(avoid, str) else avoid
    options = Options(
        seed=fresh_seed() if seed is None else str(seed),
        system=crew.system if crew else DEFAULT_GAME if system is None else system,
        players=len(crew.characters) if crew else USUAL_PLAYERS if players is None else players,
        avoid=tuple(sorted({t.strip().lower().replace(" ", "-") for tag in tags for t in tag.split(",")})),
        tables=tuple(map(str, packs)),
        packs=tuple(str(pack.resolve()) for pack in packs),
        party=party_data(crew) if crew else None,
        party_file=str(party or ""),
    ).but(**{k: v.lower() if isinstance(v, str) else v for k, v in others.items() if v is not None})
    options.check(library)
    return library, options


def with_library(episode: Episode, tables: Iterable[AnyPath]) -> tuple[Episode, Library]:
    """The tables that made an episode, and the episode told where they now are."""
    packs = [pack.resolve() for pack in _paths(tables)] or list(map(Path, Record.of(episode).options.packs))
    if missing := [str(pack) for pack in packs if not pack.exists()]:
        raise ColdOpenError(f"This needs the pack {', '.join(missing)}. Say where it is now with --tables.")
    if packs:
        options = {**episode.choices["options"], "packs": list(map(str, packs))}
        episode = replace(episode, choices={**episode.choices, "options": options})
    return episode, open_library(packs)


def _paths(tables: Iterable[AnyPath]) -> Sequence[Path]:
    return [Path(tables)] if isinstance(tables, str | PathLike) else [Path(table) for table in tables]
