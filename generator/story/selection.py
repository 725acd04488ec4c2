"""Choosing the middle scenes, from the sets of them that can tell the whole story."""

from collections.abc import Collection, Mapping
from itertools import combinations

from generator.chance.chooser import Chooser
from generator.errors import ColdOpenError
from generator.library.scenes import Middle
from generator.story.clues import borrowed, short_of_clues
from generator.story.script import Script

# A set's score is a number from 0 to 1 at random, plus these.
FOR_OWN_SCENE = 0.25
FOR_EACH_KIND = 0.15
FOR_EXTRA_FIGHT = -0.2
FOR_BORROWED_CLUE = -0.3  # a clue written for its scene reads better
FOR_SCENE_KEPT = 10
EARLINESS = {"early": 0, "any": 1, "late": 2}


def objection(script: Script, middles: Mapping[str, Middle]) -> str:
    """Why these scenes can't be the middle of an episode, or nothing if they can."""
    if missing := script.required.union(*(script.mentions.get(key, ()) for key in middles)) - set(middles):
        return f"there is no room for the scenes that the text needs ({', '.join(sorted(missing))})"
    if unmet := script.must_meet.difference(*(scene.cast for scene in middles.values())):
        return f"nobody meets {', '.join(sorted(unmet))}: add them to the 'with' of a key scene or the finale"
    if not any(scene.ship for scene in middles.values()):
        return "no scene puts the ship in play: give a key scene a 'ship' entry, or have fewer key scenes"
    if not any(scene.fight for scene in (*middles.values(), script.plot.finale)):
        return "no scene could become a fight: give a key scene or the finale a 'fight' entry"
    if short := short_of_clues(script, middles):
        return (
            f"the clues for {', '.join(short)} can't be placed in three scenes: add clues, or hosts for them"
        )
    return ""


def choose_scenes(
    script: Script, guests: Mapping[str, Middle], count: int, avoid: Collection[str], chooser: Chooser
) -> dict[str, Middle]:
    """The middle scenes in the order that they are numbered, guests among them."""
    offered = {key: s for key, s in script.scenes.items() if set(s.content).isdisjoint(avoid)} | dict(guests)
    optional = [key for key in offered if key not in script.required and key not in guests]
    fixed = [key for key in offered if key not in optional]
    stream = chooser.stream("scenes")
    kept = chooser.recorded.get("scenes/order", "").split()
    spurned = set(chooser.spurned.get("scenes/order", "").split())

    def score(keys: list[str]) -> float:
        fights = sum(bool(offered[key].fight) for key in keys) + bool(script.plot.finale.fight)
        return (
            stream.random()
            + FOR_OWN_SCENE * sum(key in script.plot.scenes for key in keys)
            + FOR_EACH_KIND * len({offered[key].kind for key in keys})
            + FOR_EXTRA_FIGHT * max(fights - 1, 0)
            + FOR_BORROWED_CLUE * borrowed(script, {key: offered[key] for key in keys})
            + FOR_SCENE_KEPT * (sum(key in kept for key in keys) - (set(keys) == spurned))
        )

    sets = [fixed + list(more) for more in combinations(optional, max(count - len(fixed), 0))]
    faults = []
    for keys in sorted((keys for keys in sets if len(keys) == count), key=score, reverse=True):
        if fault := objection(script, {key: offered[key] for key in keys}):
            faults.append(fault)
            continue
        stream.shuffle(keys)
        keys.sort(key=lambda key: (EARLINESS[offered[key].when], kept.index(key) if key in kept else count))
        return {key: offered[key] for key in chooser.first("scenes/order", [" ".join(keys)]).split()}
    needs = (
        f"it needs {', '.join(sorted(script.required))}" if len(fixed) > count else "it has too few scenes"
    )
    # A set that fails only for its clues came nearest to working, so that is the fault to mend.
    fault = max(faults, key=lambda text: ("clues" in text, faults.count(text))) if faults else needs
    beside = f", {len(guests)} of them brought in from outside the plot" if guests else ""
    raise ColdOpenError(f"{script.source} can't be told in {count} middle scenes{beside}: {fault}.")
