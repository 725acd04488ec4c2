"""A setting: its lexicon, its stock lines and its peoples."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from generator.library.shelf import Library
from generator.library.source import Model
from generator.library.terms import Kin


class People(Model):
    id: Kin
    name: str  # Plingon
    names: str  # reads names/NAMES, and names/NAMES-she, -he and -family where they exist
    ships: str  # reads ships/SHIPS


@dataclass(frozen=True)
class Setting:
    id: str
    rules: Mapping[str, Sequence[str]]
    peoples: Mapping[str, People]


def load_setting(library: Library, setting: str) -> Setting:
    """The setting's own lines take the place of the shared ones that have the same symbol."""

    def read() -> Setting:
        folder = f"settings/{setting}"
        rules = {
            **library.lines("lines"),
            **library.lines(f"{folder}/lexicon"),
            **library.lines(f"{folder}/lines"),
        }
        return Setting(setting, rules, {row.id: row for row in library.rows(f"{folder}/peoples", People)})

    return library.keep(("setting", setting), read)
