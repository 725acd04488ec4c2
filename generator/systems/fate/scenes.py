"""A scene's tests, aspects and zones."""

from generator.episode import Note, Section, Test
from generator.systems.blocks import labels, listing, note, notes, signed, summary, table
from generator.systems.fate import data
from generator.systems.protocol import Challenge, Kit, SceneSketch, Sketch
from generator.text import Text, joined

ZONES = 5


def approach_for(kit: Kit, challenge: Challenge) -> tuple[str, str]:
    """The approach, and the action."""
    row = next(
        row for row in kit.library.rows("games/fate/skills", data.SkillRow) if row.id == challenge.skill
    )
    return row.cued if challenge.action.lower().partition(" ")[0] in row.cues else row.approach, row.action


def test_for(kit: Kit, scene: SceneSketch, challenge: Challenge, shift: int) -> Test:
    label = labels(kit.library, "fate")
    numbers = data.numbers(kit.library)
    approach, action = approach_for(kit, challenge)
    usual = numbers.test
    if scene.kind == "finale":
        usual, action = numbers.finale_test, numbers.finale_action
    score = (numbers.hard_test if challenge.hard else usual) + shift
    level = f"{numbers.ladder[score]} {signed(score)}"
    roll = kit.voice.phrase("#fate_roll#", approach=approach, action=action, level=level)
    return Test(
        challenge.action, roll, notes((label["success"], challenge.win), (label["failure"], challenge.fail))
    )


def distance(kit: Kit, scene: SceneSketch) -> int:
    """Zones from the crew to the goal and the foe. They share one, since they may be the same thing."""
    return kit.chooser.stream(f"encounters/{scene.id}/zones").randint(2, ZONES - 1)


def scene_notes(kit: Kit, scene: SceneSketch, compel: bool) -> tuple[Note, ...]:
    label = labels(kit.library, "fate")
    return notes(
        (label["aspects"], Text(joined(scene.aspects, "; "), ".") if scene.aspects else ""),
        (label["tie"], scene.cost if scene.challenges else ""),
        (label["compel"], scene.twist if compel else ""),
    )


def _zone_row(kit: Kit, scene: SceneSketch, sketch: Sketch) -> list[str]:
    voice = kit.voice.at(f"fate/{scene.id}", ship=sketch.ship, hazard=scene.hazard, goal=scene.goal)
    far = distance(kit, scene)
    zones: list[list[str]] = [[voice.say("#fate_zone_start#")], *([] for _ in range(ZONES - 1))]
    if scene.hazard:
        zones[far].append(voice.phrase("#fate_zone_goal#") if scene.goal else scene.hazard)
    if scene.threat and scene.threat.in_space:
        zones[far].append(scene.threat.who)
    next(zone for zone in zones if not zone).append(voice.phrase("#fate_zone_feature#"))
    cells = [joined(zone, "; ") or voice.phrase("#fate_zone_empty#") for zone in zones]
    return [voice.say("#it#", it=scene.ref), *cells]


def space_combat(kit: Kit, sketch: Sketch) -> Section:
    """The rules for ships, and a line of zones for each scene in space."""
    label = labels(kit.library, "fate")
    rules = summary(kit.library, "fate", "space_combat")
    voice = kit.voice.at("fate/damage")
    levels = ("mild", "moderate", "severe")
    damage = listing(
        (note(label[level], voice.say(f"#fate_{level}#")) for level in levels), label["consequences_to_hand"]
    )
    afloat = [s for s in sketch.scenes if s.hazard or (s.threat and s.threat.in_space)]
    header = [label["where"], *(f"{label['zone']} {number}" for number in range(1, ZONES + 1))]
    zones = table([header, *(_zone_row(kit, s, sketch) for s in afloat)], voice.say("#fate_zone_caption#"))
    return Section(rules.title, (*([zones] if afloat else []), *rules.blocks, damage))
