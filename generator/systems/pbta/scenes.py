"""A scene's tests as moves, and the Prophets' move for it."""

from generator.episode import Note, Test
from generator.systems.blocks import labels, note, notes
from generator.systems.lookup import find
from generator.systems.pbta import data
from generator.systems.protocol import Challenge, Kit, SceneSketch

MOST_MOVE_WORDS = 14  # a brief has little room to spare


def move_for(kit: Kit, challenge: Challenge, scene: SceneSketch) -> data.BasicMove:
    row = next(r for r in kit.library.rows("games/pbta/skills", data.SkillRow) if r.id == challenge.skill)
    verb = challenge.action.lower().partition(" ")[0]
    usual = row.alone if row.alone and not scene.cast and not scene.threat else row.move
    wanted = next((move for move, cues in row.cues.items() if verb in cues), usual)
    moves = data.basic_moves(kit.library)
    return next((move for move in moves if move.id == wanted), None) or find("move", wanted, moves)


def tests_for(kit: Kit, scene: SceneSketch, said: dict[str, int]) -> tuple[Test, ...]:
    """The scene's own price goes on its hardest test. `said` counts each move's stock 7–9s so far."""
    label = labels(kit.library, "pbta")
    priced = max(scene.challenges, key=lambda challenge: challenge.hard, default=None)
    tests = []
    for challenge in scene.challenges:
        move = move_for(kit, challenge, scene)
        if challenge is priced and scene.cost:
            line = "#pbta_final_cost#" if scene.kind == "finale" else "#pbta_cost#"
            partial = kit.voice.say(line, cost=scene.cost)
        elif scene.kind == "finale":  # an ending must stand, so the catch is never that it won't last
            partial = kit.voice.at("pbta/finale").say("#pbta_final#")
        else:
            said[move.id] = said.get(move.id, -1) + 1
            turn = kit.chooser.turn(f"pbta/partial/{move.id}", len(move.partial))
            partial = kit.voice.say(move.partial[turn[said[move.id] % len(turn)]])
        symbol = "#pbta_roll_hard#" if challenge.hard else "#pbta_roll#"
        roll = kit.voice.phrase(symbol, move=move.name.lower(), stat=move.stat)
        outcomes = notes(
            (label["hit"], challenge.win), (label["weak_hit"], partial), (label["miss"], challenge.fail)
        )
        tests.append(Test(challenge.action, roll, outcomes))
    return tuple(tests)


def gm_move(kit: Kit, scene: SceneSketch) -> Note:
    """A scene with no twist of its own lends a player one of the crew."""
    voice = kit.voice.at(f"pbta/{scene.id}")
    names = {row.id: row.name for row in data.gm_moves(kit.library)}
    if scene.twist:
        return note(names[scene.move], scene.twist)
    return note(names["outsource"], voice.say("#pbta_outsource#", head=voice.phrase("#pbta_head#")))


def is_deferred(scene: SceneSketch) -> bool:
    """Whether the scene's move waits in the appendix: the GM has enough to do here, or it is a long one."""
    busy = scene.kind in ("opening", "finale") or scene.threat is not None
    return busy or len(scene.twist.split()) > MOST_MOVE_WORDS


def notes_for(kit: Kit, scene: SceneSketch) -> tuple[Note, ...]:
    if scene.kind == "opening":
        rule = kit.voice.at(f"pbta/{scene.id}").say("#pbta_log_rule#")
        return notes((labels(kit.library, "pbta")["mission_log"], rule))
    return () if is_deferred(scene) else (gm_move(kit, scene),)
