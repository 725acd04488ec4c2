"""Characters and ships as stat blocks."""

from collections.abc import Mapping, Sequence

from generator.episode import Note, StatBlock
from generator.systems.blocks import NONE, labels, note, notes, signed
from generator.systems.fate import data
from generator.systems.fate.party import Character, Ship
from generator.systems.protocol import Kit
from generator.text import BLANK, Text, joined


def boxes(count: int) -> str:
    return " ".join(f"[{number}]" for number in range(1, count + 1)) or NONE


def score_notes(scores: Mapping[str, int]) -> tuple[Note, ...]:
    return tuple(note(name, signed(score)) for name, score in scores.items())


def stunt_notes(kit: Kit, names: Sequence[str], of_ship: bool) -> tuple[Note, ...]:
    """Each in the game's pattern. One that is not in the table is the player's own sentence."""

    label = labels(kit.library, "fate")

    def written() -> dict[str, Note]:
        adverbs = data.numbers(kit.library).approaches
        who = kit.voice.phrase("#fate_stunt_ship#" if of_ship else "#fate_stunt_self#")
        return {
            row.name: note(
                row.name,
                kit.voice.say(
                    "#fate_stunt_special#" if row.effect else "#fate_stunt#",
                    **row.model_dump(include={"because", "effect", "action", "when"}),
                    who=who,
                    adverb=adverbs.get(row.approach, row.approach),
                ),
            )
            for row in (data.ship_stunts if of_ship else data.stunts)(kit.library)
        }

    known = kit.library.keep(("fate", "stunts", of_ship), written)
    return tuple(known.get(name) or note(label["stunt"], name) for name in names)


def stress_of(kit: Kit, ship: Ship) -> int:
    bought = sum(row.boxes for row in data.ship_stunts(kit.library) if row.name in ship.stunts)
    return data.numbers(kit.library).stress + ship.extra_stress + bought


def refresh_of(kit: Kit, ship: Ship) -> int:
    return data.numbers(kit.library).refresh_with(len(ship.stunts))


def character_sheet(kit: Kit, character: Character, name: str = "") -> StatBlock:
    label = labels(kit.library, "fate")
    numbers = data.numbers(kit.library)
    refresh = numbers.refresh_with(len(character.stunts), character.extra_refresh)
    return StatBlock(
        Text(name or character.name),
        str(label["crew"]),
        joined(
            dict.fromkeys([character.rank, character.station, character.people, character.pronouns]), " · "
        ),
        (
            *score_notes(character.approaches),
            note(label["refresh"], refresh),
            note(label["stress"], boxes(numbers.stress)),
        ),
        (
            *notes((label["high_concept"], character.high_concept), (label["trouble"], character.trouble)),
            *(note(label["aspect"], aspect) for aspect in character.aspects),
            *stunt_notes(kit, character.stunts, of_ship=False),
            note(label["consequences"], kit.voice.say("#fate_consequences#")),
        ),
    )


def ship_sheet(kit: Kit, ship: Ship, name: str = "") -> StatBlock:
    label = labels(kit.library, "fate")
    numbers = data.numbers(kit.library)
    reach = sum(row.reach for row in data.ship_stunts(kit.library) if row.name in ship.stunts)
    bridge = [
        note(position, signed(ship.positions[position]) if position in ship.positions else NONE)
        for position in (numbers.positions if ship.positions else ())
    ]
    return StatBlock(
        Text(name or ship.name),
        str(label["npc_ships" if ship.positions else "ships"]),
        BLANK,
        (
            *bridge,
            note(label["refresh"], refresh_of(kit, ship)),
            note(label["stress"], boxes(stress_of(kit, ship))),
            note(label["range"], kit.voice.phrase("#fate_reach#", zones=numbers.weapon_range + reach)),
        ),
        (
            *notes(
                (label["classification"], ship.classification),
                (label["assets"], ship.assets),
                (label["weakness"], ship.weakness),
                (label["reputation"], ship.reputation),
            ),
            *stunt_notes(kit, ship.stunts, of_ship=True),
            note(label["consequences"], kit.voice.say("#fate_consequences#")),
            *notes((label["still_damaged"], "; ".join(ship.consequences))),
        ),
    )
