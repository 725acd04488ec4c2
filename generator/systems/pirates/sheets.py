"""Stat blocks for officers, the cast and ships."""

from collections.abc import Mapping

from generator.episode import Note, StatBlock
from generator.grammar.mentions import mention
from generator.systems.blocks import signed
from generator.systems.pirates.data import ShipRow, Tables, tables
from generator.systems.pirates.muster import roll_officer
from generator.systems.pirates.party import Crew, Officer, Purchase, aboard
from generator.systems.protocol import Figure, Kit
from generator.systems.wording import Wording
from generator.text import Text, joined, listed


def counted(data: Tables, troops: Mapping[str, int]) -> list[str]:
    """'1 Astronaut', '3 Combat Crewmen'."""
    return [
        f"{count} {troop.name if count == 1 else troop.plural}"
        for troop in data.troops.values()
        if (count := troops.get(troop.name))
    ]


def scores(words: Wording, officer: Officer) -> tuple[Note, ...]:
    return words.stats(
        skills=", ".join(f"{skill} {rating}" for skill, rating in officer.skills.items()),
        charisma=officer.charisma,
        leadership=signed(officer.leadership),
        dread=officer.dread,
        reputation=officer.reputation,
    )


def officer_sheet(data: Tables, words: Wording, officer: Officer, name: Text, people: str = "") -> StatBlock:
    notes = words.notes(
        duty=next((post.duty for post in data.posts.values() if post.name == officer.post), ""),
        followers=listed(counted(data, officer.followers)),
        kit=data.troops["crewman"].kit,
        fame=data.numbers.band(officer.reputation).capitalize(),
    )
    about = Text(joined([people, officer.post]), f" ({officer.pronouns})")
    stats = scores(words, officer) + words.stats(hits=data.house.officer_hits)
    return StatBlock(name, str(words.labels["officers"]), about, stats, notes)


def cast_block(kit: Kit, words: Wording, figure: Figure) -> StatBlock:
    data, dice = tables(kit.library), figure.dice()
    role = next((role for role in data.roles if role.id in figure.tags), data.roles[-1])
    rolled = roll_officer(data, dice, figure.entity, role.id, dice.choice(role.skills))
    ransom = words.stats(ransom=f"{max(role.ransom, data.numbers.least_ransom):,}")
    name = mention(figure.entity, "full")
    return StatBlock(name, str(words.labels["people"]), figure.about, scores(words, rolled) + ransom)


def gunnery(data: Tables, crew: Crew) -> int:
    """The best Ship Weapons Tech aboard, or the Captain's Combat."""
    weapons, combat = data.skills["weapons"].name, data.skills["combat"].name
    ratings = [officer.skills.get(weapons, 0) for officer in crew.characters]
    ratings += [o.skills.get(combat, 0) for o in crew.characters if o.post == data.posts["captain"].name]
    return max(data.house.untrained, *ratings)


def own_ship(data: Tables, words: Wording, crew: Crew, name: Text) -> StatBlock:
    numbers = data.numbers
    stats = words.stats(
        ship_class=numbers.ship_class,
        aboard=f"{aboard(crew.characters)}/{numbers.berths}",
        astronauts=words.phrase("astronaut_count", have=crew.astronauts(data), need=numbers.least_astronauts),
        guns=data.house.ship_guns,
        combat=gunnery(data, crew),
        hits=data.house.ship_hits,
    )
    notes = words.notes(
        muster=listed(counted(data, {troop.name: crew.troops(troop.name) for troop in data.troops.values()})),
        stores=joined((_stored(words, purchase) for purchase in crew.ship.stores), ", "),
        credits=f"{crew.credits:,}",
    )
    about = words.line("own_class", number=numbers.ship_class)
    return StatBlock(name, str(words.labels["ships"]), about, stats, notes)


def other_ship(data: Tables, words: Wording, row: ShipRow, name: Text, about: Text) -> StatBlock:
    need = data.numbers.astronauts.get(row.ship_class or 0)
    stats = words.stats(
        ship_class=row.ship_class or "",
        aboard=row.aboard or "",
        astronauts=need or "",
        guns=row.guns,
        combat=row.combat,
        hits=row.hits,
    )
    return StatBlock(name, str(words.labels["ships"]), about, stats, words.notes(trick=row.trick))


def _stored(words: Wording, purchase: Purchase) -> str:
    item = words.phrase("poor_quality", item=purchase.item) if purchase.bought == "poor" else purchase.item
    return item if purchase.count == 1 else f"{purchase.count} × {item}"
