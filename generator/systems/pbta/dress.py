"""An episode in this game's terms."""

from collections.abc import Sequence

from generator.episode import Roll, Tracker
from generator.grammar.mentions import mention
from generator.systems.blocks import labels, notes, sheets_handout
from generator.systems.pbta import appendix, data, making, opposition, scenes
from generator.systems.pbta.party import Character, PbtaParty
from generator.systems.pbta.sheets import character_sheet, ship_sheet
from generator.systems.protocol import Kit, Rules, Sketch
from generator.text import Entity, Text, joined


def _triggers(kit: Kit, sketch: Sketch, crew: Sequence[Character], names: Sequence[str]) -> Text:
    """Whose shared triggers this episode fires: by name for the GM's own party, or else by file."""
    fired = []
    for character, name in zip(crew, names, strict=True):
        file = data.playbook(kit.library, character.trigger or character.playbook)
        if file.theme in sketch.themes:
            whose = name if sketch.party else file.name
            fired.append(kit.voice.phrase("#pbta_trigger#", playbook=whose, short=file.short))
    return kit.voice.say("#pbta_fired#" if fired else "#pbta_no_trigger#", whose=joined(fired, "; "))


def dress(sketch: Sketch, kit: Kit) -> Rules:
    label = labels(kit.library, "pbta")
    library, voice = kit.library, kit.voice.at("pbta/episode")
    numbers = data.numbers(library)
    made: tuple[Entity, ...] = ()
    heads: dict[str, Entity] = {}
    if isinstance(sketch.party, PbtaParty):
        crew, ship = sketch.party.characters, sketch.party.ship
    else:
        crew, made = making.crew(kit, sketch.players, themes=sketch.themes)
        heads = making.heads(kit, crew)
        stream = kit.chooser.stream("party/ship/design")
        mission = making.pick_mission(library, stream, may_be_fixed=sketch.inbound)
        ship = making.fitted(library, stream, sketch.ship.name, mission, "", heads)
    names = sketch.names(crew, made)
    seats = list(zip(crew, names, strict=True))
    known = {c.specialty: name for c, name in reversed(seats) if c.specialty not in ship.heads}
    known |= {department: mention(person, "full") for department, person in heads.items()}
    home = ship_sheet(kit, ship, crew, mention(sketch.ship, "name"), known)
    fights = [opposition.fight(kit, scene, scene.threat, sketch) for scene in sketch.scenes if scene.threat]
    foes = {block.name: block for _, block, _ in fights}
    cast = [opposition.person_block(kit, figure) for figure in sketch.cast if "entity" not in figure.tags]
    sheets = [*(character_sheet(kit, character, name) for character, name in seats), home]
    said: dict[str, int] = {}
    return Rules(
        tests={scene.id: scenes.tests_for(kit, scene, said) for scene in sketch.scenes},
        notes={scene.id: scenes.notes_for(kit, scene) for scene in sketch.scenes},
        encounters=tuple(encounter for encounter, _, _ in fights),
        stat_blocks=(*cast, *foes.values(), opposition.other_ship(kit), home),
        glance=notes((label["rulings"], voice.say("#pbta_terms#"))),
        appendix=appendix.sections(kit, sketch, names, _triggers(kit, sketch, crew, names)),
        handouts=(sheets_handout(voice.say("#pbta_sheets#"), sheets, appendix.moves_section(kit).blocks[0]),),
        trackers=(
            Tracker(label["shields"], ship.shields, numbers.lowest, numbers.highest),
            Tracker(label["morale"], ship.morale, numbers.lowest, numbers.highest),
            *(tracker for _, _, tracker in fights if tracker),
        ),
        dice=tuple(
            Roll(f"{label['move']} {stat:+d}", f"2d6{stat:+d}" if stat else "2d6")
            for stat in range(numbers.lowest, numbers.highest + 1)
        ),
        entities=(*made, *heads.values()),
        stations=tuple(data.specialty(library, c.specialty).station for c in crew) if made else (),
        aptitude=lambda scene, test: [c.stats.get(scenes.move_for(kit, test, scene).stat, 0) for c in crew],
    )
