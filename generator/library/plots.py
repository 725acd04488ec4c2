"""The shape of a premise and of a plot."""

from typing import Annotated, Literal, Self

from pydantic import Field, StringConstraints, model_validator

from generator.library.scenes import Carrier, Change, Id, Letter, Lift, Middle, Names, Pair, Role, Stage
from generator.library.source import Model
from generator.library.terms import Theme
from generator.library.words import Words

CLOCK_STEPS = 6
OPTIONAL_STEPS = 2

PremiseId = Annotated[str, StringConstraints(pattern=r"^([1-9]|10|12)-[1-4]$")]
# What a side thread must allow for. aboard: nobody leaves the ship. cutoff: no call or visitor gets through.
# alone: the rest of the crew can't help. captive: the crew can't come and go from their ship.
Trait = Literal["aboard", "cutoff", "alone", "captive"]
Hook = Literal["debt", "grudge", "plea", "inquiry", "gift", "claim"]
Payoff = Literal["distraction", "sympathy", "knowhow"]
Fate = Literal["ally", "enemy", "gone"]
HandoutKind = Literal["orders", "letter", "log", "docket", "menu", "notice", "transcript", "report", "note"]


class Arrival(Model):
    title: Words
    read: Words
    inbound: Words = ""  # read first when the thing comes to the crew
    aspects: Pair
    hosts: dict[Carrier, Words] = Field(default_factory=dict)


class Premise(Model):
    names: Names = Field(default_factory=dict)
    traits: tuple[Trait, ...] = ()
    content: tuple[str, ...] = ()
    roles: dict[Id, Role] = Field(default_factory=dict)
    opening: Arrival
    scenes: dict[Id, Middle]


class Opening(Model):
    log: Words
    inbound_log: Words = ""
    title: Words = ""
    read: Words = ""  # takes the place of the premise's
    inbound: Words = ""  # likewise
    gm: Words
    cast: tuple[Id, ...] = Field((), alias="with")
    clues: dict[Letter, Words] = Field(default_factory=dict)


class Secret(Model):
    text: Words
    fallback: Words
    clues: dict[Id, Words]  # portable, by carrier or by the role that tells it


class Step(Model):
    text: Words
    optional: bool = False


class Clock(Model):
    name: Words
    steps: tuple[Step, ...] = Field(min_length=CLOCK_STEPS, max_length=CLOCK_STEPS)

    @model_validator(mode="after")
    def _can_shrink(self) -> Self:
        optional = [step.optional for step in self.steps]
        if sum(optional) != OPTIONAL_STEPS or any(optional[-2:]):
            raise ValueError("mark exactly two of the first four steps 'optional: true'")
        return self


class Finale(Stage):
    head_start: Words = ""  # what from earlier play counts as a first pass
    setbacks: tuple[Words, Words]  # what the opposition does at the first and the second
    breaks: dict[Payoff, Words] = Field(min_length=3)  # how a B-plot can help here


class Outcome(Model):
    when: Words
    then: Words
    later: Words
    recap: Words = ""  # what the crew found and did, for a season to read out before `then`
    matter: Words = ""  # what the sequel is about, as a noun phrase
    kind: Literal["peaceful", "costly", "failure"]
    hook: Hook
    role: Id
    fates: dict[Id, Fate]


class Paper(Model):
    title: Words
    kind: HandoutKind
    at: Id  # `opening`, or the scene where it is found
    heading: Words
    body: tuple[Words, ...] = Field(min_length=1)  # paragraphs; a line that starts with | is a table row
    signed: Words = ""
    clues: dict[Letter, Words] = Field(default_factory=dict)


class OwnProblem(Model):
    """An additional problem as it happens in this plot."""

    effect: Literal["tax", "close", "clock"]
    at: str = ""  # the scene that is taxed or closed
    text: Words
    lift: Lift

    @model_validator(mode="after")
    def _has_a_target(self) -> Self:
        if self.effect != "clock" and not self.at:
            raise ValueError("say which scene it is 'at'")
        return self


class Confidant(Model):
    """Where any B-plot touches this plot."""

    at: Id
    text: Words


class Plot(Model):
    premise: PremiseId
    idea: str
    titles: tuple[Words, ...] = Field(min_length=1)
    pitch: Words
    truth: Words
    choice: Words
    question: Words
    prize: Words
    content: tuple[str, ...] = ()
    themes: tuple[Theme, ...] = Field(min_length=1)
    traits: tuple[Trait, ...] = ()
    names: Names = Field(default_factory=dict)
    roles: dict[Id, Role] = Field(min_length=1)
    revelations: dict[Letter, Secret] = Field(min_length=3)
    clock: Clock
    opening: Opening
    scenes: dict[Id, Middle] = Field(min_length=2)
    changes: dict[Id, Change] = Field(default_factory=dict)
    finale: Finale
    endings: tuple[Outcome, ...] = Field(min_length=3)
    off_script: dict[str, Words] = Field(min_length=1)
    handouts: dict[Id, Paper] = Field(min_length=2)
    confidant: Confidant | None = None
    problems: dict[Annotated[int, Field(ge=1, le=6)], OwnProblem] = Field(default_factory=dict)
    borrows: tuple[str, ...] = ()  # the ids of general problems that suit it, for rows that it has none for
