"""The games. Adding one takes a package here with a `GAME`, a folder in `tables/games/`, and its id below."""

from collections.abc import Iterable
from importlib import import_module

from pydantic import Field

from generator.chance.chooser import Chooser
from generator.errors import unknown
from generator.grammar.voice import Voice
from generator.library.settings import load_setting
from generator.library.shelf import Library
from generator.library.source import Model
from generator.library.terms import Station
from generator.systems.naming import Namer
from generator.systems.protocol import Game, Kit

GAMES = ("wreck", "pbta", "fate", "pirates", "ops")
DEFAULT_GAME = GAMES[0]


class GameFacts(Model):
    name: str
    setting: str
    credit: str  # one or two sentences, printed at the foot of a brief
    clock: str = "Clock"
    clock_steps: int = 6  # the most that the game's clocks have: 4 to 6
    stations: dict[Station, str]  # what the game calls whoever does each job: "Tactical Officer"
    departments: tuple[str, ...]  # each gets a named head in a season
    aliases: dict[str, str] = Field(default_factory=dict)  # other names for entries, such as the book's


def load_game(system: str) -> Game:
    if system not in GAMES:
        raise unknown("game", system, GAMES)
    game: Game = import_module(f"generator.systems.{system}").GAME
    return game


def game_facts(library: Library, system: str) -> GameFacts:
    if system not in GAMES:
        raise unknown("game", system, GAMES)
    return library.document(f"games/{system}/game", GameFacts)


def make_kit(library: Library, system: str, chooser: Chooser, taken: Iterable[str] = ()) -> Kit:
    """`taken` names are never dealt."""
    setting = load_setting(library, game_facts(library, system).setting)
    lines = f"games/{system}/lines"
    rules = library.keep(("rules", system), lambda: {**setting.rules, **library.lines(lines)})
    voice = Voice(rules, chooser, setting=setting.id)
    return Kit(library, setting, chooser, voice, Namer(library, setting, chooser, taken))
