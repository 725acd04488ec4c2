"""Where each scene goes on a drawn map, and how the arrows run without passing through a scene."""

from dataclasses import dataclass
from itertools import combinations, pairwise
from typing import NamedTuple

from generator.episode import Episode

Pair = tuple[str, str]
Stop = str | tuple[Pair, int]  # a scene, or the gap kept for a long arrow in a column that it passes


class Place(NamedTuple):
    """A cell, counted from 0. Columns are centred on one another, so a row may end in a half."""

    column: int
    row: float


@dataclass(frozen=True, slots=True)
class Route:
    """One arrow. It joins neighbours in a column, or crosses the columns through the empty cells in `via`."""

    start: str
    end: str
    both_ways: bool
    via: tuple[Place, ...]


@dataclass(frozen=True, slots=True)
class Layout:
    columns: int
    rows: int
    places: dict[str, Place]  # by scene id, in the episode's order
    routes: tuple[Route, ...]


def lay_out(episode: Episode) -> Layout:
    """The opening is alone on the left and the finale alone on the right."""
    order = [scene.id for scene in episode.scenes]
    exits = {(scene.id, target) for scene in episode.scenes for target in scene.exits}
    pairs = [(a, b) for a, b in combinations(order, 2) if (a, b) in exits or (b, a) in exits]
    column_of = _columns(order, pairs, exits)

    columns: list[list[Stop]] = [
        [scene for scene in order if column_of[scene] == column] for column in range(column_of[order[-1]] + 1)
    ]
    paths: dict[Pair, list[Stop]] = {}
    for pair in pairs:
        gaps = [(pair, column) for column in range(column_of[pair[0]] + 1, column_of[pair[1]])]
        for gap in gaps:
            columns[gap[1]].append(gap)
        paths[pair] = [pair[0], *gaps, pair[1]]
    _untangle(columns, [step for path in paths.values() for step in pairwise(path)])

    places = _places(columns)
    routes = []
    for (a, b), path in paths.items():
        via = tuple(places[stop] for stop in path[1:-1])
        routes.append(Route(a, b, (b, a) in exits, via) if (a, b) in exits else Route(b, a, False, via[::-1]))
    return Layout(len(columns), max(map(len, columns)), {s: places[s] for s in order}, tuple(routes))


def _columns(order: list[str], pairs: list[Pair], exits: set[Pair]) -> dict[str, int]:
    """Each scene goes right of the earlier ones that it touches, or under one of them.

    It goes under one that it swaps exits with, or that has a column to itself, which keeps the map narrow.
    """
    column_of = {order[0]: 0}
    lowest: dict[int, str] = {}
    for scene in order[1:-1]:
        column = 1
        for earlier in (a for a, b in pairs if b == scene):
            mutual = (earlier, scene) in exits and (scene, earlier) in exits
            alone = list(column_of.values()).count(column_of[earlier]) == 1
            stacks = (mutual or alone) and lowest.get(column_of[earlier]) == earlier
            column = max(column, column_of[earlier] + (not stacks))
        column_of[scene], lowest[column] = column, scene
    column_of[order[-1]] = max(column_of.values()) + 1
    return column_of


def _places(columns: list[list[Stop]]) -> dict[Stop, Place]:
    rows = max(map(len, columns))
    return {
        stop: Place(column, row + (rows - len(stops)) / 2)
        for column, stops in enumerate(columns)
        for row, stop in enumerate(stops)
    }


def _tangle(columns: list[list[Stop]], steps: list[tuple[Stop, Stop]]) -> tuple[int, int, float]:
    """What is wrong with an order, worst first: arrows through scenes, crossings, slopes."""
    places = _places(columns)
    lines = [(places[a], places[b]) for a, b in steps]
    blocked = sum(a.column == b.column and abs(a.row - b.row) > 1 for a, b in lines)
    crossings = sum(
        a.column == c.column and (a.row - c.row) * (b.row - d.row) < 0
        for (a, b), (c, d) in combinations([(a, b) for a, b in lines if a.column != b.column], 2)
    )
    return blocked, crossings, sum((a.row - b.row) ** 2 for a, b in lines)


def _untangle(columns: list[list[Stop]], steps: list[tuple[Stop, Stop]]) -> None:
    """Turn runs of a column upside down, or move one stop past the rest, for as long as that helps."""
    best = _tangle(columns, steps)
    improved = True
    while improved:
        improved = False
        for stops in columns:
            for low, high in combinations(range(len(stops)), 2):
                run = stops[low : high + 1]
                for trial in (run[::-1], run[1:] + run[:1], run[-1:] + run[:-1]):
                    stops[low : high + 1] = trial
                    if (score := _tangle(columns, steps)) < best:
                        best, run, improved = score, trial, True
                stops[low : high + 1] = run
