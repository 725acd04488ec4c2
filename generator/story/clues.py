"""Placing clues, so that every revelation can be found in three scenes."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import combinations, permutations
from random import Random

from generator.library.scenes import Middle
from generator.story.script import OPENING, Script

SCENES_PER_REVELATION = 3
# A portable clue goes to the opening only when no middle scene can take it.
OPENING_LOAD = 10


@dataclass(frozen=True)
class Placed:
    revelation: str
    scene: str
    text: str
    host: str = ""  # the scene's words that introduce a portable clue
    handout: str = ""


def anchored(script: Script, middles: Mapping[str, Middle]) -> list[Placed]:
    """The clues that were written for the scene that they are in."""
    written = {OPENING: script.plot.opening.clues} | {key: scene.clues for key, scene in middles.items()}
    return [
        Placed(letter, scene, text) for scene, clues in written.items() for letter, text in clues.items()
    ] + [
        Placed(letter, paper.at, text, handout=key)
        for key, paper in script.plot.handouts.items()
        for letter, text in paper.clues.items()
    ]


def borrowed(script: Script, middles: Mapping[str, Middle]) -> int:
    """How many portable clues these scenes would need."""
    found = Counter(letter for letter, _ in {(c.revelation, c.scene) for c in anchored(script, middles)})
    return sum(max(SCENES_PER_REVELATION - found[letter], 0) for letter in script.plot.revelations)


def fillings(
    script: Script, middles: Mapping[str, Middle], placed: list[Placed], letter: str, least: int = 0
) -> Iterator[list[Placed]]:
    """Every way to bring a revelation up to three scenes with its portable clues, using `least` or more."""
    found = {clue.scene for clue in placed if clue.revelation == letter}
    hosts: dict[str, dict[str, str]] = {OPENING: {**script.premise.opening.hosts}}  # type: ignore[dict-item]
    for key, scene in middles.items():
        hosts[key] = {**scene.hosts, **dict.fromkeys(scene.cast, "")}  # type: ignore[dict-item]
    portable = script.plot.revelations[letter].clues  # type: ignore[index]
    wanted = max(SCENES_PER_REVELATION - len(found), least)
    for carriers in combinations(portable, wanted):
        for scenes in permutations([scene for scene in hosts if scene not in found], wanted):
            pairs = list(zip(carriers, scenes, strict=True))
            if all(carrier in hosts[scene] for carrier, scene in pairs):
                yield [
                    Placed(letter, scene, portable[carrier], hosts[scene][carrier])
                    for carrier, scene in pairs
                ]


def short_of_clues(script: Script, middles: Mapping[str, Middle]) -> list[str]:
    """The revelations that these scenes can't carry."""
    placed = anchored(script, middles)
    return [x for x in script.plot.revelations if next(fillings(script, middles, placed, x), None) is None]


def place_clues(script: Script, middles: Mapping[str, Middle], stream: Random) -> list[Placed]:
    """Portable clues go to the emptiest scenes, and a scene with none gets one if any will fit."""
    placed = anchored(script, middles)

    def load(filling: list[Placed]) -> int:
        held = [clue.scene for clue in placed] + [OPENING] * OPENING_LOAD
        return sum(held.count(clue.scene) for clue in filling)

    for letter in stream.sample(list(script.plot.revelations), len(script.plot.revelations)):
        ways = list(fillings(script, middles, placed, letter))
        if ways == [[]]:
            ways = [way for way in fillings(script, middles, placed, letter, 1) if not load(way)] or ways
        stream.shuffle(ways)
        placed += min(ways, key=load)
    return placed
