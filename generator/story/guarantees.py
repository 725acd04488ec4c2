"""The six things that are true of every episode, checked before it is written."""

import re
from collections.abc import Iterable, Iterator

import networkx as nx

from generator.episode import Episode
from generator.story.clues import SCENES_PER_REVELATION
from generator.text import Text
from generator.walk import texts

# A handout that shares this many words in a row with a secret is giving it away.
SPOILER_RUN = 8
WORD = re.compile(r"[\w'’]+")


def broken_guarantees(episode: Episode) -> list[str]:
    """What is wrong with an episode, in words. Empty for any that `generate` returns."""
    return [*_routes(episode), *_parts(episode), *_spoilers(episode), *_action(episode)]


def _routes(episode: Episode) -> Iterator[str]:
    graph: nx.DiGraph[str] = nx.DiGraph()
    graph.add_nodes_from(scene.id for scene in episode.scenes)
    graph.add_edges_from((scene.id, end) for scene in episode.scenes for end in scene.exits)
    opening, *middles, finale = (scene.id for scene in episode.scenes)
    if nx.descendants(graph, opening) | {opening} != set(graph):
        yield "some scene can't be reached from the opening"
    if nx.ancestors(graph, finale) | {finale} != set(graph):
        yield "the finale can't be reached from some scene"
    found = {r.id: {s.id for s in episode.scenes_revealing(r)} - {finale} for r in episode.revelations}
    for letter, scenes in found.items():
        if len(scenes) < SCENES_PER_REVELATION:
            yield f"revelation {letter} has clues in fewer than three scenes"
    for skipped in middles:
        reached = nx.descendants(nx.restricted_view(graph, [skipped], []), opening) | {opening}
        if finale not in reached:
            yield f"skipping '{skipped}' cuts off the finale"
        for letter, scenes in found.items():
            if len(scenes & reached) < SCENES_PER_REVELATION - 1:
                yield f"skipping '{skipped}' leaves revelation {letter} with one clue"


def _parts(episode: Episode) -> Iterator[str]:
    for scene in episode.scenes:
        if [lead.to for lead in scene.leads if lead.text] != list(scene.exits):
            yield f"an exit from '{scene.id}' has no lead"
    told = (episode.truth, episode.choice, episode.scenes, episode.clues, episode.revelations, episode.clock)
    told_too = (episode.cast, episode.endings, episode.off_script, episode.encounters, episode.handouts)
    mentioned = {ref.id for text in texts((told, told_too, episode.pitch)) for ref in text.refs}
    if missing := mentioned - {entity.id for entity in episode.entities}:
        yield f"{', '.join(sorted(missing))} is mentioned but does not exist"
    cast = {person.id for person in episode.cast}
    present = {person for scene in episode.scenes for person in scene.cast}
    if missing := present - cast:
        yield f"{', '.join(sorted(missing))} is in a scene but not in the cast"
    if unused := cast - present - mentioned:
        yield f"{', '.join(sorted(unused))} is in the cast but never used"
    given = {handout for scene in episode.scenes for handout in scene.handouts}
    if odd := given ^ {handout.id for handout in episode.handouts}:
        yield f"the handout {', '.join(sorted(odd))} is missing, or is never given out"
    for encounter in episode.encounters:
        for foe in encounter.foes:
            if not any(foe.name in block.name or foe.name in block.about for block in episode.stat_blocks):
                yield f"the foe {foe.name} has no stat block"


def _runs(passages: Iterable[Text]) -> set[tuple[str, ...]]:
    runs: set[tuple[str, ...]] = set()
    for passage in passages:
        words = WORD.findall(" ".join(s if isinstance(s, str) else s.id for s in passage.spans).lower())
        runs.update(zip(*(words[start:] for start in range(SPOILER_RUN)), strict=False))
    return runs


def _spoilers(episode: Episode) -> Iterator[str]:
    secrets = [episode.truth, *(person.secret for person in episode.cast)]
    secrets += [revelation.text for revelation in episode.revelations]
    secrets += [text for ending in episode.endings for text in (ending.then, ending.later)]
    hidden = _runs(secrets)
    pages = [(f"the handout '{page.id}'", page.text) for page in episode.handouts if not page.sheets]
    for name, page in [*pages, ("the pitch", episode.pitch)]:
        shared = [" ".join(run) for run in sorted(hidden & _runs([page]))]
        shared += [s for s in secrets if len(s.split()) > 3 and s.lower().rstrip(".") in page.lower()]
        if shared:
            yield f"{name} gives away the truth, a secret or an ending (“{shared[0]}”). Reword it"


def _action(episode: Episode) -> Iterator[str]:
    if not any(scene.ship for scene in episode.scenes):
        yield "no scene puts the ship in play"
    if not episode.encounters:
        yield "no scene could become a fight"
