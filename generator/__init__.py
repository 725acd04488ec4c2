"""Cold Open: whole starship episodes for a game master with no prep."""

from generator.api import edit, generate, load, render, reroll
from generator.episode import Episode
from generator.errors import ColdOpenError
from generator.export.markdown import brief
from generator.export.style import Style

__all__ = ["ColdOpenError", "Episode", "Style", "brief", "edit", "generate", "load", "render", "reroll"]
