"""The routes between scenes. Scenes are numbers here: 0 is the opening, and the last is the finale."""

from random import Random

from generator.chance.chooser import Chooser

Route = tuple[int, int]
MOST_EXITS = 3
# Each scene has two leads written for it, so two routes at most come in.
WAYS_IN = 2
# How far back along the numbering a route into a scene may start.
REACH = 3
WIDE_OPENING_CHANCE = 0.3
SIDE_DOOR_CHANCE = 0.5


def build_routes(middles: int, chooser: Chooser) -> list[Route]:
    """Routes such that any one middle scene can be skipped, and no scene is cut off by it."""
    kept = [(int(pair[0]), int(pair[1])) for pair in chooser.recorded.get("scenes/routes", "").split()]
    routes = kept if kept and max(end for _, end in kept) == middles + 1 else []
    stream = chooser.stream("scenes/routes")
    while not routes or not _sturdy(routes, middles):
        routes = _sketch(middles, stream)
    chooser.first("scenes/routes", [" ".join(f"{start}{end}" for start, end in routes)])
    return routes


def _sketch(middles: int, stream: Random) -> list[Route]:
    entries = 3 if middles > 4 and stream.random() < WIDE_OPENING_CHANCE else 2
    routes = [(0, scene) for scene in range(1, entries + 1)]
    for scene in range(1, middles + 1):
        near = [
            other for other in range(max(1, scene - REACH), min(scene + 1, middles) + 1) if other != scene
        ]
        ways = WAYS_IN if scene > entries else int(stream.random() < SIDE_DOOR_CHANCE)
        routes += [(start, scene) for start in stream.sample(near, ways)]
    # Where there is room, no scene leads both from the opening and to the finale.
    last = stream.choice(range(min(max(middles - 2, entries + 1), middles - 1), middles))
    return sorted([*routes, (last, middles + 1), (middles, middles + 1)])


def _sturdy(routes: list[Route], middles: int) -> bool:
    scenes = set(range(middles + 2))
    starts = [start for start, _ in routes]
    if max(map(starts.count, starts)) > MOST_EXITS:
        return False
    backwards = [(end, start) for start, end in routes]
    return all(
        _reached(routes, 0, skipped) == _reached(backwards, middles + 1, skipped) == scenes - {skipped}
        for skipped in range(1, middles + 1)
    )


def _reached(routes: list[Route], origin: int, skipped: int) -> set[int]:
    reached = {origin}
    while more := {end for start, end in routes if start in reached and end != skipped} - reached:
        reached |= more
    return reached
