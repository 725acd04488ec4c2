"""A party and its opposition, turned into fighters or ships and played out many times."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from generator.errors import ColdOpenError
from generator.systems.wreck.book import Book
from generator.systems.wreck.dice import Pool, pool, two_dice
from generator.systems.wreck.ground import Fighter, Result, Skirmish
from generator.systems.wreck.party import WreckParty, red_shirts
from generator.systems.wreck.rows import Enemy, Inability, Ship, Weapon
from generator.systems.wreck.space import Battle, Craft

FIGHTS = 2000  # behind the odds in a brief
FISTS = Weapon(id="fists", name="", mode="melee", damage=0)
# Every matchup is played with the same dice, so its odds depend on nothing else.
DICE_SEED = 2375


@dataclass(frozen=True)
class Team:
    """The players' side."""

    fighters: tuple[Fighter, ...]
    red_shirts: int
    ship: Ship


@dataclass(frozen=True)
class Dials:
    """How foes differ from the book's."""

    points: int | None = None  # the side's fodder points, or each ship's Crew
    deflectors: int | None = None
    wounds: int = 0  # added to Weakness
    turns: int = 1  # in each round
    unarmoured: bool = False


AS_PRINTED = Dials()


class Estimate(NamedTuple):
    win: float
    loss: float
    stalemate: float
    rounds: float
    down: float  # officers, or ships
    spent: float  # Red Shirts, or Crew


def standard_team(book: Book, players: int) -> Team:
    house = book.house
    return Team(
        (enemy_fighter(book, book.enemies[house.officer]),) * players,
        house.red_shirts,
        book.ships[house.ship],
    )


def party_team(book: Book, party: WreckParty) -> Team:
    fighters = tuple(
        _fighter(book, one.scores, [book.weapons[name] for name in one.weapons], one.armour, one.culture)
        for one in party.characters
    )
    return Team(fighters, red_shirts(book, party), book.ships[party.ship.ship_class])


def enemy_fighter(book: Book, enemy: Enemy, dials: Dials = AS_PRINTED) -> Fighter:
    armour = "" if dials.unarmoured else enemy.armour
    fighter = _fighter(book, book.scores(enemy), book.arms(enemy), armour, enemy.culture)
    return replace(
        fighter,
        weapon=enemy.attacks[0] if enemy.attacks else fighter.weapon,
        weakness=fighter.weakness + dials.wounds,
        energy_only=enemy.energy_only,
        turns=dials.turns,
    )


def _fighter(
    book: Book, scores: Mapping[Inability, int], weapons: Sequence[Weapon], armour: str, culture: str
) -> Fighter:
    """Uses the gun with the highest Damage, failing that a melee weapon, failing that fists."""
    usable = [weapon for weapon in weapons if weapon.damage is not None or weapon.knocks_out]
    worn = book.armours[armour] if armour else None
    return Fighter(
        scores["clumsiness"],
        scores["weakness"],
        scores["obliviousness"],
        scores["stupidity"],
        max(usable, key=lambda w: (w.mode == "ranged", w.damage or 0, w.knocks_out), default=FISTS),
        melee_armour=worn.melee if worn else 0,
        ranged_armour=worn.ranged if worn else 0,
        defence=max((weapon.defence for weapon in weapons), default=0),
        breathes=not culture or book.cultures[culture].breathes,
    )


def as_met(ship: Ship, dials: Dials) -> Ship:
    """The ship with its battle damage. One that is damaged has lost any power to regenerate."""
    crew = ship.crew if dials.points is None else dials.points
    deflectors = ship.deflectors if dials.deflectors is None else dials.deflectors
    regains = ship.regains if crew >= ship.crew and deflectors >= ship.deflectors else 0
    return ship.model_copy(update={"crew": crew, "deflectors": deflectors, "regains": regains})


def fodder(enemies: Sequence[Enemy], dials: Dials) -> list[Pool]:
    """What a side rolls for its points: once for each kind of humanoid, and once for each monster."""
    if dials.points is not None:
        return [Pool(0, dials.points)]
    kinds = {enemy.id: enemy for enemy in enemies}.values()
    return [pool(kind.points, 1 if kind.culture else enemies.count(kind)) for kind in kinds]


def estimate(
    book: Book,
    team: Team,
    foes: Sequence[Enemy | Ship],
    dials: Dials = AS_PRINTED,
    fights: int = FIGHTS,
    cautious: bool = False,
) -> Estimate:
    """The odds against these foes, one entry for each. Cautious ships keep half their power in the plates."""
    enemies = [foe for foe in foes if isinstance(foe, Enemy)]
    ships = [foe for foe in foes if isinstance(foe, Ship)]
    if enemies and ships:
        raise ColdOpenError(
            f"{enemies[0].name} fights on foot and {ships[0].name} in space. Ask for each fight separately."
        )
    stream = Random(DICE_SEED)
    if enemies:
        fighters = [enemy_fighter(book, enemy, dials) for enemy in enemies]
        skirmish = Skirmish(team.fighters, fighters, two_dice(stream), stream.random)
        pools = fodder(enemies, dials)
        return _average(
            [skirmish.fight(team.red_shirts, sum([p.roll(stream) for p in pools])) for _ in range(fights)]
        )
    # Unarmed ships run or surrender, so an escort's fight is the whole fight.
    ships = [ship for ship in ships if ship.armed] or ships
    to_guns = 0.5 if cautious else 1
    crafts = [Craft(as_met(ship, dials), to_guns, dials.turns) for ship in ships]
    battle = Battle([Craft(team.ship, to_guns)], crafts, two_dice(stream))
    return _average([battle.fight() for _ in range(fights)])


def _average(results: Sequence[Result]) -> Estimate:
    won, lost, rounds, down, spent = (sum(column) for column in zip(*results, strict=True))
    fights = len(results)
    shares = (round(number / fights, 4) for number in (won, lost, fights - won - lost))
    return Estimate(*shares, *(round(total / fights, 1) for total in (rounds, down, spent)))
