"""Fate Accelerated, with starships built as characters."""

from collections.abc import Mapping, Sequence

from generator.episode import StatBlock
from generator.library.shelf import Library
from generator.library.terms import Station
from generator.systems.blocks import Rule, entry, labels
from generator.systems.fate import characters, data, ships
from generator.systems.fate.dress import dress
from generator.systems.fate.opposition import foe_block
from generator.systems.fate.party import FateParty
from generator.systems.fate.sheets import character_sheet, ship_sheet, stunt_notes
from generator.systems.lookup import find, granted, wished_kin
from generator.systems.party import Party
from generator.systems.protocol import Game, Kit, Outcome, Progress, Rules, Sketch
from generator.systems.starfleet.service import crew_kin


class Fate:
    def dress(self, sketch: Sketch, kit: Kit) -> Rules:
        return dress(sketch, kit)

    def npc(self, kit: Kit, wishes: Mapping[str, str]) -> StatBlock:
        wishes = granted(wishes, ("culture", "station", "rank"))
        post = characters.wished_post(kit, wishes)
        character, _ = characters.make(kit, "npc", post, wished_kin(kit, wishes), wishes.get("rank", ""))
        return character_sheet(kit, character)

    def ship(self, kit: Kit, wishes: Mapping[str, str]) -> StatBlock:
        wishes = granted(wishes, ("culture", "class"))
        return ship_sheet(kit, ships.wished(kit, "ship", wishes, wished_kin(kit, wishes)))

    def crew(self, kit: Kit, players: int, enemy: bool, wishes: Mapping[str, str]) -> Party:
        wishes = granted(wishes, ("culture", "class"))
        kin = crew_kin(kit, wishes, enemy, ships.builder(kit.library, wishes.get("class", "")))
        ship = ships.wished(kit, "party/ship", wishes, kin if enemy else "", npc=enemy)
        return FateParty.model_construct(ship=ship, characters=characters.bridge_crew(kit, players, kin)[0])

    def party_model(self) -> type[Party]:
        return FateParty

    def sheets(self, party: Party, kit: Kit) -> Sequence[StatBlock]:
        ours = FateParty.of(party)
        return [
            *(character_sheet(kit, character) for character in ours.characters),
            ship_sheet(kit, ours.ship),
        ]

    def stations(self, party: Party, library: Library) -> Sequence[Station]:
        return [find("station", c.station, data.posts(library)).id for c in FateParty.of(party).characters]

    def stays_put(self, party: Party, library: Library) -> bool:
        return False

    def advance(self, party: Party, outcome: Outcome, kit: Kit) -> Progress:
        return characters.advance(FateParty.of(party), outcome, kit)

    def entries(self, kit: Kit) -> Sequence[StatBlock]:
        label = labels(kit.library, "fate")
        library = kit.library
        own = stunt_notes(kit, [row.name for row in data.stunts(library)], of_ship=False)
        fitted = stunt_notes(kit, [row.name for row in data.ship_stunts(library)], of_ship=True)
        printed = [ship_sheet(kit, ships.from_sample(row)) for row in data.samples(library)]
        return [
            *printed,
            *(
                entry(label["ship_classes"], row.name, f"{kit.setting.peoples[row.kin].name} {row.purpose}")
                for row in data.classes(library)
            ),
            *(entry(label["ship_stunts"], stunt.label, stunt.text) for stunt in fitted),
            *(entry(label["stunts"], stunt.label, stunt.text) for stunt in own),
            *(
                entry(
                    label["stations"],
                    row.name,
                    "",
                    (label["best_at"], ", ".join(row.leads)),
                    (label["high_concepts"], "; ".join(row.concepts)),
                )
                for row in data.posts(library)
            ),
            *(foe_block(kit, row, row.name) for row in data.foes(library)),
            *(entry(label["rules"], row.name, row.text) for row in library.rows("games/fate/rules", Rule)),
        ]


GAME: Game = Fate()
