"""Star Wreck behind the `Game` protocol."""

from collections.abc import Mapping, Sequence

from generator.episode import StatBlock
from generator.library.shelf import Library
from generator.library.terms import Station
from generator.systems.lookup import granted
from generator.systems.party import Party
from generator.systems.protocol import Kit, Outcome, Progress, Rules, Sketch
from generator.systems.wreck.advancement import advance
from generator.systems.wreck.blocks import Scribe
from generator.systems.wreck.book import open_book
from generator.systems.wreck.creation import make_crew, make_officer, make_ship
from generator.systems.wreck.dressing import dress
from generator.systems.wreck.entries import entries
from generator.systems.wreck.party import WreckParty, posts
from generator.text import Text


class StarWreck:
    def dress(self, sketch: Sketch, kit: Kit) -> Rules:
        return dress(sketch, kit)

    def npc(self, kit: Kit, wishes: Mapping[str, str]) -> StatBlock:
        wishes = granted(wishes, ("culture", "class", "station", "rank", "level"))
        return Scribe(kit).officer(make_officer(kit, "npc", wishes))

    def ship(self, kit: Kit, wishes: Mapping[str, str]) -> StatBlock:
        name, ship = make_ship(kit, wishes)
        return Scribe(kit).ship(ship, Text(name))

    def crew(self, kit: Kit, players: int, enemy: bool, wishes: Mapping[str, str]) -> Party:
        return make_crew(kit, players, enemy, wishes)

    def party_model(self) -> type[Party]:
        return WreckParty

    def sheets(self, party: Party, kit: Kit) -> Sequence[StatBlock]:
        return Scribe(kit).sheets(WreckParty.of(party))

    def stations(self, party: Party, library: Library) -> Sequence[Station]:
        book = open_book(library)
        return [book.stations[name].id for name in posts(book, WreckParty.of(party))]

    def stays_put(self, party: Party, library: Library) -> bool:
        """Every ship in the book has a Twist drive."""
        return False

    def advance(self, party: Party, outcome: Outcome, kit: Kit) -> Progress:
        return advance(WreckParty.of(party), outcome, kit)

    def entries(self, kit: Kit) -> Sequence[StatBlock]:
        return list(entries(Scribe(kit)))
