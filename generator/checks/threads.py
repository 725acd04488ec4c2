"""Checks on side threads and arcs."""

from collections.abc import Iterator

from generator.checks.findings import Finding
from generator.checks.wording import check_wording, stand_ins
from generator.library.dice_tables import RIVAL_PROBLEM
from generator.library.shelf import Library
from generator.library.threads import Arc, BPlot, Guest, Hitch, Thread

RIVAL = ("rival", "rival_ship", "rival_people")
# Each folder's shape, and the symbols that the engine binds for it.
FOLDERS: dict[str, tuple[type[Thread], tuple[str, ...]]] = {
    "bplots": (BPlot, ("pc", "because", "payoff", "row")),
    "hitches": (Hitch, ("there", "where", "row")),
    "setpieces": (Guest, ("there",)),
    "hooks": (Guest, ("there", "back", "matter")),
}


def check_threads(library: Library, table: str) -> Iterator[Finding]:
    shape, bound = FOLDERS[table.partition("/")[0]]
    bound += RIVAL if table == f"hitches/{RIVAL_PROBLEM}" else ()
    for source in library.sources(table):
        threads: list[Thread] = source.validate(list[shape])  # type: ignore[valid-type]
        for index, thread in enumerate(threads):
            yield from check_wording(library, source, thread, stand_ins([*bound, *thread.names]), (index,))
            scene = getattr(thread, "scene", None)
            if scene and not (scene.ship and {"scan", "record"} <= set(scene.hosts)):
                where = source.where([index, "scene"])
                yield Finding(f"{where}: give the scene a 'ship' entry, and hosts for scan and record.")
            if scene and not set(scene.cast) <= {"back"}.intersection(bound):
                yield Finding(
                    f"{source.where([index, 'scene', 'with'])}: a thread has no roles. Use 'names'."
                )


def check_arc(library: Library, table: str) -> Iterator[Finding]:
    source = library.sources(table)[-1]
    yield from check_wording(library, source, library.document(table, Arc), stand_ins(RIVAL))
    finale = table.replace("arcs/", "finales/", 1)
    if not library.has(finale):
        yield Finding(f"{source.where()}: this arc has no finale. Write the plot {finale}.yaml.")
