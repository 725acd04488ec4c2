"""Looking an entry up by name, in one game or in all of them."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache

from generator.chance.chooser import Chooser
from generator.episode import StatBlock
from generator.errors import ColdOpenError, unknown
from generator.library.shelf import Library
from generator.systems import game_facts, load_game, make_kit
from generator.systems.lookup import fold, plain


def look_up(library: Library, typed: str, systems: Sequence[str]) -> list[StatBlock]:
    """The entries with this name, or the only name that contains it, from the first game that has any."""
    if not plain(typed):
        raise ColdOpenError("Give a name to look up, as in: coldopen show land octopus")

    @cache
    def entries(system: str) -> Sequence[StatBlock]:
        return load_game(system).entries(make_kit(library, system, Chooser("show")))

    for found in _attempts(library, typed, systems, entries):
        if len({fold(entry.name) for entry in found}) > 1:
            names = ", ".join(sorted({entry.name for entry in found}))
            raise ColdOpenError(f"'{typed}' could be any of: {names}. Give more of the name.")
        if found:
            return found
    raise unknown(
        "entry", typed, dict.fromkeys(e.name.lower() for system in systems for e in entries(system))
    )


def _attempts(
    library: Library, typed: str, systems: Sequence[str], entries: Callable[[str], Sequence[StatBlock]]
) -> Iterator[list[StatBlock]]:
    """Best first. A word in just one of the first game's names comes before another game's whole name."""
    for system in systems:
        aliases = {plain(alias): plain(name) for alias, name in game_facts(library, system).aliases.items()}
        for wanted in (plain(typed), plain(typed).removesuffix("s")):
            yield [entry for entry in entries(system) if plain(entry.name) in (wanted, aliases.get(wanted))]
        worded = [entry for entry in entries(system) if f" {fold(typed)} " in f" {fold(entry.name)} "]
        if system == systems[0] and len(worded) == 1:
            yield worded
    for system in systems:
        yield [entry for entry in entries(system) if fold(typed) in fold(entry.name)]
