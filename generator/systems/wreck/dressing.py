"""Star Wreck's rules for one episode."""

from collections.abc import Sequence
from itertools import groupby

from generator.episode import Block, Handout, Note, Roll, Section, Test, Tracker
from generator.grammar.mentions import mention
from generator.systems.blocks import sheets_handout, signed
from generator.systems.protocol import Challenge, Kit, Rules, SceneSketch, Sketch
from generator.systems.wreck.blocks import Scribe
from generator.systems.wreck.casting import cast_foe
from generator.systems.wreck.encounters import Fight
from generator.systems.wreck.matchup import Team, party_team, standard_team
from generator.systems.wreck.party import AWAY_TEAM, WreckParty
from generator.systems.wreck.people import cast_blocks, ready_made
from generator.systems.wreck.rows import House, Inability
from generator.text import Text, joined

MOST_TWIST_WORDS = 20  # a brief has little room to spare


def dress(sketch: Sketch, kit: Kit) -> Rules:
    scribe = Scribe(kit)
    book, labels = scribe.book, scribe.labels
    party = WreckParty.of(sketch.party) if sketch.party else ready_made(scribe, sketch)
    team = party_team(book, party) if sketch.party else standard_team(book, sketch.players)
    fights = [
        Fight(scribe, scene, threat, cast_foe(book, kit.chooser, key, threat, team, sketch.difficulty))
        for scene in sketch.scenes
        if (threat := scene.threat) and (key := f"encounters/{sketch.first_met(threat)}/foe")
    ]
    ship = mention(sketch.ship, "full")
    key_tests = _key_tests(sketch, kit)
    dice = [
        Roll(labels["test"], "2d6"),
        Roll(labels["die"], "1d6"),
        *(roll for f in fights for roll in f.dice()),
    ]
    return Rules(
        tests={
            scene.id: tuple(
                _test(scribe, scene, challenge, (scene.id, index) in key_tests)
                for index, challenge in enumerate(scene.challenges)
            )
            for scene in sketch.scenes
        },
        notes=_twist(scribe, sketch, [scene for scene, _ in key_tests]),
        encounters=tuple(fight.encounter() for fight in fights),
        stat_blocks=(
            *cast_blocks(scribe, sketch),
            *(block for fight in fights for block in fight.blocks() if block.group == labels["foes"]),
            scribe.ship(team.ship, ship),
            *(block for fight in fights for block in fight.blocks() if block.group == labels["ships"]),
            scribe.ship(book.ships[book.house.other_ship], kit.voice.say("#any_other_ship#")),
        ),
        glance=(scribe.note("terms", kit.voice.at("terms").say("#terms#", hard=signed(book.house.hard))),),
        closing=_stakes(scribe, sketch),
        appendix=(
            *_assumptions(scribe, sketch, team, fights),
            kit.library.keep("wreck reminder", lambda: _reminder(scribe)),
        ),
        handouts=(_sheets(scribe, sketch, party, ship),),
        trackers=(
            *_trackers(scribe, sketch, team),
            *(t for fight in fights for t in fight.trackers()),
        ),
        dice=tuple(dict.fromkeys(dice)),
        stations=() if sketch.party else tuple(book.stations[one.station].id for one in party.characters),
        aptitude=lambda scene, test: [
            -one.scores[_inability(book.house, scene, test)] for one in party.characters
        ],
    )


def _key_tests(sketch: Sketch, kit: Kit) -> list[tuple[str, int]]:
    """The tests that get a Screw-Up and a Triumph: one on the way and one in the finale, hard if possible."""
    stream, chosen = kit.chooser.stream("key-tests"), []
    for scenes in (sketch.scenes[1:-1], sketch.scenes[-1:]):
        tests = {
            (scene.id, index): test.hard for scene in scenes for index, test in enumerate(scene.challenges)
        }
        if tests:
            chosen.append(stream.choice([key for key, hard in tests.items() if hard] or list(tests)))
    return chosen


def _inability(house: House, scene: SceneSketch, challenge: Challenge) -> Inability:
    """Approaches should suit different officers, so one gives way if they would all test the same."""
    usual = [house.skills[each.skill] for each in scene.challenges]
    movable = [each for each in scene.challenges if each.skill in house.second_choice]
    if scene.kind != "opening" and len(usual) > len(set(usual)) == 1 and challenge in movable[:1]:
        return house.second_choice[challenge.skill]
    return house.skills[challenge.skill]


