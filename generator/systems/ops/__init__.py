"""Starship Ops: stations, command points and crises."""

from collections.abc import Mapping, Sequence

from generator.episode import StatBlock
from generator.errors import unknown
from generator.library.shelf import Library
from generator.library.terms import Station
from generator.systems.lookup import find, granted, plain, wished_kin
from generator.systems.ops import advancement, job, reference
from generator.systems.ops.data import SYSTEM, tables
from generator.systems.ops.muster import new_crew, new_hand, stations_of
from generator.systems.ops.party import MOST_RANK, Crew
from generator.systems.ops.sheets import hand_sheet, own_ship, ship_block
from generator.systems.party import Party
from generator.systems.protocol import Game, Kit, Outcome, Progress, Rules, Sketch
from generator.systems.wording import Wording
from generator.text import Text, joined


class Ops:
    def dress(self, sketch: Sketch, kit: Kit) -> Rules:
        return job.dress(sketch, kit)

    def npc(self, kit: Kit, wishes: Mapping[str, str]) -> StatBlock:
        """The rank is that of their station's skill."""
        data = tables(kit.library)
        wishes = granted(wishes, ("culture", "station", "rank"))
        kin = wished_kin(kit, wishes, "human")
        typed = wishes.get("station") or kit.chooser.pick("npc/station", list(data.stations))
        ranks = [str(rank) for rank in range(1, MOST_RANK + 1)]
        if wishes.get("rank", ranks[0]).strip() not in ranks:
            raise unknown("skill rank", wishes["rank"], ranks)
        covering = next((row for row in data.stations.values() if row.job == plain(typed)), None)
        station = covering or find("station", typed, data.stations.values())
        hand = new_hand(kit, "npc/hand", station, kin, rank=int(wishes.get("rank", 0)))
        people = kit.setting.peoples[kin].name
        return hand_sheet(data, Wording.of(kit, SYSTEM), hand, Text(hand.name), people=people)

    def ship(self, kit: Kit, wishes: Mapping[str, str]) -> StatBlock:
        wishes = granted(wishes, ("culture", "class"))
        kin = wished_kin(kit, wishes, "human")
        hulls = [hull for hull in tables(kit.library).hulls.values() if not hull.creature]
        typed = wishes.get("class") or kit.chooser.pick("ship/class", [hull.id for hull in hulls])
        hull = find("ship class", typed, hulls)
        about = joined([kit.setting.peoples[kin].name, hull.name])
        return ship_block(Wording.of(kit, SYSTEM), hull, Text(kit.namer.ship("ship/name", kin).name), about)

    def crew(self, kit: Kit, players: int, enemy: bool, wishes: Mapping[str, str]) -> Party:
        wishes = granted(wishes, ("culture", "class"))
        kin = wished_kin(kit, wishes, "pirate" if enemy else "human")
        hull = (
            find("ship class", wishes["class"], tables(kit.library).owned).name if "class" in wishes else ""
        )
        return new_crew(kit, players, kit.namer.ship("party/ship", kin).name, kin, hull)

    def party_model(self) -> type[Party]:
        return Crew

    def sheets(self, party: Party, kit: Kit) -> Sequence[StatBlock]:
        data, words, crew = tables(kit.library), Wording.of(kit, SYSTEM), Crew.of(party)
        hands = [hand_sheet(data, words, hand, Text(hand.name), crew) for hand in crew.characters]
        return [*hands, own_ship(data, words, crew, Text(crew.ship.name))]

    def stations(self, party: Party, library: Library) -> Sequence[Station]:
        return list(stations_of(tables(library), Crew.of(party)))

    def stays_put(self, party: Party, library: Library) -> bool:
        return False

    def advance(self, party: Party, outcome: Outcome, kit: Kit) -> Progress:
        return advancement.advance(Crew.of(party), outcome, kit)

    def entries(self, kit: Kit) -> Sequence[StatBlock]:
        return reference.entries(tables(kit.library), Wording.of(kit, SYSTEM))


GAME: Game = Ops()
