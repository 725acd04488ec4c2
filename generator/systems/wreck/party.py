"""A Star Wreck party file."""

from collections.abc import Callable
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from generator.library.shelf import Library
from generator.systems.lookup import spelled
from generator.systems.party import MOST_PLAYERS, Member, Party, Unique, Vessel
from generator.systems.wreck.book import Book, Chapter, open_book
from generator.systems.wreck.rows import AVERAGE_SCORE, BEST_SCORE, INABILITIES, WORST_SCORE, Inability

AWAY_TEAM = 10  # Red Shirts, before the leader's Repulsiveness comes off
MOST_POINTS = 1000
NOTHING = ("", "none", "null", "~")


def _named(chapter: Callable[[Book], Chapter[Any]], optional: bool = False) -> AfterValidator:
    """Checks a typed name, and gives it the book's spelling."""

    def spell(library: Library, typed: str) -> str:
        return "" if optional and typed.lower() in NOTHING else str(chapter(open_book(library))[typed].name)

    return spelled(spell)


def _possible(score: int) -> int:
    if not BEST_SCORE <= score <= WORST_SCORE:
        raise ValueError(f"an Inability runs from {BEST_SCORE} to {WORST_SCORE}, so it can't be {score}")
    return score


Score = Annotated[int, AfterValidator(_possible)]
RedShirts = Annotated[
    Annotated[int, Field(ge=0, le=MOST_POINTS)] | None,
    BeforeValidator(lambda typed: None if str(typed).lower() in ("", "null", "~") else typed),
]


class Officer(Member):
    culture: Annotated[str, _named(lambda book: book.cultures)] = "Human"
    character_class: Annotated[str, _named(lambda book: book.classes), Field(alias="class")] = (
        "Incompetent Idiot"
    )
    station: Annotated[str, _named(lambda book: book.stations, optional=True)] = ""
    rank: Annotated[str, _named(lambda book: book.ranks)] = "Lieutenant"
    level: Annotated[int, Field(ge=1)] = 1
    pity_karma: Annotated[int, Field(ge=0)] = 0
    stupidity: Score = AVERAGE_SCORE
    obliviousness: Score = AVERAGE_SCORE
    clumsiness: Score = AVERAGE_SCORE
    repulsiveness: Score = AVERAGE_SCORE
    weakness: Score = AVERAGE_SCORE
    talents: Annotated[tuple[Annotated[str, _named(lambda book: book.talents)], ...], Unique] = ()
    weapons: tuple[Annotated[str, _named(lambda book: book.weapons)], ...] = ("Hand Twinkler",)
    armour: Annotated[str, _named(lambda book: book.armours, optional=True)] = ""
    known_as: str = ""
    friction: str = ""

    @property
    def scores(self) -> dict[Inability, int]:
        return {inability: getattr(self, inability) for inability in INABILITIES}


class Starship(Vessel):
    ship_class: Annotated[str, _named(lambda book: book.ships), Field(alias="class")] = (
        "P-Fleet Galaxy Class Starship"
    )


class WreckParty(Party):
    system: str = "wreck"
    ship: Starship
    characters: Annotated[tuple[Officer, ...], Field(min_length=1, max_length=MOST_PLAYERS)]
    red_shirts: RedShirts = None  # left out, they follow from the leader's Repulsiveness
    enemy: bool = False  # its points are its own culture's


def posts(book: Book, party: WreckParty) -> list[str]:
    """Each character's station. Those who name none take the empty ones in order."""
    held = [one.station for one in party.characters]
    every = [post.name for post in book.stations]
    free = iter([name for name in every if name not in held] + every[1:] * MOST_PLAYERS)
    return [station or next(free) for station in held]


def leader(book: Book, party: WreckParty) -> int:
    """The index of whoever leads an away team: the captain, or else the highest in rank."""
    ranks, stations = [rank.name for rank in book.ranks], posts(book, party)
    return max(
        range(len(stations)),
        key=lambda n: (
            book.stations[stations[n]].id == "captain",
            ranks.index(book.ranks[party.characters[n].rank].name),
        ),
    )


def red_shirts(book: Book, party: WreckParty) -> int:
    if party.red_shirts is not None:
        return party.red_shirts
    return AWAY_TEAM - party.characters[leader(book, party)].repulsiveness
