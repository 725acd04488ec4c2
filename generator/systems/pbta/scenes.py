"""A scene's tests as moves, and the Prophets' move for it."""

from generator.episode import Note, Test
from generator.systems.blocks import labels, notes
from generator.systems.lookup import find
from generator.systems.pbta import data
from generator.systems.protocol import Challenge, Kit, SceneSketch, Sketch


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
            partial = kit.voice.say("#pbta_cost#", cost=scene.cost)
        elif scene.kind == "finale":  # an ending must stand, so the catch is never that it won't last
            partial = kit.voice.at("pbta/finale").say("#pbta_final#")
        else:
            said[move.id] = said.get(move.id, -1) + 1
            turn = kit.chooser.turn(f"pbta/partial/{move.id}", len(move.partial))
            partial = kit.voice.say(move.partial[turn[said[move.id] % len(turn)]])
        roll = kit.voice.phrase("#pbta_roll#", move=move.name.lower(), stat=move.stat)
        outcomes = notes(
            (label["hit"], challenge.win), (label["weak_hit"], partial), (label["miss"], challenge.fail)
        )
        tests.append(Test(challenge.action, roll, outcomes))
    return tuple(tests)


def notes_for(kit: Kit, scene: SceneSketch, sketch: Sketch) -> tuple[Note, ...]:
    """A scene with no twist of its own lends a player one of the crew."""
    label = labels(kit.library, "pbta")
    voice = kit.voice.at(f"pbta/{scene.id}")
    names = {row.id: row.name for row in data.gm_moves(kit.library)}
    if scene.twist:
        move = notes((names[scene.move], scene.twist))
    else:
        move = notes((names["outsource"], voice.say("#pbta_outsource#", head=voice.phrase("#pbta_head#"))))
    if scene.kind != "opening":
        return move
    opening = notes(
        (label["mission_log"], voice.say("#pbta_log_rule#")), (label["ask_about_home"], sketch.question)
    )
    return (*opening, *move)
