"""Foes for each fight. The core rules are not to hand, so there are no odds."""

from dataclasses import dataclass

from generator.episode import Encounter, Foe, StatBlock, Tracker
from generator.grammar.english import article
from generator.systems.blocks import signed
from generator.systems.lookup import draw_foe
from generator.systems.ops.data import tables
from generator.systems.ops.sheets import foe_block, ship_block
from generator.systems.protocol import FEW, Kit, SceneSketch, Sketch, Threat
from generator.systems.wording import Wording
from generator.text import Text, joined


@dataclass(frozen=True)
class Fight:
    encounter: Encounter
    block: StatBlock
    tracker: Tracker
    helm: int | None  # for a foe in space


def stage_fights(kit: Kit, words: Wording, sketch: Sketch, players: int) -> dict[str, Fight]:
    """By scene id."""
    return {
        scene.id: _fight(kit, here, sketch, players, scene, threat, name)
        for here, scene, threat, name in words.threats(sketch)
    }


def _fight(
    kit: Kit, words: Wording, sketch: Sketch, players: int, scene: SceneSketch, threat: Threat, name: Text
) -> Fight:
    data = tables(kit.library)
    house = data.house
    edge = house.opposition[sketch.difficulty] - house.opposition["standard"]
    odds = house.overwhelming if threat.overwhelming else house.odds[sketch.difficulty]
    count, helm = 1, None
    if threat.in_space:
        hull = draw_foe(kit, sketch.first_met(threat), threat.kind, data.hulls)
        hits, helm = max(1, round(hull.hits * odds / house.odds["standard"])), hull.helm + edge
        weapons = hull.weapons * (house.overwhelming if threat.overwhelming else 1)
        hull = hull.model_copy(
            update={"hits": hits, "helm": helm, "gunnery": hull.gunnery + edge, "weapons": weapons}
        )
        block = ship_block(words, hull, name, words.line("foe_about", kind=hull.name))
        line = words.line("foe_ship", theirs=article(hull.name), bonus=signed(helm))
    else:
        row, strength = (
            draw_foe(kit, sketch.first_met(threat), threat.kind, data.foes),
            players * house.hits * odds,
        )
        hits = max(row.hits, round(strength)) if threat.single else row.hits
        count = 1 if threat.single else max(2, round(strength / hits))
        if threat.few and count > FEW:
            count, hits = FEW, round(strength / FEW)
        bonus = row.bonus + (house.overwhelming if threat.overwhelming else edge)
        row = row.model_copy(update={"hits": hits, "bonus": bonus})
        block = foe_block(words, row, name, words.line("foe_about", kind=row.name), count)
        line = words.line("foe_count", theirs=article(row.name) if count == 1 else f"{count} {row.plural}")
    text = joined([threat.text, line, words.line("no_contest") if threat.overwhelming else ""])
    tracker = Tracker(words.line("hits_of"), count * hits, 0, count * hits, scene.id)
    return Fight(Encounter(scene.id, (Foe(name, count),), None, text), block, tracker, helm)
