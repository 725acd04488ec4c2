"""An episode in Starship Ops' terms."""

from generator.episode import Roll, Test, Tracker
from generator.grammar.mentions import mention
from generator.library.terms import Difficulty
from generator.systems.blocks import signed
from generator.systems.ops.data import ABILITIES, SYSTEM, Tables, tables
from generator.systems.ops.fights import stage_fights
from generator.systems.ops.muster import new_crew, stations_of
from generator.systems.ops.party import Crew, Hand
from generator.systems.ops.sheets import (
    cast_block,
    hand_sheet,
    own_hull,
    own_ship,
    rule_facts,
    ship_block,
    station_cards,
)
from generator.systems.ops.ship_scene import run_stations, ship_scenes
from generator.systems.protocol import Challenge, Kit, Rules, SceneSketch, Sketch
from generator.systems.wording import Wording
from generator.text import Text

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

    names = sketch.names(crew.characters)
    hands = [hand_sheet(data, words, *pair, crew) for pair in zip(crew.characters, names, strict=True)]
    ship, hits = own_ship(data, words, crew, mention(sketch.ship, "full")), own_hull(data, crew).hits
    cast = [cast_block(kit, words, one) for one in sketch.cast if one.is_person]
    stand_in = data.hulls[data.house.other_ship]
    spare = ship_block(words, stand_in, words.line("any_other_ship"), Text(stand_in.name))
    others = sorted((ship, *(fight.block for fight in fights.values()), spare), key=lambda block: block.group)
    return Rules(
        tests={
            scene.id: tuple(_test(data, words, sketch.difficulty, scene, each) for each in scene.challenges)
            for scene in sketch.scenes
        },
        notes={key: scene.notes for key, scene in aboard.items()},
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
        aptitude=lambda scene, test: [
            _bonus(data, words, hand, _uses(data, scene, test)) for hand in crew.characters
        ],
    )


def _uses(data: Tables, scene: SceneSketch, challenge: Challenge) -> str:
    row = data.tests[challenge.skill]
    return row.aboard if row.aboard and (scene.kind == "ship" or scene.hazard) else row.uses


def _bonus(data: Tables, words: Wording, hand: Hand, uses: str) -> int:
    """A test names an ability, or else a skill, which goes with any ability."""
    abilities: dict[str, int] = {words.labels[ability]: getattr(hand, ability) for ability in ABILITIES}
    if uses in abilities:
        return abilities[uses]
    ranks = [rank for skill, rank in hand.skills.items() if skill in uses]
    return max(abilities.values()) + max(ranks, default=-data.numbers.untrained)


def _test(
    data: Tables, words: Wording, difficulty: Difficulty, scene: SceneSketch, challenge: Challenge
) -> Test:
    row, uses = data.tests[challenge.skill], _uses(data, scene, challenge)
    penalty = data.house.hard if challenge.hard else 0
    if row.against:
        roll = words.phrase(
            "roll_against", uses=uses, bonus=signed(data.house.opposition[difficulty] + penalty)
        )
    else:
        roll = words.phrase("roll_self_hard" if penalty else "roll_self", uses=uses)
    return Test(challenge.action, roll, words.notes(passed=challenge.win, failed=challenge.fail))
