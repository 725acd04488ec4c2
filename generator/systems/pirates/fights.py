"""Both forces in each fight. The combat rules are in another book, so there are no odds."""

from dataclasses import dataclass
from typing import TypeVar

from generator.episode import Encounter, Foe, StatBlock, Tracker
from generator.grammar.english import article, plural
from generator.library.terms import Difficulty
from generator.systems.blocks import signed
from generator.systems.lookup import draw_foe
from generator.systems.pirates.data import FoeRow, ShipRow, Tables, tables
from generator.systems.pirates.party import Crew, aboard
from generator.systems.pirates.sheets import counted, other_ship
from generator.systems.protocol import FEW, Kit, SceneSketch, Sketch, Threat
from generator.systems.wording import Wording
from generator.text import Text, joined, listed

MOST_COMBAT = 12
Opposing = TypeVar("Opposing", FoeRow, ShipRow)


@dataclass(frozen=True)
class Fight:
    encounter: Encounter
    block: StatBlock
    trackers: tuple[Tracker, ...]
    who: Text
    loot: tuple[tuple[str, int], ...]  # item ids, and how many


def crew_hits(data: Tables, crew: Crew) -> int:
    robots = sum(purchase.count for purchase in crew.ship.stores if purchase.item in data.robots)
    return len(crew.characters) * data.house.officer_hits + crew.troops(data.troops["crewman"].name) + robots


def crew_force(data: Tables, words: Wording, crew: Crew, alone: bool) -> Text:
    """Against only a few, or cut off from their followers, the officers are `alone`."""
    officers, crewman = len(crew.characters), data.troops["crewman"].name
    robots = [
        article(purchase.item) if purchase.count == 1 else f"{purchase.count} {plural(purchase.item)}"
        for purchase in crew.ship.stores
        if purchase.item in data.robots
    ]
    leaders = words.phrase("officer_count" if officers == 1 else "officers_count", number=officers)
    if alone:
        return words.phrase("officers_alone", officers=leaders)
    return listed([leaders, *counted(data, {crewman: crew.troops(crewman)}), *robots])


def foe_block(words: Wording, row: FoeRow, name: Text, about: Text, count: int | str) -> StatBlock:
    leadership = "" if row.leadership is None else signed(row.leadership)
    stats = words.stats(number=count, combat=row.combat, hits_each=row.hits, leadership=leadership)
    notes = words.notes(figure=row.figure, trick=row.trick)
    return StatBlock(name, str(words.labels["foes"]), about, stats, notes)


def stage_fights(kit: Kit, words: Wording, sketch: Sketch, crew: Crew) -> list[Fight]:
    return [
        (_in_space if threat.in_space else _on_foot)(kit, here, sketch, crew, scene, threat, name)
        for here, scene, threat, name in words.threats(sketch)
    ]


def _on_foot(
    kit: Kit, words: Wording, sketch: Sketch, crew: Crew, scene: SceneSketch, threat: Threat, name: Text
) -> Fight:
    data = tables(kit.library)
    row = _tuned(data, draw_foe(kit, sketch.first_met(threat), threat.kind, data.foes), sketch.difficulty)
    alone = threat.few or sketch.alone
    ours = len(crew.characters) * data.house.officer_hits if alone else crew_hits(data, crew)
    strength = ours * (data.house.overwhelming if threat.overwhelming else data.house.odds[sketch.difficulty])
    if threat.single:
        count, row = 1, row.model_copy(update={"hits": max(row.hits, round(strength))})
    else:
        count = max(2, round(strength / row.hits))
    if threat.few and count > FEW:
        count, row = FEW, row.model_copy(update={"hits": max(row.hits, round(strength / FEW))})
    theirs = article(row.name) if count == 1 else f"{count} {row.plural}"
    trackers = (
        Tracker(words.line("hits_of"), count * row.hits, 0, count * row.hits, scene.id),
        Tracker(words.line("crew_hits"), ours, 0, ours, scene.id),
    )
    return Fight(
        _encounter(words, scene, threat, Foe(name, count), theirs, crew_force(data, words, crew, alone)),
        foe_block(words, row, name, words.line("foe_about", kind=row.name), count),
        trackers,
        threat.who,
        () if threat.overwhelming else tuple((item, count) for item in row.loot),
    )


def _in_space(
    kit: Kit, words: Wording, sketch: Sketch, crew: Crew, scene: SceneSketch, threat: Threat, name: Text
) -> Fight:
    data = tables(kit.library)
    row = _tuned(data, draw_foe(kit, sketch.first_met(threat), threat.kind, data.ships), sketch.difficulty)
    scale = data.house.odds[sketch.difficulty] / data.house.odds["standard"]
    times = data.house.overwhelming if threat.overwhelming else 1
    row = row.model_copy(update={"hits": max(1, round(row.hits * scale)) * times, "guns": row.guns * times})
    kind = joined([words.phrase("class_name", number=row.ship_class) if row.ship_class else "", row.name])
    ours = words.phrase("own_ship", vessel=sketch.ship, aboard=aboard(crew.characters))
    return Fight(
        _encounter(words, scene, threat, Foe(name, 1), article(kind), ours),
        other_ship(data, words, row, name, words.line("foe_about", kind=kind)),
        (Tracker(words.line("hits_of"), row.hits, 0, row.hits, scene.id),),
        threat.who,
        () if threat.overwhelming else tuple((item, 1) for item in row.loot),
    )


def _tuned(data: Tables, row: Opposing, difficulty: Difficulty) -> Opposing:
    return row.model_copy(update={"combat": min(MOST_COMBAT, row.combat + data.house.edge[difficulty])})


def _encounter(
    words: Wording, scene: SceneSketch, threat: Threat, foe: Foe, theirs: str, ours: Text
) -> Encounter:
    warning = words.line("no_contest") if threat.overwhelming else ""
    text = joined([threat.text, words.line("both_forces", theirs=theirs, ours=ours), warning])
    return Encounter(scene.id, (foe,), None, text)
