"""Counting a brief's words: those before the appendix, without markup or the diagram."""

import re

DIAGRAM = re.compile(r"```.*?```", re.DOTALL)
APPENDIX = re.compile(r"^#+ Appendix", re.MULTILINE)
WORD = re.compile(r"[^\W_]+(?:['’.:,-][^\W_]+)*")


def words_of(brief: str) -> list[str]:
    return WORD.findall(DIAGRAM.sub("", APPENDIX.split(brief)[0]).lower())


def runs(words: list[str], size: int) -> list[tuple[str, ...]]:
    return list(zip(*(words[start:] for start in range(size)), strict=False))
