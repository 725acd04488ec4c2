"""An episode in Fate's terms."""

from dataclasses import replace

from generator.episode import Encounter, Roll, Section, StatBlock, Tracker
from generator.grammar.mentions import mention
from generator.systems.blocks import labels, listing, note, sheets_handout, signed, summary
from generator.systems.fate import characters, data, opposition, scenes, ships
from generator.systems.fate.party import FateParty, Ship
from generator.systems.fate.sheets import character_sheet, refresh_of, ship_sheet, stress_of
from generator.systems.lookup import find
from generator.systems.protocol import Kit, Rules, Sketch
from generator.text import Entity, Text


def _fights(kit: Kit, sketch: Sketch) -> tuple[list[Encounter], list[StatBlock], list[Tracker]]:
    """Foes that are met twice are the same foes."""
    forces: dict[str, opposition.Force] = {}
    encounters, trackers = [], []
    for scene in sketch.scenes:
        if threat := scene.threat:
            force = opposition.force_for(kit, scene, threat, sketch)
            force = replace(forces.setdefault(force.block.name, force), count=force.count)
            encounters.append(opposition.encounter(kit, scene, threat, force, scenes.distance(kit, scene)))
            trackers += [] if threat.overwhelming else opposition.trackers(kit, scene, force)
    return encounters, [force.block for force in forces.values()], trackers


def _compels(kit: Kit, sketch: Sketch, ship: Ship, printed: list[str]) -> Section:
    label = labels(kit.library, "fate")
    voice = kit.voice.at("fate/compels")
    compels = [
        note(voice.say("#it#", it=s.ref), s.twist) for s in sketch.scenes if s.twist and s.id not in printed
    ]
    compels.append(note(ship.weakness, voice.say("#fate_compel_ship#")))
    blocks = [listing(compels, voice.say("#fate_compel_caption#"))]
    if sketch.question:
        blocks.append(listing([note(label["home"], sketch.question)], voice.say("#fate_ask_caption#")))
    return Section(label["more_compels"], tuple(blocks))


def dress(sketch: Sketch, kit: Kit) -> Rules:
    label = labels(kit.library, "fate")
    library = kit.library
    numbers = data.numbers(library)
    shift = numbers.shift[sketch.difficulty]
    made: tuple[Entity, ...] = ()
    if isinstance(sketch.party, FateParty):
        crew, ship = sketch.party.characters, sketch.party.ship
    else:
        crew, made = characters.bridge_crew(kit, sketch.players)
        stream = kit.chooser.stream("party/ship/design")
        hull = ships.pick_class(library, stream, "human", ("warship", "scout"))
        ship = ships.build(library, stream, sketch.ship.name, hull, "human", npc=False)
    names = sketch.names(crew, made)
    home = ship_sheet(kit, ship, mention(sketch.ship, "full"))
    sheets = [*(character_sheet(kit, c, name) for c, name in zip(crew, names, strict=True)), home]
    encounters, foes, trackers = _fights(kit, sketch)
    cast = [opposition.person_block(kit, f, shift) for f in sketch.cast if "entity" not in f.tags]
    compelled = [scene.id for scene in sketch.scenes if scene.twist][: numbers.compels]
    stress, name = stress_of(kit, ship), mention(sketch.ship, "name")
    terms = kit.voice.at("fate/terms").say("#fate_terms#", hard=signed(numbers.hard_test - numbers.test))
    return Rules(
        tests={s.id: tuple(scenes.test_for(kit, s, c, shift) for c in s.challenges) for s in sketch.scenes},
        notes={s.id: scenes.scene_notes(kit, s, s.id in compelled) for s in sketch.scenes},
        encounters=tuple(encounters),
        stat_blocks=(*cast, *foes, home, opposition.other_ship(kit, sketch.players, shift)),
        glance=(note(label["rulings"], terms),),
        closing=(note(label["milestone"], kit.voice.at("fate/closing").say("#fate_milestone#")),),
        appendix=(
            _compels(kit, sketch, ship, compelled),
            scenes.space_combat(kit, sketch),
            summary(library, "fate", "fate_at_the_table"),
        ),
        handouts=(sheets_handout(kit.voice.say("#fate_sheets#"), sheets),),
        trackers=(
            Tracker(kit.voice.say("#fate_pool#"), sketch.players, 0, sketch.players * 3),
            Tracker(Text(name, ": ", label["ship_points"]), refresh_of(kit, ship), 0, numbers.refresh * 3),
            Tracker(Text(name, ": ", label["stress_tracker"]), stress, 0, stress),
            *trackers,
        ),
        dice=(Roll(str(label["dice"]), "4dF"),),
        entities=made,
        stations=tuple(find("station", c.station, data.posts(library)).id for c in crew) if made else (),
        aptitude=lambda _, test: [c.approaches[scenes.approach_for(kit, test)[0]] for c in crew],
    )
