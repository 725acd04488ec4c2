"""Characters and ships as stat blocks."""

from collections.abc import Mapping, Sequence

from generator.episode import Note, StatBlock
from generator.systems.blocks import labels, note, notes, signed
from generator.systems.pbta import data
from generator.systems.pbta.party import Character, Ship
from generator.systems.protocol import Kit
from generator.text import Text, joined


def trigger_notes(kit: Kit, own: data.Playbook, shared: data.Playbook) -> tuple[Note, ...]:
    label = labels(kit.library, "pbta")
    return kit.library.keep(
        ("pbta", "triggers", own.id, shared.id),
        lambda: notes(
            (label["tell_the_prophets"], own.ask),
            (label["personal_trigger"], kit.voice.say(own.personal_rule, when=own.personal)),
            (label["shared_trigger"], kit.voice.say("#pbta_shared#", when=shared.shared)),
        ),
    )


def character_sheet(kit: Kit, character: Character, name: str = "") -> StatBlock:
    label = labels(kit.library, "pbta")
    library = kit.library
    own = data.playbook(library, character.playbook)
    shared = data.playbook(library, character.trigger or character.playbook)
    return StatBlock(
        Text(name or character.name),
        str(label["crew"]),
        joined([character.playbook, character.rank, character.people, character.pronouns], " · "),
        (
            *(note(stat, signed(score)) for stat, score in character.stats.items()),
            note(
                label["experience"],
                kit.voice.phrase(
                    "#pbta_experience#", earned=character.experience, needed=data.numbers(library).experience
                ),
            ),
        ),
        (
            note(
                f"{label['specialty']}: {character.specialty}",
                data.specialty(library, character.specialty).text,
            ),
            *(note(move, data.file_moves(library)[move].text) for move in character.moves),
            *trigger_notes(kit, own, shared),
            *notes(
                (label["injuries"], kit.voice.say("#pbta_injuries#")),
                (
                    label["conditions"],
                    ", ".join(character.conditions) or kit.voice.phrase("#pbta_no_conditions#"),
                ),
                (label["enemy"], character.enemy),
                (label["advancements"], "; ".join(character.advancements)),
            ),
        ),
    )


def _traits(kind: str, names: Sequence[str], rows: Sequence[data.Trait]) -> list[Note]:
    texts = {row.name: row.text for row in rows}
    parts = [(name, texts[name]) if name in texts else name.split(":", 1) for name in dict.fromkeys(names)]
    return [note(f"{kind}: {part[0].strip()}", part[-1].strip()) for part in parts]


def ship_sheet(
    kit: Kit,
    ship: Ship,
    crew: Sequence[Character] = (),
    name: str = "",
    known: Mapping[str, Text] | None = None,
) -> StatBlock:
    """`known` has the heads of department who can be renamed, by department."""
    label = labels(kit.library, "pbta")
    library = kit.library
    mission = next(row for row in data.missions(library) if row.name == ship.mission)
    granted = data.numbers(library).perk_moves
    perks = [*ship.perks, *(granted[move] for c in crew for move in c.moves if move in granted)]
    heads = {**{c.specialty: c.name for c in reversed(crew)}, **ship.heads, **(known or {})}
    listed = [Text(row.name, ": ", heads[row.name]) for row in data.specialties(library) if row.name in heads]
    return StatBlock(
        Text(name or ship.name),
        str(label["ships"]),
        Text(mission.duty),
        notes(
            (label["mission"], mission.name),
            (label["class"], ship.ship_class),
            (label["shields"], signed(ship.shields)),
            (label["morale"], signed(ship.morale)),
        ),
        (
            *_traits(label["perk"], perks, data.perks(library)),
            *_traits(label["issue"], ship.issues, data.issues(library)),
            *notes((label["department_heads"], joined(listed, "; "))),
        ),
    )
