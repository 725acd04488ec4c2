"""Cold Open: whole starship episodes for a game master with no prep."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["ColdOpenError", "Episode", "Style", "brief", "edit", "generate", "load", "render", "reroll"]

if TYPE_CHECKING:
    from generator.api import ColdOpenError, Episode, Style, brief, edit, generate, load, render, reroll
else:

    def __getattr__(name: str) -> object:
        """The engine is imported on first use, so that a command which doesn't need it starts quickly."""
        if name not in __all__:
            raise AttributeError(f"module 'generator' has no attribute '{name}'")
        return getattr(import_module("generator.api"), name)
