"""An episode as a job for a crew of independent traders."""

import re

from generator.episode import Roll, Section, Test, Tracker
from generator.errors import ColdOpenError
from generator.grammar.mentions import mention
from generator.systems.blocks import signed
from generator.systems.pirates.accounts import draw_up
from generator.systems.pirates.data import SYSTEM, Tables, TestRow, tables
from generator.systems.pirates.fights import stage_fights
from generator.systems.pirates.muster import new_crew, stations_of
from generator.systems.pirates.party import Crew, Officer
from generator.systems.pirates.reference import rule_facts
from generator.systems.pirates.sheets import cast_block, officer_sheet, other_ship, own_ship
from generator.systems.protocol import Challenge, Kit, Rules, SceneSketch, Sketch
from generator.systems.wording import Wording
from generator.text import Text

PLAYERS_RULES = "rule_tests rule_house_tests rule_dread"
UMPIRES_RULES = f"{PLAYERS_RULES} rule_fights rule_ships rule_medic rule_armourer rule_robots rule_iff"
DICE = ("d12", "d100", "d6")


def dress(sketch: Sketch, kit: Kit) -> Rules:
    data, words = tables(kit.library), Wording.of(kit, SYSTEM)
    crew = Crew.of(sketch.party) if sketch.party else new_crew(kit, sketch.players, sketch.ship.name)
    fights = stage_fights(kit, words, sketch, crew)
    accounts = draw_up(kit, words, sketch, crew, fights)

    names = sketch.names(crew.characters)
    ship = own_ship(data, words, crew, mention(sketch.ship, "full"))
    officers = [officer_sheet(data, words, *pair) for pair in zip(crew.characters, names, strict=True)]
    cast = [cast_block(kit, words, one) for one in sketch.cast if one.is_person]
    stand_in = data.ships[data.house.other_ship]
    spare = other_ship(data, words, stand_in, words.line("any_other_ship"), Text(stand_in.name))
    reminders = _rules(kit, words, "rules", PLAYERS_RULES).blocks

    have, need = crew.astronauts(data), data.numbers.least_astronauts
    warnings = [words.note("short_handed", have=have, need=need)] if have < need else []
    hull = Tracker(words.line("hits_of", who=sketch.ship), data.house.ship_hits, 0, data.house.ship_hits)
    return Rules(
        tests={
            scene.id: tuple(_test(data, words, scene, challenge) for challenge in scene.challenges)
            for scene in sketch.scenes
        },
        notes={sketch.scenes[-1].id: (words.at("finale").note("grandstand"),)},
        encounters=tuple(fight.encounter for fight in fights),
        stat_blocks=(
            *cast,
            *sorted((ship, *(fight.block for fight in fights), spare), key=lambda block: block.group),
        ),
        glance=(accounts.fee, *warnings, words.at("terms").note("terms", **rule_facts(data))),
        closing=accounts.closing,
        appendix=(
            accounts.section,
            *words.trouble(sketch),
            _rules(kit, words, "umpire", UMPIRES_RULES),
        ),
        handouts=(words.handout("sheets", [*officers, ship], *reminders),),
        trackers=(hull, *(tracker for fight in fights for tracker in fight.trackers)),
        dice=tuple(Roll(str(words.labels[die]), f"1{die}") for die in DICE),
        stations=() if sketch.party else stations_of(data, crew),
        aptitude=lambda scene, test: [
            _rating(data, words, one, _ruling(data, scene, test).under) for one in crew.characters
        ],
    )


def _rules(kit: Kit, words: Wording, title: str, keys: str) -> Section:
    return kit.library.keep(
        (SYSTEM, title), lambda: words.rules(title, keys, **rule_facts(tables(kit.library)))
    )


def _ruling(data: Tables, scene: SceneSketch, challenge: Challenge) -> TestRow:
    """The most particular row that fits; among equals the last, which is a pack's."""
    spoken = re.findall(r"\w+", " ".join(s for s in challenge.action.spans if isinstance(s, str)).lower())
    fitting = [
        row
        for row in data.tests.values()
        if row.skill == challenge.skill
        and row.scene in (None, "ship" if scene.hazard else scene.kind)
        and (not row.cues or any(word.startswith(row.cues) for word in spoken))
    ]
    if not fitting:
        raise ColdOpenError(f"games/{SYSTEM}/tests has no row for the skill '{challenge.skill}'. Add one.")
    return max(reversed(fitting), key=lambda row: (bool(row.cues), bool(row.scene)))


def _test(data: Tables, words: Wording, scene: SceneSketch, challenge: Challenge) -> Test:
    row = _ruling(data, scene, challenge)
    modifier = data.house.hard * challenge.hard - data.house.helped
    roll = words.phrase("roll_skill", under=row.under, modifier=signed(modifier) if modifier else "")
    if challenge.hard:
        roll = words.phrase("roll_hard", test=roll)
    if row.dread:
        roll = words.phrase("roll_dread", test=roll)
    return Test(challenge.action, roll, words.notes(passed=challenge.win, failed=challenge.fail))


def _rating(data: Tables, words: Wording, officer: Officer, under: str) -> int:
    """Their best rating among those that a ruling names. 'Any Tech skill' names skills by their last word."""
    ratings = {**officer.skills, str(words.labels["charisma"]): officer.charisma}
    named = [n for name, n in ratings.items() if name in under or f"any {name.split()[-1]}" in under]
    return max([data.house.untrained, *named])
