"""The game's data as entries to look up."""

from generator.episode import StatBlock
from generator.systems.blocks import signed
from generator.systems.pirates.data import MARKETS, Item, Tables
from generator.systems.pirates.fights import foe_block
from generator.systems.pirates.sheets import other_ship
from generator.systems.wording import Wording
from generator.text import BLANK, Text, joined


def rule_facts(data: Tables) -> dict[str, str | int]:
    """The numbers that the `rule_` lines quote."""
    house, numbers = data.house, data.numbers
    return {
        "untrained": house.untrained,
        "helped": house.helped,
        "hard": house.hard,
        "follower": house.follower_combat,
        "robot": house.robot_combat,
        "officer_hits": house.officer_hits,
        "skill_bonus": numbers.skill_bonus,
        "leadership": ", ".join(map(signed, numbers.leadership)),
        "ransom": numbers.least_ransom,
        "classes": "; ".join(f"{size}, {need}" for size, need in numbers.astronauts.items()),
        "bands": "; ".join(f"{least}+ {band}" for least, band in numbers.fame.items()),
    }


def troop_blocks(data: Tables, words: Wording) -> dict[str, StatBlock]:
    group = str(words.labels["troops"])
    return {
        row.id: StatBlock(Text(row.name), group, Text(row.job), notes=words.notes(kit=row.kit))
        for row in data.troops.values()
    }


def entries(data: Tables, words: Wording) -> list[StatBlock]:
    def plain(name: str, group: str, about: str) -> StatBlock:
        return StatBlock(Text(name), str(words.labels[group]), Text(about))

    return [
        *(plain(row.name, "posts", row.duty) for row in data.posts.values()),
        *(plain(row.name, "skills", row.use) for row in data.skills.values()),
        *troop_blocks(data, words).values(),
        *(_item(words, row) for row in data.items.values()),
        *(foe_block(words, row, Text(row.name), BLANK, "") for row in data.foes.values()),
        *(other_ship(data, words, row, Text(row.name), BLANK) for row in data.ships.values()),
        *words.rule_entries(**rule_facts(data)),
    ]


def _item(words: Wording, item: Item) -> StatBlock:
    prices: dict[str, str] = {m: f"{item.prices[m]:,}" if m in item.prices else "" for m in MARKETS}
    about = [
        words.line("comes_with", extras=item.comes) if item.comes else "",
        words.line("open_market") if item.open else "",
        "" if item.prices else words.line("not_sold"),
    ]
    stats = words.stats(**prices, resale=f"{item.resale:,}" if item.resale else "")
    return StatBlock(Text(item.name), str(words.labels["equipment"]), joined(about), stats)
