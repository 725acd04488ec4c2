"""The cast and the foes in Fate's terms: aspects, scores and stress."""

from dataclasses import dataclass, replace

from generator.episode import Encounter, Foe, StatBlock, Tracker
from generator.grammar.english import capitalize
from generator.grammar.mentions import mention
from generator.systems.blocks import labels, note, notes
from generator.systems.fate import data, ships
from generator.systems.fate.sheets import boxes, score_notes, ship_sheet, stress_of
from generator.systems.party import USUAL_PLAYERS
from generator.systems.protocol import FEW, Figure, Kit, SceneSketch, Sketch, Threat
from generator.systems.starfleet.service import foe_name
from generator.text import BLANK, Text, joined

SHIP_KINDS = ("warship", "scout", "merchant")


@dataclass(frozen=True)
class Force:
    """What the crew is up against. `stress` is for each of them, or for all of a group of mooks."""

    block: StatBlock
    count: int
    stress: int
    mooks: bool = False


def person_block(kit: Kit, figure: Figure, shift: int) -> StatBlock:
    label = labels(kit.library, "fate")
    numbers, roles = data.numbers(kit.library), kit.library.rows("games/fate/roles", data.Role)
    tags = ("creature",) if "creature" in figure.tags else figure.tags
    role = next((row for row in roles if row.id in tags), roles[-1])
    stream = figure.dice()
    middle = [name for name in numbers.approaches if name not in (*role.leads, role.worst)]
    ranked = [*stream.sample(role.leads, len(role.leads)), *stream.sample(middle, len(middle)), role.worst]
    scores = {**dict(zip(ranked, numbers.spread, strict=False)), ranked[0]: role.best + shift}
    scores = {name: min(scores[name], scores[ranked[0]]) for name in numbers.approaches}
    return StatBlock(
        mention(figure.entity, "full"),
        str(label["people"]),
        stats=(*score_notes(scores), note(label["stress"], boxes(role.stress))),
        notes=notes(
            (label["high_concept"], kit.voice.say("#it#", it=figure.about)), (label["trouble"], figure.aspect)
        ),
    )


def foe_block(kit: Kit, row: data.FoeRow, name: str, shift: int = 0) -> StatBlock:
    """Difficulty moves its better scores."""
    label = labels(kit.library, "fate")
    approaches = data.numbers(kit.library).approaches
    scores = {a: s + shift * (s >= 2) for a, s in zip(approaches, row.scores, strict=True)}
    return StatBlock(
        Text(name),
        str(label["foes"]),
        stats=(*score_notes(scores), note(label["stress"], boxes(row.stress))),
        notes=notes((label["aspects"], "; ".join(row.aspects)), (label["stunt"], row.stunt)),
    )


def _ground(kit: Kit, threat: Threat, players: int, shift: int) -> Force:
    label = labels(kit.library, "fate")
    row = next(row for row in data.foes(kit.library) if row.id == threat.kind)
    name = row.one if threat.single and (row.each or threat.overwhelming) else row.name
    name = foe_name(kit, name, threat.kin) if row.people else name
    count = 1 if threat.single or not row.each else max(1, (row.each * (players + shift) + 1) // 2)
    count = min(count, FEW + shift) if threat.few else count
    if row.skilled and not threat.single:
        count = max(2, count) * (1 + threat.overwhelming * data.numbers(kit.library).overwhelming)
        stress = count // 2
        rules = kit.voice.say("#fate_mob_rule# #fate_mook_rule#")
        stats = notes(
            (label["skilled"], row.skilled), (label["bad"], row.bad), (label["stress_boxes"], stress)
        )
        block = StatBlock(
            Text(name),
            str(label["mooks"]),
            stats=stats,
            notes=notes((label["aspects"], "; ".join(row.aspects)), (label["group"], rules)),
        )
        return Force(block, count, stress, mooks=True)
    if count == 1:  # alone against a whole party, it is as tough as the party is large
        row = row.model_copy(update={"stress": max(2, row.stress + (players + shift - USUAL_PLAYERS) // 2)})
    lift = data.numbers(kit.library).overwhelming * threat.overwhelming
    return Force(foe_block(kit, row, name, shift + lift), count, row.stress)


def _vessel(kit: Kit, scene: str, threat: Threat, players: int, shift: int) -> Force:
    """A sample ship where one fits, else a new one. Difficulty moves its bridge's size and its stress."""
    label = labels(kit.library, "fate")
    library, stream = kit.library, kit.chooser.stream(f"encounters/{scene}/ship")
    printed = [row for row in data.samples(library) if (row.kin, row.fields) == (threat.kin, threat.kind)]
    if printed and threat.kin != "new":  # a people met for the first time are not the Gorn
        ship = ships.from_sample(stream.choice(printed))
    else:
        kin = threat.kin
        hull = ships.pick_class(library, stream, kin, (threat.kind,))
        ship = ships.build(library, stream, foe_name(kit, str(label[threat.kind]), kin), hull, kin, npc=True)
        if kin == "human":  # the story may mean anyone's ship, so name no Starfleet class
            ship = ship.model_copy(update={"classification": capitalize(hull.purpose)})
    if not threat.overwhelming:
        size = min(players, len(data.numbers(library).positions)) + shift
        ship = ships.with_bridge(library, ship, size)
        ship = ship.model_copy(update={"extra_stress": ship.extra_stress + max(0, shift)})
    return Force(ship_sheet(kit, ship), 1, stress_of(kit, ship))


def other_ship(kit: Kit, players: int, shift: int) -> StatBlock:
    name = kit.voice.say("#any_other_ship#")
    force = _vessel(kit, "other", Threat("warship", "human", name, BLANK), players, shift)
    return replace(force.block, name=name)


def force_for(kit: Kit, scene: SceneSketch, threat: Threat, sketch: Sketch) -> Force:
    label = labels(kit.library, "fate")
    shift = data.numbers(kit.library).shift[sketch.difficulty]
    if threat.kind in SHIP_KINDS:
        force = _vessel(kit, scene.id, threat, sketch.players, shift)
    else:
        force = _ground(kit, threat, sketch.players, shift)
    if not threat.overwhelming:
        return force
    beyond = note(kit.voice.say("#fate_beyond#"), kit.voice.say("#fate_beyond_rule#"))
    name = Text(force.block.name, " (", label["overwhelming"], ")")
    return replace(force, block=replace(force.block, name=name, notes=(*force.block.notes, beyond)))


def encounter(kit: Kit, scene: SceneSketch, threat: Threat, force: Force, zones: int) -> Encounter:
    voice = kit.voice.at(f"fate/{scene.id}", who=threat.who, foe=force.block.name, count=force.count)
    rules = ["#fate_mob#" if force.mooks else "#fate_many#" if force.count > 1 else "#fate_one#"]
    rules += ["#fate_range#"] * threat.in_space + ["#fate_overwhelming#"] * threat.overwhelming
    text = joined([threat.text, *(voice.say(rule, zones=zones) for rule in rules)])
    return Encounter(scene.id, (Foe(str(force.block.name), force.count),), None, text)


def trackers(kit: Kit, scene: SceneSketch, force: Force) -> list[Tracker]:
    label = labels(kit.library, "fate")
    many = force.count > 1 and not force.mooks
    numbers = [f" {number}" for number in range(1, force.count + 1)] if many else [""]
    name = force.block.name
    return [
        Tracker(Text(name, number, ": ", label["stress_tracker"]), force.stress, 0, force.stress, scene.id)
        for number in numbers
    ]
