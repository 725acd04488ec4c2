"""Characters and ships as stat blocks."""

from collections.abc import Mapping, Sequence

from generator.episode import Note, StatBlock
from generator.systems.blocks import NONE, note, notes, signed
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
    return tuple(known.get(name) or note("Stunt", name) for name in names)


def stress_of(kit: Kit, ship: Ship) -> int:
    bought = sum(row.boxes for row in data.ship_stunts(kit.library) if row.name in ship.stunts)
    return data.numbers(kit.library).stress + ship.extra_stress + bought


def refresh_of(kit: Kit, ship: Ship) -> int:
    return data.numbers(kit.library).refresh_with(len(ship.stunts))


def character_sheet(kit: Kit, character: Character, name: str = "") -> StatBlock:
    numbers = data.numbers(kit.library)
    refresh = numbers.refresh_with(len(character.stunts), character.extra_refresh)
    return StatBlock(
        Text(name or character.name),
        "Crew",
        joined(
            dict.fromkeys([character.rank, character.station, character.people, character.pronouns]), " · "
        ),
        (*score_notes(character.approaches), note("Refresh", refresh), note("Stress", boxes(numbers.stress))),
        (
            *notes(("High concept", character.high_concept), ("Trouble", character.trouble)),
            *(note("Aspect", aspect) for aspect in character.aspects),
            *stunt_notes(kit, character.stunts, of_ship=False),
            note("Consequences", kit.voice.say("#fate_consequences#")),
        ),
    )


def ship_sheet(kit: Kit, ship: Ship, name: str = "") -> StatBlock:
    numbers = data.numbers(kit.library)
    reach = sum(row.reach for row in data.ship_stunts(kit.library) if row.name in ship.stunts)
    bridge = [
        note(position, signed(ship.positions[position]) if position in ship.positions else NONE)
        for position in (numbers.positions if ship.positions else ())
    ]
    return StatBlock(
        Text(name or ship.name),
        "NPC ships" if ship.positions else "Ships",
        BLANK,
        (
            *bridge,
            note("Refresh", refresh_of(kit, ship)),
            note("Stress", boxes(stress_of(kit, ship))),
            note("Range", f"{numbers.weapon_range + reach} zones"),
        ),
        (
            *notes(
                ("Classification", ship.classification),
                ("Assets", ship.assets),
                ("Weakness", ship.weakness),
                ("Reputation", ship.reputation),
            ),
            *stunt_notes(kit, ship.stunts, of_ship=True),
            note("Consequences", kit.voice.say("#fate_consequences#")),
            *notes(("Still damaged", "; ".join(ship.consequences))),
        ),
    )
