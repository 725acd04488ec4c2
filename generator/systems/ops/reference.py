"""The game's data as entries to look up."""

from generator.episode import StatBlock
from generator.systems.ops.data import Tables
from generator.systems.ops.sheets import effect, foe_block, rule_facts, ship_block, station_card
from generator.systems.wording import Wording
from generator.text import BLANK, Text


def entries(data: Tables, words: Wording) -> list[StatBlock]:
    def entry(name: str, group: str, about: str, **stats: str | int) -> StatBlock:
        return StatBlock(Text(name), str(words.labels[group]), Text(about), words.stats(**stats))

    stations = {"": words.labels["anyone"], **{row.id: Text(row.name) for row in data.stations.values()}}
    return [
        *(station_card(data, words, station) for station in data.stations.values()),
        *(
            entry(
                row.name, "actions", effect(words, row), station=stations.get(row.station, ""), cp=row.points
            )
            for row in data.actions.values()
        ),
        *(entry(row.name, "crises", row.effect, die=face) for face, row in enumerate(data.crises, 1)),
        *(entry(row.name, "systems", row.effect, die=face) for face, row in enumerate(data.systems, 1)),
        *(entry(row.name, "skills", row.use) for row in data.skills.values()),
        *(foe_block(words, row, Text(row.name), BLANK, "") for row in data.foes.values()),
        *(ship_block(words, row, Text(row.name), BLANK) for row in data.hulls.values()),
        *words.rule_entries(**rule_facts(data)),
    ]
