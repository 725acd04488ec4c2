"""Holothuroid's Star Trek hack of Apocalypse World."""

from collections.abc import Mapping, Sequence

from generator.episode import StatBlock
from generator.library.shelf import Library
from generator.library.terms import Station
from generator.systems.blocks import labels, notes
from generator.systems.lookup import find, granted, plain, search, wished_kin
from generator.systems.party import Party
from generator.systems.pbta import data, making
from generator.systems.pbta.advancement import advance
from generator.systems.pbta.dress import dress
from generator.systems.pbta.entries import entries
from generator.systems.pbta.party import PbtaParty
from generator.systems.pbta.sheets import character_sheet, ship_sheet
from generator.systems.protocol import Game, Kit, Outcome, Progress, Rules, Sketch
from generator.systems.starfleet.service import crew_kin, rank_for, service
from generator.text import Text, joined


def _specialty(kit: Kit, typed: str) -> data.Specialty:
    """By its own name, or by the station that it covers."""
    rows = data.specialties(kit.library)
    if not typed:
        return kit.chooser.stream("npc/specialty").choice(rows)
    covering = next((row for row in rows if row.station == plain(typed)), None)
    return search(typed, rows) or covering or find("specialty", typed, rows)


class Pbta:
    def dress(self, sketch: Sketch, kit: Kit) -> Rules:
        return dress(sketch, kit)

    def npc(self, kit: Kit, wishes: Mapping[str, str]) -> StatBlock:
        """A face for a department. Only someone given a playbook, as their class, has stats."""
        label = labels(kit.library, "pbta")
        wishes = granted(wishes, ("culture", "class", "station", "rank"))
        kin, specialty = wished_kin(kit, wishes), _specialty(kit, wishes.get("station", ""))
        rank = wishes.get("rank", "")
        if wishes.get("class"):
            playbook = find("playbook", wishes["class"], data.playbooks(kit.library))
            return character_sheet(kit, making.character(kit, "npc", playbook, specialty, kin, rank)[0])
        kin = kin or kit.chooser.pick("npc/people", service(kit.library).crew)
        person = kit.namer.person("npc", kin, rank_for(kit, "npc", specialty.station == "captain", rank))
        about = [person.title, specialty.name, kit.setting.peoples[kin].name, person.pronouns]
        lines = {
            label["wants"]: "#pbta_npc_want#",
            label["manner"]: "#pbta_npc_manner#",
            label["dice"]: "#pbta_no_roll#",
        }
        said = notes(*((heading, kit.voice.say(rule)) for heading, rule in lines.items()))
        return StatBlock(Text(person.name), str(label["people"]), joined(about, " · "), notes=said)

    def ship(self, kit: Kit, wishes: Mapping[str, str]) -> StatBlock:
        wishes = granted(wishes, ("culture", "class"))
        return ship_sheet(kit, making.ship(kit, "ship", wishes.get("class", ""), wished_kin(kit, wishes)))

    def crew(self, kit: Kit, players: int, enemy: bool, wishes: Mapping[str, str]) -> Party:
        wishes = granted(wishes, ("culture", "class"))
        kin = crew_kin(kit, wishes, enemy, making.builder(kit.library, wishes.get("class", "")))
        characters, _ = making.crew(kit, players, kin)
        ship = making.ship(kit, "party/ship", wishes.get("class", ""), kin if enemy else "", characters)
        return PbtaParty.model_construct(ship=ship, characters=characters)

    def party_model(self) -> type[Party]:
        return PbtaParty

    def sheets(self, party: Party, kit: Kit) -> Sequence[StatBlock]:
        ours = PbtaParty.of(party)
        return [
            *(character_sheet(kit, c) for c in ours.characters),
            ship_sheet(kit, ours.ship, ours.characters),
        ]

    def stations(self, party: Party, library: Library) -> Sequence[Station]:
        return [data.specialty(library, c.specialty).station for c in PbtaParty.of(party).characters]

    def stays_put(self, party: Party, library: Library) -> bool:
        mission = search(PbtaParty.of(party).ship.mission, data.missions(library))
        return mission is not None and mission.fixed

    def advance(self, party: Party, outcome: Outcome, kit: Kit) -> Progress:
        return advance(PbtaParty.of(party), outcome, kit)

    def entries(self, kit: Kit) -> Sequence[StatBlock]:
        return entries(kit)


GAME: Game = Pbta()
