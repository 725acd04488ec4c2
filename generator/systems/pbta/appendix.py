"""What the Prophets keep to hand: triggers, questions, the moves and the epilogue."""

from collections.abc import Sequence

from generator.episode import Block, Section
from generator.systems.blocks import labels, listing, note, notes, summary, table
from generator.systems.pbta import data, scenes
from generator.systems.protocol import Kit, Sketch
from generator.text import Text


def _moves(kit: Kit) -> Section:
    label = labels(kit.library, "pbta")
    rows = [(move.name, f"+{move.stat}", move.hit, move.weak) for move in data.basic_moves(kit.library)]
    players = table(
        [(label["move"], label["roll"], label["hit"], label["weak_hit"]), *rows],
        kit.voice.say("#pbta_moves_caption#"),
    )
    prophets = listing(
        (note(m.name, m.text) for m in data.gm_moves(kit.library)), kit.voice.say("#pbta_gm_caption#")
    )
    return Section(label["moves"], (players, prophets))


def moves_section(kit: Kit) -> Section:
    return kit.library.keep(("pbta", "moves section"), lambda: _moves(kit))


def sections(kit: Kit, sketch: Sketch, names: Sequence[str], whose: Text) -> tuple[Section, ...]:
    label = labels(kit.library, "pbta")
    library, voice = kit.library, kit.voice.at("pbta/appendix")
    fired = [
        note(row.name, voice.say("#when#.", when=row.shared))
        for row in data.playbooks(library)
        if row.theme in sketch.themes
    ]
    pool = library.rows("games/pbta/questions", str)
    wanted = max(data.numbers(library).questions, len(names))
    turn = kit.chooser.turn("pbta/questions", len(pool), kit.chooser.position * wanted)
    asked = [note(names[seat % len(names)], pool[index]) for seat, index in enumerate(turn[:wanted])]
    asked = [*notes((label["in_the_opening"], sketch.question)), *asked]
    triggers = [listing(fired, voice.say("#pbta_fired_caption#"))] if fired else []
    spare = [(scene.ref, scenes.gm_move(kit, scene)) for scene in sketch.scenes if scenes.is_deferred(scene)]
    moves = [note(Text(voice.say("#it#", it=ref), ": ", move.label), move.text) for ref, move in spare]
    epilogue = summary(library, "pbta", "epilogue")
    closing = listing(
        [note(label["closing_log"], voice.say("#pbta_closing_log#")), *epilogue.blocks[0].items]
    )
    return (
        Section(label["gm_moves"], (listing(moves, voice.say("#pbta_spare_caption#")),)),
        Section(label["experience_triggers"], (*triggers, Block("paragraph", whose))),
        Section(label["ask_about_home"], (listing(asked, voice.say("#pbta_ask_caption#")),)),
        Section(epilogue.title, (closing,)),
        moves_section(kit),
        summary(library, "pbta", "running_it"),
    )
