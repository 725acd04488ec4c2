"""An episode with every choice made, and no sentence yet written."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from generator.grammar.voice import Voice
from generator.library.scenes import Middle
from generator.story.casting import Part
from generator.story.clues import Placed
from generator.story.graph import Route
from generator.story.options import Options
from generator.story.script import FINALE, OPENING, Script
from generator.story.threads import Threads
from generator.systems import GameFacts
from generator.systems.protocol import Kit
from generator.text import Entity


@dataclass(frozen=True)
class Draft:
    options: Options
    kit: Kit
    game: GameFacts
    script: Script
    inbound: bool
    threads: Threads
    middles: Mapping[str, Middle]
    routes: Sequence[Route]
    clues: Sequence[Placed]
    parts: Mapping[str, Part]
    places: Mapping[str, Entity]  # each scene, as prose refers to it
    voice: Voice  # with the cast, the plot's names, the ship and the scenes bound

    @property
    def order(self) -> list[str]:
        return [OPENING, *self.middles, FINALE]

    def present(self, scene: str) -> tuple[str, ...]:
        plot = self.script.plot
        return plot.opening.cast if scene == OPENING else self.middles.get(scene, plot.finale).cast
