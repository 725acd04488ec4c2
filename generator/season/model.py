"""What `season.yaml` holds. All else about a season is worked out from this and its episodes."""

from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from generator.library.source import Model
from generator.systems.party import Member, Name

SEASON_FORMAT = 1
USUAL_EPISODES = 8
MOST_EPISODES = 100


def _readable(version: int) -> int:
    if version > SEASON_FORMAT:
        raise ValueError(f"format {version} comes from a newer Cold Open. Upgrade to read it")
    return version


def _listed(value: Any) -> Any:
    """One name may be typed without a list round it, and none as nothing at all."""
    return ([value] if value else []) if isinstance(value, str) else value


Words = Annotated[tuple[str, ...], BeforeValidator(_listed)]


class Antagonist(Member):
    short: str = ""  # what the text calls them; their whole name unless it is part of it


class SeasonArc(Model):
    id: str
    ship: Name
    antagonists: tuple[Antagonist, ...] = Field(min_length=1)  # the first who is alive leads the plan


class Entry(Model):
    """An episode, and how it went."""

    title: str = ""
    ending: Annotated[int | None, BeforeValidator(lambda typed: None if typed == "" else typed)] = None
    dead: Words = ()
    allies: Words = ()
    enemies: Words = ()
    note: str = ""


class Season(Model):
    format: Annotated[int, AfterValidator(_readable)]
    seed: Name
    system: str
    episodes_in_an_arc: int = Field(USUAL_EPISODES, ge=1, le=MOST_EPISODES)
    length: str = "standard"
    difficulty: str = "standard"
    avoid: Words = ()
    tables: Words = ()  # from the season's folder
    party: dict[str, Any]  # as they began; the records advance them
    heads: dict[str, Words] = Field(default_factory=dict)  # by department: the first who is alive
    arcs: tuple[SeasonArc, ...] = Field(min_length=1)
    episodes: Annotated[tuple[Entry, ...], BeforeValidator(_listed)] = ()
