"""Stat blocks for characters, foes and ships."""

from collections.abc import Iterable, Mapping, Sequence

from generator.episode import Note, StatBlock
from generator.grammar.expansion import Fact
from generator.systems.blocks import signed
from generator.systems.protocol import Kit
from generator.systems.wreck.book import open_book
from generator.systems.wreck.party import Officer, WreckParty, leader, posts, red_shirts
from generator.systems.wreck.rows import Armour, Enemy, Inability, Ship, Weapon
from generator.text import BLANK, Text, joined


def printed_dice(points: object) -> str:
    return str(points).upper().replace("-", "−")


class Scribe:
    """Writes the game's numbers in the words of `labels` and `lines`."""

    def __init__(self, kit: Kit) -> None:
        self.kit = kit
        self.book = open_book(kit.library)
        self.labels = self.book.labels

    def line(self, symbol: str, /, **facts: Fact) -> Text:
        return self.kit.voice.phrase(f"#{symbol}#", **facts)

    def note(self, label: str, value: str | int | None) -> Note:
        """A labelled value; a dash for None."""
        if isinstance(value, str):
            return Note(Text(self.labels[label]), Text(value))
        return self.kit.library.keep(
            ("wreck stat", label, value),
            lambda: self.note(label, self.labels["none"] if value is None else str(value)),
        )

    def scores(self, scores: Mapping[Inability, int]) -> tuple[Note, ...]:
        return tuple(self.note(inability, score) for inability, score in scores.items())

    def damage(self, weapon: Weapon) -> str | None:
        if weapon.damage is None:
            return None
        if weapon.massed:
            return self.line("block_massed", number=weapon.damage)
        return signed(weapon.damage) if weapon.mode == "melee" else str(weapon.damage)

    def weapon(self, weapon: Weapon) -> Note:
        def write() -> Note:
            damage = self.damage(weapon)
            figures = [
                self.labels["melee"].lower() if weapon.mode == "melee" else "",
                self.line("block_strikes", number=weapon.strikes) if weapon.strikes > 1 else "",
                self.line("block_attack", number=signed(weapon.bonus)) if weapon.bonus else "",
                self.line("block_damage", number=damage) if damage else "",
                self.line("block_pierces") if weapon.pierces else "",
            ]
            return Note(Text(weapon.name), joined([_sentence(figures), weapon.text]))

        return self.kit.library.keep(("wreck weapon", weapon), write)

    def armour(self, armour: Armour) -> Note:
        symbol = "block_armour_both" if armour.ranged else "block_armour"
        stops = self.line(symbol, melee=signed(-armour.melee), ranged=signed(-armour.ranged))
        figures = [stops if armour.melee or armour.ranged else self.modifiers(armour.modifiers)]
        return Note(Text(armour.name), joined([_sentence(figures), armour.text]))

    def modifiers(self, modifiers: Mapping[Inability, int]) -> str:
        return ", ".join(f"{self.labels[key]} {signed(number)}" for key, number in modifiers.items())

    def gear(self, weapons: Iterable[Weapon], armour: str) -> list[Note]:
        notes = [self.weapon(weapon) for weapon in weapons]
        notes = notes or [Note(self.line("block_unarmed"), self.line("block_fists"))]
        return [*notes, self.armour(self.book.armours[armour])] if armour else notes

    def abilities(self, officer: Officer) -> list[Note]:
        book = self.book
        notes = self.gear([book.weapons[name] for name in officer.weapons], officer.armour)
        notes += [Note(Text(name), Text(book.talents[name].text)) for name in officer.talents]
        return (
            [*notes, self.note("power", book.cultures[officer.culture].power)] if officer.culture else notes
        )

    def officer(self, officer: Officer, name: Text = BLANK, station: str = "") -> StatBlock:
        facts = {"class": officer.character_class, "culture": officer.culture, "pronouns": officer.pronouns}
        station = station or officer.station
        about = self.line("block_officer", rank=officer.rank, station=station, **facts)
        if officer.rank == station:
            about = Text(about.removeprefix(f"{station}, "))
        stats = (
            *self.scores(officer.scores),
            self.note("level", officer.level),
            self.note("karma", officer.pity_karma),
        )
        personal = {"known_as": officer.known_as, "friction": officer.friction}
        notes = (*self.abilities(officer), *(self.note(key, text) for key, text in personal.items() if text))
        return StatBlock(name or Text(officer.name), self.labels["characters"], about, stats, notes)

    def fodder_name(self, enemy: Enemy) -> str:
        return enemy.fodder or (self.book.cultures[enemy.culture].fodder if enemy.culture else "")

    def enemy(self, enemy: Enemy, points: str = "", wounds: int = 0) -> StatBlock:
        scores = self.book.scores(enemy)
        scores["weakness"] += wounds
        pool = self.line(
            "block_pool", number=points or printed_dice(enemy.points), fodder=self.fodder_name(enemy)
        )
        notes = self.gear(self.book.arms(enemy), enemy.armour)
        if enemy.rule:
            notes.append(Note(BLANK, Text(enemy.rule)))
        stats = (*self.scores(scores), self.note("points", pool))
        return StatBlock(Text(enemy.name), self.labels["foes"], BLANK, stats, tuple(notes))

    def ship(self, ship: Ship, name: Text = BLANK, extra: Sequence[Note] = ()) -> StatBlock:
        """Under its own name if it has one, with its class beneath."""
        stats, notes = self.kit.library.keep(("wreck ship", ship), lambda: self._ship_figures(ship))
        about = Text(ship.name) if name else BLANK
        return StatBlock(name or Text(ship.name), self.labels["ships"], about, stats, (*notes, *extra))

    def _ship_figures(self, ship: Ship) -> tuple[tuple[Note, ...], list[Note]]:
        figures: dict[str, str | int | None] = {
            "crew": self.line("block_pool", number=ship.crew, fodder=ship.fodder)
            if ship.fodder
            else ship.crew,
            "beams": ship.beams or None,
            "balls": self.line("block_bursts", number=ship.balls, bursts=ship.bursts)
            if ship.bursts
            else None,
            "deflectors": None if ship.fodder else ship.deflectors,
            "handle": None if ship.fodder else signed(ship.handle),
            "hit": ship.hit,
            "evasion": ship.evasion,
        }
        notes = [Note(BLANK, Text(ship.rule))] if ship.rule else []
        if ship.regains:
            notes.append(Note(BLANK, self.line("block_regains", number=ship.regains, most=ship.crew)))
        if ship.stashes:
            notes.append(self.note("stashes", self.line("block_stashes")))
        if ship.twist:
            speeds = self.line("block_twist", travel=ship.twist[0], most=ship.twist[1])
            notes.append(self.note("twist", _sentence([speeds])))
        return tuple(self.note(label, value) for label, value in figures.items()), notes

    def sheets(self, party: WreckParty, names: Sequence[Text] = (), ship: Text = BLANK) -> list[StatBlock]:
        """Each character's, then the ship's. `names` and `ship` stand in for the party's own."""
        book = self.book
        names = names or [Text(officer.name) for officer in party.characters]
        first = leader(book, party)
        fodder = book.cultures[party.characters[first].culture if party.enemy else "human"].fodder
        away = self.line(
            "block_away_team", number=red_shirts(book, party), fodder=fodder, leader=names[first]
        )
        vessel = book.ships[party.ship.ship_class]
        return [
            *map(self.officer, party.characters, names, posts(book, party)),
            self.ship(vessel, ship or Text(party.ship.name), [self.note("away_team", away)]),
        ]


def _sentence(figures: Sequence[str]) -> str:
    words = ", ".join(filter(None, figures))
    return f"{words[0].upper()}{words[1:]}." if words else ""
