"""What a GM can say about how an episode is exported."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal
from warnings import warn

Paper = Literal["a4", "letter"]
Files = dict[str, bytes]  # by path inside the episode's folder, with forward slashes


@dataclass(frozen=True)
class Style:
    paper: Paper = "a4"
    fonts: tuple[Path, ...] = ()  # font files or folders, for characters that the built-in fonts lack
    warn: Callable[[str], None] = field(default=warn, compare=False)
