"""Everything in the game's tables, for looking up."""

from generator.episode import StatBlock
from generator.systems.blocks import Rule, entry, labels, note
from generator.systems.pbta import data
from generator.systems.pbta.opposition import foe_block
from generator.systems.pbta.sheets import trigger_notes
from generator.systems.protocol import Kit
from generator.text import Text


def _playbook(kit: Kit, row: data.Playbook) -> StatBlock:
    label = labels(kit.library, "pbta")
    names = [*row.moves, *([] if row.no_chair else [data.numbers(kit.library).chair])]
    moves = [note(name, data.file_moves(kit.library)[name].text) for name in names]
    return StatBlock(
        Text(row.name),
        str(label["playbooks"]),
        Text(row.about),
        notes=(*trigger_notes(kit, row, row), *moves),
    )


def entries(kit: Kit) -> list[StatBlock]:
    label = labels(kit.library, "pbta")
    library = kit.library
    return [
        *(
            entry(
                label["basic_moves"], m.name, f"+{m.stat}", (label["hit"], m.hit), (label["weak_hit"], m.weak)
            )
            for m in data.basic_moves(library)
        ),
        *(entry(label["gm_moves"], row.name, row.text) for row in data.gm_moves(library)),
        *(_playbook(kit, row) for row in data.playbooks(library)),
        *(
            entry(label["playbook_moves"], m.name, m.text, (label["file"], m.playbook))
            for m in data.file_moves(library).values()
        ),
        *(entry(label["specialties"], row.name, row.text) for row in data.specialties(library)),
        *(
            entry(
                label["mission_types"],
                m.name,
                m.duty,
                (label["classes"], ", ".join(m.classes)),
                (label["names"], ", ".join(m.names)),
            )
            for m in data.missions(library)
        ),
        *(entry(label["perks"], row.name, row.text) for row in data.perks(library)),
        *(entry(label["issues"], row.name, row.text) for row in data.issues(library)),
        *(
            entry(label["advancements"], row.name, kit.voice.say("#pbta_advancement#"))
            for row in data.advancements(library)
        ),
        *(foe_block(kit, row, row.name) for row in data.foes(library)),
        *(entry(label["rules"], row.name, row.text) for row in library.rows("games/pbta/rules", Rule)),
    ]
