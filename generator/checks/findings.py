"""What a check reports, and the standards that it holds tables to."""

from dataclasses import dataclass

from generator.library.shelf import Library
from generator.library.source import Model


@dataclass(frozen=True)
class Finding:
    text: str  # file, line, cause and mend
    fault: bool = True  # otherwise it is advice, and an episode can still be made

    def __str__(self) -> str:
        return self.text if self.fault else f"{self.text} (advice)"


class Standards(Model):
    brief_words: tuple[int, int]
    read_aloud_words: tuple[int, int]
    fewest_candidate_scenes: int
    owned: dict[str, str]
    agreeing_verbs: tuple[str, ...]


def standards(library: Library) -> Standards:
    return library.document("checks", Standards)
