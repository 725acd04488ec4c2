"""Jim Wallman's space pirate campaign rules."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from generator.episode import StatBlock
from generator.errors import ColdOpenError, unknown
from generator.library.shelf import Library
from generator.library.terms import Station
from generator.systems.lookup import find, granted, wished_kin
from generator.systems.party import Party
from generator.systems.pirates import advancement, job, reference
from generator.systems.pirates.data import SYSTEM, tables
from generator.systems.pirates.muster import new_crew, new_officer, stations_of, with_followers
from generator.systems.pirates.party import Crew
from generator.systems.pirates.sheets import officer_sheet, other_ship, own_ship
from generator.systems.protocol import Game, Kit, Outcome, Progress, Rules, Sketch
from generator.systems.wording import Wording
from generator.text import Text, joined


class Pirates:
    def dress(self, sketch: Sketch, kit: Kit) -> Rules:
        return job.dress(sketch, kit)

    def npc(self, kit: Kit, wishes: Mapping[str, str]) -> StatBlock:
        """An officer, whose post is the station or rank; or, given a class, a follower of that troop type."""
        data, words = tables(kit.library), Wording.of(kit, SYSTEM)
        wishes = granted(wishes, ("culture", "class", "station", "rank"))
        kin = wished_kin(kit, wishes, "human")
        people = kit.setting.peoples[kin].name
        posts = [
            find("post", wishes[key], data.posts.values()) for key in ("station", "rank") if key in wishes
        ]
        if len({post.id for post in posts}) + ("class" in wishes) > 1:
            raise ColdOpenError("In this game a character has one post or one troop type. Ask for only one.")
        if "class" in wishes:
            block = reference.troop_blocks(data, words)[
                find("troop type", wishes["class"], data.troops.values()).id
            ]
            person = kit.namer.person("npc/follower", kin)
            about = Text(f"{people} {block.name} ({person.pronouns})")
            return replace(
                block, name=Text(person.name), about=about, notes=words.notes(duty=block.about) + block.notes
            )
        post = posts[0] if posts else data.posts[kit.chooser.pick("npc/post", list(data.posts))]
        officer = new_officer(kit, "npc/officer", post, kin)
        officer = with_followers(data, kit.chooser.stream("npc/followers"), officer)
        return officer_sheet(data, words, officer, Text(officer.name), people)

    def ship(self, kit: Kit, wishes: Mapping[str, str]) -> StatBlock:
        """The class is a number, such as 3000, or a type, such as Cutter."""
        data, words = tables(kit.library), Wording.of(kit, SYSTEM)
        wishes = granted(wishes, ("culture", "class"))
        kin = wished_kin(kit, wishes, "human")
        hulls = [row for row in data.ships.values() if row.ship_class]
        typed = wishes.get("class", "").lower().removeprefix("class").strip()
        fitting = [row.id for row in hulls if typed in ("", row.name.lower(), str(row.ship_class))]
        if not fitting:
            classes = [*sorted({str(row.ship_class) for row in hulls}), *(row.name.lower() for row in hulls)]
            raise unknown("ship class", wishes.get("class", ""), classes)
        row = data.ships[kit.chooser.pick("ship/class", fitting)]
        about = joined([kit.setting.peoples[kin].name, row.name])
        return other_ship(data, words, row, Text(kit.namer.ship("ship/name", kin).name), about)

    def crew(self, kit: Kit, players: int, enemy: bool, wishes: Mapping[str, str]) -> Party:
        wishes = granted(wishes, ("culture", "class"))
        only = str(tables(kit.library).numbers.ship_class)
        if wishes.get("class", only).lower().removeprefix("class").strip() != only:
            raise unknown("pirate ship class", wishes["class"], [only])
        kin = wished_kin(kit, wishes, "pirate" if enemy else "human")
        return new_crew(kit, players, kit.namer.ship("party/ship", kin).name, kin)

    def party_model(self) -> type[Party]:
        return Crew

    def sheets(self, party: Party, kit: Kit) -> Sequence[StatBlock]:
        data, words, crew = tables(kit.library), Wording.of(kit, SYSTEM), Crew.of(party)
        officers = [officer_sheet(data, words, officer, Text(officer.name)) for officer in crew.characters]
        return [*officers, own_ship(data, words, crew, Text(crew.ship.name))]

    def stations(self, party: Party, library: Library) -> Sequence[Station]:
        return list(stations_of(tables(library), Crew.of(party)))

    def stays_put(self, party: Party, library: Library) -> bool:
        return False

    def advance(self, party: Party, outcome: Outcome, kit: Kit) -> Progress:
        return advancement.advance(Crew.of(party), outcome, kit)

    def entries(self, kit: Kit) -> Sequence[StatBlock]:
        return reference.entries(tables(kit.library), Wording.of(kit, SYSTEM))


GAME: Game = Pirates()
