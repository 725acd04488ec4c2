"""The parts that plots and side threads are both built from: roles and scenes."""

from typing import Annotated, Literal, Self, get_args

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints, model_validator

from generator.library.source import Model
from generator.library.terms import FoeKind, Kin, Move, RoleTag, SceneKind, Skill
from generator.library.words import Words

PLACES = ("planet", "station", "town", "region", "star", "people")


def _nameable(kind: str) -> str:
    thing, _, kin = kind.partition("/")
    if kind not in PLACES and not (thing in ("person", "ship") and kin in ("", *get_args(Kin))):
        raise ValueError(f"choose from {', '.join(PLACES)}, person or ship; the last two may add /KIN")
    return kind


def _in_full(typed: object) -> object:
    """'she' is 'she/her'."""
    return next((pair for pair in get_args(Pronouns) if pair.partition("/")[0] == typed), typed)


Pronouns = Literal["", "she/her", "he/him", "they/them", "it/its"]
Id = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_]*$")]
# Things that need a name and nothing else, by the symbol that will stand for each.
Names = dict[Id, Annotated[str, AfterValidator(_nameable)]]
Letter = Literal["A", "B", "C"]
Carrier = Literal["scan", "record", "trace", "gossip"]
Pair = Annotated[tuple[Words, ...], Field(min_length=2)]


class Role(Model):
    kin: Kin = "human"
    title: Words = ""
    name: Words = ""  # a fixed name, for something like a computer
    pronouns: Annotated[Pronouns, BeforeValidator(_in_full)] = ""
    tags: tuple[RoleTag, ...] = Field(min_length=1)
    about: Words
    voice: Words = ""  # dealt from a pool unless given
    line: Words = ""
    want: Words
    secret: Words
    yields: Words
    aspect: Words
    offstage: bool = False  # spoken of, and never met


class Approach(Model):
    do: Words
    skill: Skill
    hard: bool = False
    half: Words = ""  # in a finale, what the first of its two passes does
    win: Words
    fail: Words


class Lift(Model):
    do: Words
    skill: Skill
    win: Words
    fail: Words


class Fight(Model):
    foe: FoeKind
    kin: Kin | Literal["rival"] = "human"
    who: Words
    text: Words
    single: bool = False
    overwhelming: bool = False


class ShipTask(Model):
    hazard: Words
    goal: Words


class Stage(Model):
    """What a middle scene and a finale have in common."""

    title: Words
    place: Words = ""  # a noun phrase, for a problem to name
    read: Words
    gm: Words
    cast: tuple[Id, ...] = Field((), alias="with")
    approaches: tuple[Approach, ...] = Field(min_length=2)
    cost: Words
    twist: Words
    move: Move
    aspects: Pair
    leads: Pair  # ways that the crew hears of this scene, from wherever they are
    aboard: bool = False
    fight: Fight | None = None
    ship: ShipTask | None = None


class Middle(Stage):
    kind: SceneKind
    when: Literal["early", "any", "late"] = "any"
    key: bool = False  # in every episode of its plot
    content: tuple[str, ...] = ()
    clues: dict[Letter, Words] = Field(default_factory=dict)
    hosts: dict[Carrier, Words] = Field(default_factory=dict)  # what introduces a portable clue here

    @model_validator(mode="after")
    def _is_what_it_says(self) -> Self:
        if self.kind in ("ship", "fight") and not getattr(self, self.kind):
            raise ValueError(f"a scene of kind {self.kind} needs a '{self.kind}' entry. Add one")
        return self


class Change(Model):
    """What a plot does to one of its premise's scenes. `add` follows the GM's text; the rest replace."""

    drop: bool = False
    add: Words = ""
    clues: dict[Letter, Words] | None = None
    title: Words | None = None
    place: Words | None = None
    read: Words | None = None
    gm: Words | None = None
    cast: tuple[Id, ...] | None = Field(None, alias="with")
    approaches: Annotated[tuple[Approach, ...], Field(min_length=2)] | None = None
    cost: Words | None = None
    twist: Words | None = None
    leads: Pair | None = None
    fight: Fight | None = None
    hosts: dict[Carrier, Words] | None = None
    when: Literal["early", "any", "late"] | None = None
    key: bool | None = None
    aboard: bool | None = None
    content: tuple[str, ...] | None = None
    aspects: Pair | None = None
    ship: ShipTask | None = None
