"""Characters, crews and ships, made by the book's procedure."""

from collections.abc import Mapping, Sequence
from random import Random

from generator.errors import ColdOpenError
from generator.systems.lookup import granted
from generator.systems.party import MOST_PLAYERS
from generator.systems.protocol import Kit
from generator.systems.wreck.book import Book, open_book
from generator.systems.wreck.dice import pool
from generator.systems.wreck.party import Officer, Starship, WreckParty
from generator.systems.wreck.rows import (
    BEST_SCORE,
    INABILITIES,
    WORST_SCORE,
    CharacterClass,
    Culture,
    Inability,
    Post,
    Ship,
)
from generator.text import Entity

MOST_LEVELS = 20
Wishes = Mapping[str, str]


def roll_scores(
    stream: Random, needs: Sequence[Inability], modifiers: Sequence[Mapping[Inability, int]]
) -> dict[Inability, int]:
    """Five rolls of D6+2, the lowest going where the job needs them; then modifiers, kept within 1 to 10."""
    rolls = sorted(stream.randint(1, 6) + 2 for _ in INABILITIES)
    others = [inability for inability in INABILITIES if inability not in needs]
    rolled = dict(zip([*dict.fromkeys(needs), *stream.sample(others, len(others))], rolls, strict=True))
    totals = {key: rolled[key] + sum(modifier.get(key, 0) for modifier in modifiers) for key in INABILITIES}
    return {key: min(max(total, BEST_SCORE), WORST_SCORE) for key, total in totals.items()}


def learn(book: Book, stream: Random, known: Sequence[str], station: str, number: int) -> tuple[str, ...]:
    """Some new talents, taking one meant for another station only when nothing else is left."""
    post = book.stations[station].id if station else ""
    unknown = [talent for talent in book.talents if talent.name not in known]
    suited = [talent for talent in unknown if not talent.stations or post in talent.stations]
    chosen = stream.sample(suited, min(number, len(suited)))
    if len(chosen) < number:
        chosen += [talent for talent in unknown if talent not in suited][: number - len(chosen)]
    return tuple(talent.name for talent in chosen)


def level_up(book: Book, officer: Officer, stream: Random) -> Officer:
    """One Inability gets worse, and a talent makes up for it."""
    talents = officer.talents + learn(book, stream, officer.talents, officer.station, 1)
    changes: dict[str, object] = {"level": officer.level + 1, "talents": talents}
    if room := [key for key, score in officer.scores.items() if score < WORST_SCORE]:
        worse = stream.choice(room)
        changes[worse] = officer.scores[worse] + 1
    return officer.model_copy(update=changes)


def roll_character(
    book: Book,
    stream: Random,
    person: Entity,
    culture: Culture | None,
    character_class: CharacterClass | None = None,
    post: Post | None = None,
    kit_of: Culture | None = None,
) -> Officer:
    """A first-level character, with the weapons and armour of `kit_of`. A new people has no culture."""
    character_class = character_class or stream.choice(book.classes.rows)
    armour = book.armours[kit_of.armour] if kit_of and kit_of.armour else None
    modifiers = [part.modifiers for part in (character_class, culture, armour) if part]
    station = post.name if post else ""
    fields: dict[str, object] = {
        "name": person.name,
        "pronouns": person.pronouns,
        "culture": culture.name if culture else "",
        "character_class": character_class.name,
        "station": station,
        "rank": book.ranks[stream.choice(post.ranks)].name if post else "",
        "talents": learn(
            book, stream, (), station, character_class.talents + (culture.talents if culture else 0)
        ),
        "weapons": tuple(book.weapons[weapon].name for weapon in kit_of.weapons) if kit_of else (),
        "armour": armour.name if armour else "",
    }
    fields.update(roll_scores(stream, post.needs if post else (), modifiers).items())
    return Officer.model_construct(None, **fields)


def make_officer(kit: Kit, key: str, wishes: Wishes, issued: bool = False) -> Officer:
    """Someone with a name and a station. `issued` gives them P-Fleet's kit in place of their culture's."""
    book, stream = open_book(kit.library), kit.chooser.stream(f"{key}/scores")
    cultures = book.cultures
    drawn = stream.choices(cultures.rows, [culture.serves for culture in cultures])[0]
    culture = cultures[wishes["culture"]] if "culture" in wishes else drawn
    post = book.stations[wishes["station"]] if "station" in wishes else stream.choice(book.stations.rows)
    character_class = book.classes[wishes["class"]] if "class" in wishes else None
    person = kit.namer.person(key, _kin(kit, culture))
    officer = roll_character(
        book, stream, person, culture, character_class, post, cultures["human"] if issued else culture
    )
    for _ in range(1, _level(wishes.get("level", "1"))):
        officer = level_up(book, officer, stream)
    rank = book.ranks[wishes["rank"]].name if "rank" in wishes else officer.rank
    return officer.model_copy(update={"rank": rank, "known_as": _styled(kit, key, culture, person)})