def _test(scribe: Scribe, scene: SceneSketch, challenge: Challenge, key: bool) -> Test:
    house = scribe.book.house
    symbol = "test_roll_hard" if challenge.hard else "test_roll"
    inability = _inability(house, scene, challenge)
    roll = scribe.line(symbol, inability=scribe.labels[inability], penalty=signed(house.hard))
    outcomes = {"pass": challenge.win, "fail": challenge.fail}
    if key:
        voice = scribe.kit.voice.at(f"tests/{scene.id}", inability=scribe.labels[inability])
        for label in ("screw_up", "triumph"):
            outcomes[label] = voice.say(f"#{label}#", cause=voice.phrase(f"#{label}_{inability}#"))
    return Test(
        challenge.action, roll, tuple(scribe.note(label, text) for label, text in outcomes.items() if text)
    )


def _twist(scribe: Scribe, sketch: Sketch, served: Sequence[str]) -> dict[str, tuple[Note, ...]]:
    """In one more scene, a Screw-Up sets off the story's own twist."""
    scenes = [
        scene
        for scene in sketch.scenes[1:]
        if scene.challenges and scene.id not in served and 0 < len(scene.twist.split()) <= MOST_TWIST_WORDS
    ]
    if not scenes:
        return {}
    scene = scribe.kit.chooser.stream("twist").choice(scenes)
    return {scene.id: (scribe.note("any_screw_up", scene.twist),)}


def _stakes(scribe: Scribe, sketch: Sketch) -> tuple[Note, ...]:
    voice = scribe.kit.voice.at("stakes")
    rank = scribe.note("rank", voice.say("#rank_stake#"))
    if not (approaches := sketch.scenes[-1].challenges):
        return (rank,)
    action = scribe.kit.chooser.stream("karma").choice(approaches).action
    return scribe.note("karma", voice.say("#karma_chance#", action=action)), rank


def _assumptions(scribe: Scribe, sketch: Sketch, team: Team, fights: Sequence[Fight]) -> list[Section]:
    flag = "--party FILE" if sketch.party else f"--players {sketch.players}"
    workings = tuple(note for fight in fights for note in fight.workings(flag))
    if not workings:
        return []
    symbol = "odds_party" if sketch.party else "odds_standard"
    party = scribe.line(symbol, number=sketch.players, red_shirts=team.red_shirts, vessel=team.ship.name)
    blocks = Block("paragraph", joined([party, scribe.line("odds_model")])), Block("list", items=workings)
    return [Section(Text(scribe.labels["assumptions"]), blocks)]


def _reminder(scribe: Scribe) -> Section:
    book, labels = scribe.book, scribe.labels
    rules = tuple(Note(Text(rule.name), Text(rule.text)) for rule in book.reminder)
    costs = groupby(sorted(book.karma, key=lambda favour: favour.cost), lambda favour: favour.cost)
    rows = [(Text(str(cost)), joined(favour.text for favour in favours)) for cost, favours in costs]
    table = Block("table", rows=((Text(labels["karma"]), Text(labels["buys"])), *rows))
    return Section(Text(labels["reminder"]), (Block("list", items=rules), table))


def _sheets(scribe: Scribe, sketch: Sketch, party: WreckParty, ship: Text) -> Handout:
    sheets = scribe.sheets(party, [mention(one, "name") for one in sketch.characters], ship)
    return sheets_handout(scribe.labels["own_sheets" if sketch.party else "ready_made"], sheets)


def _trackers(scribe: Scribe, sketch: Sketch, team: Team) -> list[Tracker]:
    labels, ship, shirts = scribe.labels, team.ship, team.red_shirts
    aboard = {"crew": ship.crew, "deflectors": ship.deflectors, "bursts": ship.bursts}
    return [
        Tracker(Text(labels["red_shirts"]), shirts, 0, max(shirts, AWAY_TEAM)),
        *(
            Tracker(scribe.line("foe_tracker", foe=sketch.ship, what=labels[label]), number, 0, number)
            for label, number in aboard.items()
            if number
        ),
    ]
