"""An episode in Starship Ops' terms."""

from generator.episode import Roll, Test, Tracker
from generator.grammar.mentions import mention
from generator.library.terms import Difficulty
from generator.systems.blocks import signed
from generator.systems.ops.data import SYSTEM, Tables, tables
from generator.systems.ops.fights import stage_fights
from generator.systems.ops.muster import new_crew, stations_of
from generator.systems.ops.party import Crew
from generator.systems.ops.sheets import cast_block, hand_sheet, own_hull, own_ship, rule_facts, station_cards
from generator.systems.ops.ship_scene import run_stations, ship_scenes
from generator.systems.protocol import Challenge, Kit, Rules, SceneSketch, Sketch
from generator.systems.wording import Wording

REFEREES_RULES = "rule_pool rule_spending rule_untrained rule_tests rule_fights rule_ships"
DICE = ("2d6", "1d6")


def dress(sketch: Sketch, kit: Kit) -> Rules:
    data, words = tables(kit.library), Wording.of(kit, SYSTEM)
    crew = Crew.of(sketch.party) if sketch.party else new_crew(kit, sketch.players, sketch.ship.name)
    fights = stage_fights(kit, words, sketch, len(crew.characters))
    aboard = {
        scene.id: run_stations(kit, words, sketch, crew, scene, fights.get(scene.id), chief=not index)
        for index, scene in enumerate(ship_scenes(sketch))
    }
    notes = {
        scene.id: (
            *words.notes(narrow=scene.cost if scene.challenges else ""),
            *(aboard[scene.id].notes if scene.id in aboard else ()),
        )
        for scene in sketch.scenes
    }

    names = sketch.names(crew.characters)
    hands = [hand_sheet(data, words, *pair, crew) for pair in zip(crew.characters, names, strict=True)]
    ship, hits = own_ship(data, words, crew, mention(sketch.ship, "full")), own_hull(data, crew).hits
    cast = [cast_block(kit, words, one) for one in sketch.cast if one.is_person]
    others = sorted((ship, *(fight.block for fight in fights.values())), key=lambda block: block.group)
    return Rules(
        tests={
            scene.id: tuple(_test(data, words, sketch.difficulty, scene, each) for each in scene.challenges)
            for scene in sketch.scenes
        },
        notes=notes,
        encounters=tuple(fight.encounter for fight in fights.values()),
        stat_blocks=(*cast, *others),
        glance=(words.at("terms").note("terms", **rule_facts(data)),),
        appendix=(
            *(scene.section for scene in aboard.values()),
            *words.trouble(sketch),
            kit.library.keep(
                (SYSTEM, "referee"), lambda: words.rules("referee", REFEREES_RULES, **rule_facts(data))
            ),
        ),
        handouts=(station_cards(kit, words), words.handout("sheets", [*hands, ship])),
        trackers=(
            Tracker(words.line("hits_of", who=sketch.ship), hits, 0, hits),
            *(tracker for scene in aboard.values() for tracker in scene.trackers),
            *(fight.tracker for fight in fights.values()),
        ),
        dice=tuple(Roll(str(words.labels[dice]), dice) for dice in DICE),
        stations=() if sketch.party else stations_of(data, crew),
    )


def _test(
    data: Tables, words: Wording, difficulty: Difficulty, scene: SceneSketch, challenge: Challenge
) -> Test:
    row = data.tests[challenge.skill]
    uses = row.aboard if row.aboard and (scene.kind == "ship" or scene.hazard) else row.uses
    penalty = data.house.hard if challenge.hard else 0
    if row.against:
        roll = words.phrase(
            "roll_against", uses=uses, bonus=signed(data.house.opposition[difficulty] + penalty)
        )
    else:
        roll = words.phrase("roll_self_hard" if penalty else "roll_self", uses=uses)
    return Test(challenge.action, roll, words.notes(passed=challenge.win, failed=challenge.fail))
