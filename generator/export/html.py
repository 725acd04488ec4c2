"""The GM screen and the players' handouts: two pages that each work from disk, with nothing beside them."""

import json
import re
from hashlib import sha256
from typing import Any

from markupsafe import Markup

from generator.episode import Episode, Roll, Scene, StatBlock
from generator.errors import ColdOpenError
from generator.export.hypertext import Prose, stop
from generator.export.layout import Place, lay_out
from generator.export.pages import Pages
from generator.export.style import Files, Style

PAGES = Pages({"stop": stop}, autoescape=True)
DICE = re.compile(r"([1-9]\d{0,2})?d([1-9]\d{0,5}|F)([+-]\d{1,6})?", re.IGNORECASE)
LANE = 0.25  # the room for a passing arrow, as a share of a scene's


def export(episode: Episode, style: Style) -> Files:
    unlinked = Prose(episode)
    screen = PAGES.render(
        "html/screen.html.j2",
        episode.templates,
        episode=episode,
        prose=Prose(episode, Markup('<a href="#{}">{}</a>').format),
        unlinked=unlinked,
        foes={scene.id: _foes(episode, scene) for scene in episode.scenes},
        play=_play(episode),
    )
    players = PAGES.render("html/players.html.j2", episode.templates, episode=episode, prose=unlinked)
    return {"gm-screen.html": screen.encode(), "handouts/players.html": players.encode()}


def _chart(episode: Episode) -> dict[str, Any]:
    """The map, closed up, since a screen is small and a passing arrow needs less room than a scene."""
    layout = lay_out(episode)
    sizes = {place: LANE for route in layout.routes for place in route.via}
    sizes |= dict.fromkeys(layout.places.values(), 1)
    columns = [sorted(place for place in sizes if place.column == n) for n in range(layout.columns)]
    heights = [sum(sizes[place] for place in column) for column in columns]
    moved: dict[Place, Place] = {}
    for column, height in zip(columns, heights, strict=True):
        top = (max(heights) - height) / 2
        for place in column:
            moved[place] = Place(place.column, top + (sizes[place] - 1) / 2)
            top += sizes[place]
    return {
        "columns": layout.columns,
        "rows": max(heights),
        "places": [moved[layout.places[scene.id]] for scene in episode.scenes],
        "arrows": [
            {
                "from": episode.scene(route.start).number,
                "to": episode.scene(route.end).number,
                "bothWays": route.both_ways,
                "via": [moved[place] for place in route.via],
            }
            for route in layout.routes
        ],
    }


def _foes(episode: Episode, scene: Scene) -> list[StatBlock]:
    """Each foe's stat block: the one of that name, or else those whose name or description holds it."""
    encounter = episode.encounter_in(scene)
    blocks: list[StatBlock] = []
    for foe in encounter.foes if encounter else ():
        exact = [block for block in episode.stat_blocks if block.name == foe.name]
        near = [block for block in episode.stat_blocks if foe.name in block.name or foe.name in block.about]
        blocks += [block for block in exact or near if block not in blocks]
    return blocks


def _play(episode: Episode) -> dict[str, Any]:
    """What the page's script needs. The prose is in the page itself."""
    number = {scene.id: scene.number for scene in episode.scenes}
    play: dict[str, Any] = {
        "scenes": [
            {"leads": [{"to": number[lead.to], "toll": lead.toll} for lead in scene.leads]}
            for scene in episode.scenes
        ],
        "revelations": [revelation.id for revelation in episode.revelations],
        "clues": [{"id": c.id, "revelation": c.revelation, "scene": number[c.scene]} for c in episode.clues],
        "clock": len(episode.clock),
        "trackers": [{"start": t.start, "least": t.least, "most": t.most} for t in episode.trackers],
        "dice": [_dice(roll) for roll in episode.dice],
        "handouts": len(episode.handouts),
    }
    # Pages opened from disk share one store. The key tells episodes apart, and outlasts a rename.
    identity = json.dumps([episode.seed, episode.system, episode.plot, list(number), play])
    return play | {"key": f"coldopen:{sha256(identity.encode()).hexdigest()[:16]}", "map": _chart(episode)}


def _dice(roll: Roll) -> dict[str, Any]:
    match = DICE.fullmatch(roll.dice)
    if not match:
        raise ColdOpenError(f"The GM screen can't roll “{roll.dice}”. Write dice as 2d6, 2d6+1 or 4dF.")
    count, sides, bonus = match.groups()
    return {
        "label": roll.label,
        "count": int(count or 1),
        "sides": int(sides) if sides.isdigit() else "F",
        "bonus": int(bonus or 0),
    }
