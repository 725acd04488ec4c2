"""Every entry in the rules data, as a stat block to look up."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from generator.episode import Note, StatBlock
from generator.systems.blocks import signed
from generator.systems.wreck.blocks import Scribe, printed_dice
from generator.systems.wreck.rows import Row
from generator.text import BLANK, Text


def entries(scribe: Scribe) -> Iterator[StatBlock]:
    book, labels = scribe.book, scribe.labels

    def entry(
        group: str, row: Row, stats: Mapping[str, str | int | None], notes: Sequence[Note] = ()
    ) -> StatBlock:
        figures = tuple(scribe.note(label, value) for label, value in stats.items())
        return StatBlock(Text(row.name), labels[group], Text(row.text), figures, tuple(notes))

    for kind in book.classes:
        yield entry("classes", kind, {"modifiers": scribe.modifiers(kind.modifiers), "talents": kind.talents})
    for culture in book.cultures:
        points = scribe.line("block_pool", number=printed_dice(culture.points), fodder=culture.fodder)
        notes = [scribe.note("power", culture.power), scribe.note("naming", culture.naming)]
        yield entry(
            "cultures", culture, {"modifiers": scribe.modifiers(culture.modifiers), "points": points}, notes
        )
    for talent in book.talents:
        yield entry("talents", talent, {})
    for order, rank in enumerate(book.ranks, 1):
        yield entry("ranks", rank, {"tier": rank.tier, "order": order})
    for post in book.stations:
        yield entry("stations", post, {"needs": ", ".join(labels[need] for need in post.needs)})
    for weapon in book.weapons:
        figures = {
            "mode": labels.get(weapon.mode),
            "attack": signed(weapon.bonus),
            "damage": scribe.damage(weapon),
        }
        pierces = [Note(BLANK, scribe.kit.voice.say("#block_pierces#."))] if weapon.pierces else []
        yield entry("weapons", weapon, figures, pierces)
    for armour in book.armours:
        stops = {"melee": signed(-armour.melee), "ranged": signed(-armour.ranged)}
        yield entry("armours", armour, {**stops, "modifiers": scribe.modifiers(armour.modifiers) or None})
    for group, enemies in (("enemies", book.enemies), ("monsters", book.monsters)):
        for enemy in enemies:
            yield replace(scribe.enemy(enemy), group=labels[group], about=Text(enemy.text))
    for group, ships in (("ships", book.ships), ("space_monsters", book.space_monsters)):
        for ship in ships:
            yield replace(scribe.ship(ship), group=labels[group], about=Text(ship.text))
    for favour in book.karma:
        yield entry("karma", favour, {"cost": favour.cost})
    for rule in (*book.reminder, *book.rules):
        yield entry("rules", rule, {})
