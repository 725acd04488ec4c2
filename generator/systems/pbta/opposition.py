"""The cast and the foes. They never roll, so they have instincts, moves and harm in place of stats."""

from typing import get_args

from generator.episode import Encounter, Foe, StatBlock, Tracker
from generator.grammar.mentions import mention
from generator.library.terms import SpaceFoe
from generator.systems.blocks import labels, notes
from generator.systems.party import USUAL_PLAYERS
from generator.systems.pbta import data
from generator.systems.protocol import FEW, Figure, Kit, SceneSketch, Sketch, Threat
from generator.systems.starfleet.service import foe_name
from generator.text import Text, joined


def person_block(kit: Kit, figure: Figure) -> StatBlock:
    label = labels(kit.library, "pbta")
    roles = kit.library.rows("games/pbta/roles", data.Role)
    role = next((row for row in roles if row.id in figure.tags), roles[-1])
    return StatBlock(
        mention(figure.entity, "full"),
        str(label["people"]),
        figure.about,
        notes((label["harm"], _harm(kit, role.harm))),
        notes(
            (label["drive"], figure.want), (label["weak_spot"], figure.aspect), (label["moves"], role.moves)
        ),
    )


def _harm(kit: Kit, level: int) -> str:
    levels = data.numbers(kit.library).harm
    return levels[max(0, min(level, len(levels) - 1))]


def _hits(kit: Kit, count: int) -> str:
    return kit.voice.phrase("#pbta_hit_count#" if count > 1 else "#pbta_one_hit#", count=count)


def foe_block(kit: Kit, row: data.FoeRow, name: str, unstoppable: bool = False) -> StatBlock:
    label = labels(kit.library, "pbta")
    harm = kit.voice.phrase("#pbta_ship_harm#") if row.id in get_args(SpaceFoe) else _harm(kit, row.harm)
    hits = kit.voice.phrase("#pbta_unstoppable#") if unstoppable else _hits(kit, row.hits)
    return StatBlock(
        Text(name),
        str(label["threats"]),
        stats=notes((label["harm"], harm), (label["stopped_by"], hits)),
        notes=notes((label["instinct"], row.instinct), (label["moves"], row.moves)),
    )


def other_ship(kit: Kit) -> StatBlock:
    row = next(row for row in data.foes(kit.library) if row.id == "warship")
    return foe_block(kit, row, kit.voice.say("#any_other_ship#"))


def fight(
    kit: Kit, scene: SceneSketch, threat: Threat, sketch: Sketch
) -> tuple[Encounter, StatBlock, Tracker | None]:
    """Difficulty moves their number, their harm and the hits that stop them. The party's size moves two."""
    label = labels(kit.library, "pbta")
    shift = data.numbers(kit.library).shift[sketch.difficulty]
    row = next(row for row in data.foes(kit.library) if row.id == threat.kind)
    count = 1 if threat.single or not row.each else max(2, row.each * (sketch.players + shift) // 2)
    count = min(count, FEW) if threat.few else count
    hits = max(1, row.hits + shift + (sketch.players - USUAL_PLAYERS) // 2 - (count == 1 and row.each > 0))
    row = row.model_copy(update={"hits": hits, "harm": row.harm + shift + threat.overwhelming})
    name = row.one if count == 1 and row.one else row.name
    name = foe_name(kit, name, threat.kin) if row.people else name
    name += f" ({label['overwhelming']})" * threat.overwhelming
    voice = kit.voice.at(f"pbta/{scene.id}", who=threat.who, foe=name, count=count)
    warning = voice.say("#pbta_overwhelming#") if threat.overwhelming else ""
    text = joined([threat.text, voice.say("#pbta_many#" if count > 1 else "#pbta_one#"), warning])
    tracker = (
        None
        if threat.overwhelming
        else Tracker(Text(name, ": ", label["hits_left"]), hits, 0, hits, scene.id)
    )
    encounter = Encounter(scene.id, (Foe(name, count),), None, text)
    return encounter, foe_block(kit, row, name, threat.overwhelming), tracker
