"""What a season tells the engine about the episodes that came before."""

from typing import Literal

from pydantic import Field

from generator.library.plots import Hook
from generator.library.source import Model
from generator.library.terms import Kin, RoleTag
from generator.text import Entity


class Acquaintance(Model):
    """Someone whom the crew has met."""

    name: str
    short: str = ""
    title: str = ""
    pronouns: str = "they/them"
    kin: Kin = "human"
    tags: tuple[RoleTag, ...] = ()
    about: str = ""
    voice: str = ""
    standing: Literal["ally", "enemy", "neutral", "gone", "dead"] = "neutral"
    episode: str = ""  # the title of the first one that they were in

    def entity(self, entity_id: str) -> Entity:
        return Entity(entity_id, "person", self.name, self.short or self.name, self.title, self.pronouns)


class OpenHook(Model):
    number: int  # of the episode that left it
    kind: Hook
    who: Acquaintance
    later: str
    matter: str = ""
    episode: str


class Continuity(Model):
    previously: str = ""
    spent: tuple[str, ...] = ()  # the plots so far
    reserved: tuple[str, ...] = ()  # premises that finales are waiting for
    taken: tuple[str, ...] = ()  # names that belong to somebody already
    known: tuple[Acquaintance, ...] = ()  # who may be cast again
    hook: OpenHook | None = None
    rival: Acquaintance | None = None
    rival_ship: str = ""
    cameo: str = ""  # how to play the antagonist, should problem 6 bring them in
    trace: str = ""  # what the antagonist's plan leaves in this episode
    spotlight: int | None = None  # whose B-plot it is
    notes: dict[str, str] = Field(default_factory=dict)  # for the summary, by label
    reference: dict[str, str] = Field(default_factory=dict)  # for the appendix
