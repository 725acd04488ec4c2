from dataclasses import replace
from itertools import combinations, pairwise
from random import Random

import pytest

from generator import generate
from generator.export.layout import lay_out


@pytest.fixture(scope="module")
def with_exits():
    episode = generate(seed="1")

    def made(exits):
        scenes = [
            replace(episode.scenes[0], id=scene, number=number, exits=tuple(targets))
            for number, (scene, targets) in enumerate(exits.items(), 1)
        ]
        return replace(episode, scenes=tuple(scenes))

    return made


def check(episode):
    layout = lay_out(episode)
    first, *middle, last = layout.places.values()
    assert (first.column, last.column) == (0, layout.columns - 1)
    assert all(0 < place.column < last.column for place in middle)

    cells = [*layout.places.values(), *(cell for route in layout.routes for cell in route.via)]
    assert all(0 <= cell.row <= layout.rows - 1 for cell in cells)
    assert all(a.column != b.column or abs(a.row - b.row) >= 1 for a, b in combinations(cells, 2))

    drawn = []
    for route in layout.routes:
        drawn += [(route.start, route.end), *[(route.end, route.start)] * route.both_ways]
        for a, b in pairwise([layout.places[route.start], *route.via, layout.places[route.end]]):
            assert abs(a.column - b.column) == 1 or (a.column == b.column and abs(a.row - b.row) == 1)
    assert sorted(drawn) == sorted((scene.id, target) for scene in episode.scenes for target in scene.exits)


@pytest.mark.parametrize("length", ["short", "standard", "long"])
def test_every_exit_is_drawn_once_and_passes_through_no_scene(length):
    for seed in range(8):
        check(generate(seed=str(seed), system="fate", length=length))


def test_so_it_is_for_any_tangle_of_exits(with_exits):
    for seed in range(60):
        dice = Random(seed)
        ids = "abcdefghi"[: dice.randint(5, 9)]
        exits = {
            scene: [other for other in ids[1:] if other != scene and dice.random() < 0.3] for scene in ids
        }
        check(with_exits(exits | {ids[-1]: []}))


def test_scenes_that_swap_exits_share_a_column(with_exits):
    layout = lay_out(with_exits({"a": "bc", "b": "cd", "c": "bd", "d": ""}))
    assert [place.column for place in layout.places.values()] == [0, 1, 1, 2]


def test_arrows_that_need_not_cross_do_not(with_exits):
    places = lay_out(with_exits({"a": "bc", "b": "e", "c": "d", "d": "f", "e": "f", "f": ""})).places
    assert (places["b"].row, places["c"].row) == (places["e"].row, places["d"].row)
