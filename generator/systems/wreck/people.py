"""The people of one episode: the cast's stat blocks, and the ready-made crew."""

from generator.episode import StatBlock
from generator.grammar.mentions import mention
from generator.systems.protocol import Figure, Sketch
from generator.systems.wreck.blocks import Scribe
from generator.systems.wreck.book import Book
from generator.systems.wreck.creation import make_officers, roll_character
from generator.systems.wreck.dice import pool
from generator.systems.wreck.party import AWAY_TEAM, Officer, Starship, WreckParty
from generator.systems.wreck.rows import Inability
from generator.text import Entity, joined

FIGHTING: tuple[Inability, ...] = ("clumsiness", "weakness")
LOWEST_ROLL, HIGHEST_ROLL = 3, 8


def cast_blocks(scribe: Scribe, sketch: Sketch) -> list[StatBlock]:
    """A culture's power is spelled out once."""
    people = [figure for figure in sketch.cast if figure.is_person]
    first_of = {figure.kin: figure.entity for figure in reversed(people)}
    return [_person(scribe, figure, first_of[figure.kin]) for figure in people]


def _person(scribe: Scribe, figure: Figure, first: Entity) -> StatBlock:
    book, stream = scribe.book, figure.dice()
    suited = [row for row in book.classes.rows if any(tag in row.suits for tag in figure.tags)]
    character_class = stream.choice(suited or book.classes.rows)
    culture = next((culture for culture in book.cultures if culture.id == figure.kin), None)
    armed = any(tag in book.house.armed for tag in figure.tags)
    kit_of = (culture or book.cultures["human"]) if armed else None
    person = roll_character(book, stream, figure.entity, culture, character_class, kit_of=kit_of)
    number = pool(kit_of.points).roll(stream) if kit_of else 0
    points = (
        scribe.line("block_pool", number=number, fodder=culture.fodder)
        if number and culture
        else number or None
    )
    notes = scribe.abilities(person)
    if culture and first != figure.entity:
        notes[-1] = scribe.note("power", scribe.line("block_same_power", who=first))
    return StatBlock(
        mention(figure.entity, "full"),
        scribe.labels["people"],
        joined([person.culture, person.character_class]),
        (*scribe.scores(person.scores), scribe.note("points", points)),
        tuple(notes),
    )


def ready_made(scribe: Scribe, sketch: Sketch) -> WreckParty:
    """Rolled by the book, then brought into line with the standard party that the odds are for."""
    book = scribe.book
    officers = list(make_officers(scribe.kit, sketch.players, {}, True))
    officers[0] = officers[0].model_copy(update={"repulsiveness": AWAY_TEAM - book.house.red_shirts})
    standard = book.scores(book.enemies[book.house.officer])
    for inability in FIGHTING:
        officers = _averaging(book, officers, inability, standard[inability])
    ship = Starship.model_construct(name=sketch.ship.name, ship_class=book.house.ship)
    return WreckParty.model_construct(ship=ship, characters=tuple(officers))


def _averaging(book: Book, officers: list[Officer], inability: Inability, mean: int) -> list[Officer]:
    """Moves the outlying scores a point at a time, but never to one that could not have been rolled."""
    scores = [officer.scores[inability] for officer in officers]
    modifiers = [
        book.classes[one.character_class].modifiers.get(inability, 0)
        + book.cultures[one.culture].modifiers.get(inability, 0)
        for one in officers
    ]
    gap = mean * len(scores) - sum(scores)
    step = 1 if gap > 0 else -1
    for _ in range(abs(gap)):
        free = [
            n for n, score in enumerate(scores) if LOWEST_ROLL <= score + step - modifiers[n] <= HIGHEST_ROLL
        ]
        if free:
            scores[min(free, key=lambda n: scores[n] * step)] += step
    return [one.model_copy(update={inability: score}) for one, score in zip(officers, scores, strict=True)]
