"""Everything that a GM can ask of an episode."""

import shlex
from collections.abc import Iterable
from typing import Any, get_args

from generator.errors import ColdOpenError, unknown
from generator.library.dice_tables import ideas, numbered
from generator.library.shelf import Library
from generator.library.source import Model
from generator.library.terms import Difficulty, Length
from generator.story.continuity import Continuity
from generator.systems import DEFAULT_GAME, GAMES
from generator.systems.party import MOST_PLAYERS

USUAL_PLAYERS = 4
MOST_SEED_CHARACTERS = 200
NOT_FLAGS = ("seed", "party", "party_file", "packs", "continuity")


class Options(Model):
    seed: str
    system: str = DEFAULT_GAME
    arrival: int | None = None
    complication: int | None = None
    meanwhile: int | None = None
    problem: int | None = None
    idea: str | None = None
    plot: str | None = None
    inbound: bool = False
    length: str = "standard"
    difficulty: str = "standard"
    players: int = USUAL_PLAYERS
    avoid: tuple[str, ...] = ()
    tables: tuple[str, ...] = ()  # as typed
    packs: tuple[str, ...] = ()  # the same paths in full, so that a reroll finds them from any folder
    party: dict[str, Any] | None = None
    party_file: str = ""
    continuity: Continuity | None = None

    def but(self, **changes: Any) -> "Options":
        return self.model_copy(update=changes)

    def flags(self) -> list[str]:
        """The command-line arguments that give these options."""
        words = [f"--seed={self.seed}"] if self.seed.startswith("-") else ["--seed", self.seed]
        for name, field in type(self).model_fields.items():
            value = getattr(self, name)
            if name in NOT_FLAGS or value == field.default or (name == "players" and self.party):
                continue
            for item in value if isinstance(value, tuple) else [value]:
                words += [f"--{name}"] if item is True else [f"--{name}", str(item)]
        return words + (["--party", self.party_file] if self.party_file else [])

    def command(self) -> str:
        return shlex.join(["coldopen", "new", *self.flags()])

    def check(self, library: Library) -> None:
        """Refuse any value that is not on offer."""
        if not 0 < len(self.seed.strip()) <= MOST_SEED_CHARACTERS or not self.seed.isprintable():
            raise ColdOpenError(f"A seed is one line of text, of 1 to {MOST_SEED_CHARACTERS} characters.")
        _among("game", self.system, GAMES)
        _among("length", self.length, get_args(Length))
        _among("difficulty", self.difficulty, get_args(Difficulty))
        _among("idea", self.idea, ideas(library))
        _within("players", self.players, range(1, MOST_PLAYERS + 1))
        _within("arrival", self.arrival, numbered(library, "arrival"))
        _within("complication", self.complication, range(1, 5))
        _within("meanwhile", self.meanwhile, numbered(library, "meanwhile"))
        _within("problem", self.problem, numbered(library, "problems"))
        for tag in self.avoid:
            _among("content tag", tag, library.mapping("content", str))


def _among(what: str, value: str | None, choices: Iterable[str]) -> None:
    if value is not None and value not in choices:
        raise unknown(what, value, choices)


def _within(flag: str, value: int | None, choices: Iterable[int]) -> None:
    if value is not None and value not in choices:
        raise ColdOpenError(f"--{flag} can't be {value}. Choose from {min(choices)} to {max(choices)}.")
