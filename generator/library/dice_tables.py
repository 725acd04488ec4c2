"""The five tables that an episode is rolled on, and the numbers that set its pace."""

from collections.abc import Mapping
from typing import Any

from pydantic import model_validator

from generator.library.shelf import Library
from generator.library.source import Model
from generator.library.terms import Kin, Length, Skill, Station

INBOUND = 11
HOME = 12
TWO_PROBLEMS = 7
NO_PROBLEM = 8
RIVAL_PROBLEM = 6


class Row(Model):
    roll: int = 0
    text: str

    @model_validator(mode="before")
    @classmethod
    def _from_one_line(cls, row: Any) -> Any:
        return {"text": row} if isinstance(row, str) else row


class Idea(Model):
    roll: int = 0
    id: str
    text: str


class Span(Model):
    middles: int
    clock_steps: int


class Pacing(Model):
    lengths: dict[Length, Span]
    minutes: dict[str, int]
    stations: dict[Skill, Station]
    rivals: tuple[Kin, ...]


def numbered(library: Library, table: str) -> Mapping[int, str]:
    """A table's rows by number. A row with none takes the next; a later row takes an earlier one's place."""

    def read() -> dict[int, str]:
        rows: dict[int, str] = {}
        for row in library.rows(table, Row):
            rows[row.roll or max(rows, default=0) + 1] = row.text
        return rows

    return library.keep(("numbered", table), read)


def ideas(library: Library) -> Mapping[str, str]:
    return {idea.id: idea.text for idea in library.rows("ideas", Idea)}


def pacing(library: Library) -> Pacing:
    return library.document("pacing", Pacing)
