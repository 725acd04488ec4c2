"""The Star Wreck Roleplaying Game, with fights balanced by playing them out."""

from generator.systems.protocol import Game
from generator.systems.wreck.game import StarWreck

GAME: Game = StarWreck()
