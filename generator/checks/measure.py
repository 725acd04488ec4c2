"""Counting a brief's words: those before the appendix, without markup or the diagram."""

import re
from collections import deque
from collections.abc import Iterable

RUN = 6
BRIEFS_REMEMBERED = 10

DIAGRAM = re.compile(r"```.*?```", re.DOTALL)
APPENDIX = re.compile(r"^#+ Appendix", re.MULTILINE)
WORD = re.compile(r"[^\W_]+(?:['’.:,-][^\W_]+)*")


def words_of(brief: str) -> list[str]:
    return WORD.findall(DIAGRAM.sub("", APPENDIX.split(brief)[0]).lower())


def runs(words: list[str], size: int) -> list[tuple[str, ...]]:
    return list(zip(*(words[start:] for start in range(size)), strict=False))


def repetition(briefs: Iterable[str]) -> list[float]:
    """For each brief, the share of its six-word runs that occur in the ten before it."""
    recent: deque[set[tuple[str, ...]]] = deque(maxlen=BRIEFS_REMEMBERED)
    shares = []
    for brief in briefs:
        own = runs(words_of(brief), RUN)
        shares.append(sum(any(run in earlier for earlier in recent) for run in own) / len(own))
        recent.append(set(own))
    return shares
