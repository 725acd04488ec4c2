"""Everything in the game's tables, for looking up."""

from generator.episode import StatBlock
from generator.systems.blocks import Rule, entry, note
from generator.systems.pbta import data
from generator.systems.pbta.opposition import foe_block
from generator.systems.pbta.sheets import trigger_notes
from generator.systems.protocol import Kit
from generator.text import Text


def _playbook(kit: Kit, row: data.Playbook) -> StatBlock:
    names = [*row.moves, *([] if row.no_chair else [data.numbers(kit.library).chair])]
    moves = [note(name, data.file_moves(kit.library)[name].text) for name in names]
    return StatBlock(
        Text(row.name), "Playbooks", Text(row.about), notes=(*trigger_notes(kit, row, row), *moves)
    )


def entries(kit: Kit) -> list[StatBlock]:
    library = kit.library
    return [
        *(
            entry("Basic moves", m.name, f"+{m.stat}", ("10+", m.hit), ("7–9", m.weak))
            for m in data.basic_moves(library)
        ),
        *(entry("GM moves", row.name, row.text) for row in data.gm_moves(library)),
        *(_playbook(kit, row) for row in data.playbooks(library)),
        *(
            entry("Playbook moves", m.name, m.text, ("File", m.playbook))
            for m in data.file_moves(library).values()
        ),
        *(entry("Specialties", row.name, row.text) for row in data.specialties(library)),
        *(
            entry(
                "Mission types",
                m.name,
                m.duty,
                ("Classes", ", ".join(m.classes)),
                ("Names", ", ".join(m.names)),
            )
            for m in data.missions(library)
        ),
        *(entry("Perks", row.name, row.text) for row in data.perks(library)),
        *(entry("Issues", row.name, row.text) for row in data.issues(library)),
        *(
            entry("Advancements", row.name, kit.voice.say("#pbta_advancement#"))
            for row in data.advancements(library)
        ),
        *(foe_block(kit, row, row.name) for row in data.foes(library)),
        *(entry("Rules", row.name, row.text) for row in library.rows("games/pbta/rules", Rule)),
    ]
