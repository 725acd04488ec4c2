"""The shapes of what is woven round any plot: B-plots, problems, guest scenes and a season's arcs."""

from typing import Literal, Self

from pydantic import Field, model_validator

from generator.library.plots import Payoff, Trait
from generator.library.scenes import Lift, Middle, Names
from generator.library.source import Model
from generator.library.terms import Kin
from generator.library.words import Words


class Thread(Model):
    id: str
    names: Names = Field(default_factory=dict)
    content: tuple[str, ...] = ()
    unless: tuple[Trait, ...] = ()  # never woven into a plot that has one of these


class BPlot(Thread):
    beats: tuple[Words, Words, Words]  # in the opening, a middle scene and the finale
    pays: Payoff
    matter: Words = "#some_matter#"  # a noun phrase: what someone in the cast might ask about


class Guest(Thread):
    """A scene aboard the crew's ship that fits any plot."""

    text: Words  # for the GM, in the opening
    last_resort: bool = False  # used only where no other version suits the plot
    scene: Middle


class Hitch(Thread):
    """One version of an additional problem."""

    effect: Literal["tax", "close", "clock", "scene"]
    target: Literal["ship", "away", "any"] = "any"  # the sort of scene whose routes are taxed or closed
    at: str = ""  # the very scene, in a plot's own problem
    text: Words
    lift: Lift | None = None
    scene: Middle | None = None

    @model_validator(mode="after")
    def _can_be_lifted(self) -> Self:
        needed = "scene" if self.effect == "scene" else "lift"
        if not getattr(self, needed):
            raise ValueError(f"a problem with the effect {self.effect} needs a '{needed}' entry. Add one")
        return self


class ArcStage(Model):
    plan: Words  # for the GM
    traces: tuple[Words, ...] = Field(min_length=1)  # what the players may notice in an unrelated episode


class Arc(Model):
    """A recurring antagonist. Their finale is the plot `finales/` plus the arc's id."""

    name: Words
    kin: Kin
    title: Words
    plan: Words
    cameo: Words = ""  # how to play them in problem 6, before the finale
    stages: tuple[ArcStage, ...] = Field(min_length=1)