def _kin(kit: Kit, culture: Culture) -> str:
    """A culture from a GM's pack has no names of its own."""
    return culture.id if culture.id in kit.setting.peoples else "new"


def _level(typed: str) -> int:
    if typed.strip() not in [str(level) for level in range(1, MOST_LEVELS + 1)]:
        raise ColdOpenError(f"There is no level '{typed}'. Choose from 1 to {MOST_LEVELS}.")
    return int(typed)


def _styled(kit: Kit, key: str, culture: Culture, person: Entity) -> str:
    if not culture.style:
        return ""
    elders = {
        elder: kit.namer.person(f"{key}/{elder}", _kin(kit, culture)).short
        for elder in ("parent", "house")
        if f"#{elder}#" in culture.style
    }
    return str(kit.voice.at(key).phrase(culture.style, given=person.name, **elders))


def make_officers(kit: Kit, players: int, wishes: Wishes, issued: bool) -> tuple[Officer, ...]:
    """A bridge crew, each with a grievance against the next. There is only ever one captain."""
    if not 1 <= players <= MOST_PLAYERS:
        raise ColdOpenError(f"A crew has 1 to {MOST_PLAYERS} characters, not {players}.")
    stations = [post.id for post in open_book(kit.library).stations]
    seats = (stations + stations[1:] * players)[:players]
    officers = [
        make_officer(kit, f"party/{number}", {**wishes, "station": seat}, issued)
        for number, seat in enumerate(seats, 1)
    ]
    if len(officers) == 1:
        return tuple(officers)
    return tuple(
        officer.model_copy(
            update={"friction": str(kit.voice.at(f"party/{n}").say("#friction#", other=other.name))}
        )
        for n, (officer, other) in enumerate(zip(officers, officers[1:] + officers[:1], strict=True))
    )


def make_crew(kit: Kit, players: int, enemy: bool, wishes: Wishes) -> WreckParty:
    """Friends serve in the P-Fleet unless their culture is outside it. Enemies roll for their points."""
    book, stream = open_book(kit.library), kit.chooser.stream("party/ship")
    wishes = granted(wishes, ("culture", "class", "level"))
    asked = book.ships[wishes.pop("class")] if "class" in wishes else None
    if enemy and "culture" not in wishes:
        rivals = [culture.id for culture in book.cultures if not culture.member]
        builder = _builder(book, asked) if asked else None
        wishes["culture"] = builder.id if builder else stream.choice(rivals)
    culture = book.cultures[wishes.get("culture", "human")]
    in_fleet = culture.member and not enemy
    ships = [book.ships[ship] for ship in ([book.house.ship] if in_fleet else culture.ships)]
    ship = asked or stream.choice([ship for ship in ships if ship.armed] or ships)
    name = kit.namer.ship("party/ship", "human" if in_fleet else _kin(kit, culture)).name
    return WreckParty.model_construct(
        ship=Starship.model_construct(name=name, ship_class=ship.name),
        characters=make_officers(kit, players, wishes, in_fleet),
        red_shirts=pool(culture.points).roll(stream) if enemy else None,
        enemy=enemy,
    )


def _builder(book: Book, ship: Ship) -> Culture | None:
    return next((culture for culture in book.cultures if ship.id in culture.ships), None)


def make_ship(kit: Kit, wishes: Wishes) -> tuple[str, Ship]:
    """A name, and a class that suits it."""
    book, stream = open_book(kit.library), kit.chooser.stream("ship/class")
    wishes = granted(wishes, ("culture", "class"))
    culture = book.cultures[wishes["culture"]] if "culture" in wishes else None
    offered = [book.ships[ship] for ship in culture.ships] if culture else book.ships.rows
    ship = book.ships[wishes["class"]] if "class" in wishes else stream.choice(offered)
    if culture and ship not in offered:
        choices = ", ".join(ship.name for ship in offered)
        raise ColdOpenError(f"{ship.name} is no {culture.name} ship. Choose from: {choices}.")
    owner = culture or _builder(book, ship)
    return kit.namer.ship("ship/name", _kin(kit, owner) if owner else "new").name, ship
