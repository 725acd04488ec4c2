"""Making a crew and its ship by the game's own steps."""

from collections.abc import Collection, Mapping, Sequence
from random import Random

from generator.errors import unknown
from generator.library.shelf import Library
from generator.systems.lookup import plain, search
from generator.systems.pbta import data
from generator.systems.pbta.party import Character, Ship
from generator.systems.protocol import Kit
from generator.systems.starfleet.service import rank_for, service
from generator.text import Entity


def ready_moves(library: Library, playbook: data.Playbook) -> list[str]:
    """The moves that can be played straight from the sheet."""
    return [
        name for name, text in playbook.moves.items() if text and name not in data.numbers(library).unready
    ]


def character(
    kit: Kit, key: str, playbook: data.Playbook, specialty: data.Specialty, kin: str = "", rank: str = ""
) -> tuple[Character, Entity]:
    """Their best stats are their specialty's and their file's. A captain takes the chair."""
    library, stream = kit.library, kit.chooser.stream(f"{key}/sheet")
    numbers, ranks = data.numbers(library), service(library)
    kin = kin or stream.choice(playbook.kin or ranks.crew)
    if rank or not playbook.civilian:
        rank = rank_for(kit, key, specialty.station == "captain" and not playbook.no_chair, rank)
    person = kit.namer.person(key, kin, rank)
    ranked = dict.fromkeys([specialty.stat, playbook.stat, *stream.sample(numbers.stats, len(numbers.stats))])
    stats = dict(zip(ranked, numbers.spread, strict=True))
    offered = ready_moves(library, playbook)
    chair = [numbers.chair] if rank == ranks.commanding and not playbook.no_chair else []
    made = Character.model_construct(
        name=person.name,
        pronouns=person.pronouns,
        rank=rank,
        people=kit.setting.peoples[kin].name,
        playbook=playbook.name,
        specialty=specialty.name,
        stats={name: stats[name] for name in numbers.stats},
        moves=tuple([*chair, *stream.sample(offered, len(offered))][: numbers.moves]),
    )
    return made, person


def crew(
    kit: Kit, players: int, kin: str = "", themes: Collection[str] = ()
) -> tuple[tuple[Character, ...], tuple[Entity, ...]]:
    """No two share a file, and those whose triggers the `themes` fire come first."""
    files = [row for row in data.playbooks(kit.library) if not row.civilian]
    kit.chooser.stream("party/playbooks").shuffle(files)
    files.sort(key=lambda row: row.theme not in themes)
    posts = data.specialties(kit.library)
    made: list[tuple[Character, Entity]] = []
    for seat in range(players):
        key, post = f"party/pc{seat + 1}", posts[seat % len(posts)]
        dealt = [pair[0].playbook for pair in made]
        free = [r for r in files if r.name not in dealt and not (r.no_chair and post.station == "captain")]
        name = kit.chooser.first(f"{key}/playbook", [row.name for row in free or files])
        made.append(character(kit, key, data.playbook(kit.library, name), post, kin))
    return tuple(pair[0] for pair in made), tuple(pair[1] for pair in made)


def head(kit: Kit, key: str, department: data.Specialty, kin: str = "") -> Entity:
    kin = kin or kit.chooser.stream(f"{key}/people").choice(service(kit.library).crew)
    return kit.namer.person(key, kin, rank_for(kit, key, department.station == "captain"))


def heads(kit: Kit, characters: Sequence[Character], kin: str = "") -> dict[str, Entity]:
    """Someone for each department that no player's character leads."""
    led = [c.specialty for c in characters]
    return {
        row.name: head(kit, f"party/head-{row.id}", row, kin)
        for row in data.specialties(kit.library)
        if row.name not in led
    }


def titled(person: Entity) -> str:
    return f"{person.title} {person.name}".strip()


def fitted(
    library: Library, stream: Random, name: str, mission: data.Mission, hull: str, led: Mapping[str, Entity]
) -> Ship:
    numbers = data.numbers(library)
    perks = [row.name for row in data.perks(library) if not row.earned and not (row.moving and mission.fixed)]
    return Ship.model_construct(
        name=name,
        mission=mission.name,
        ship_class=hull or stream.choice(mission.classes),
        shields=numbers.shields,
        morale=numbers.morale,
        perks=tuple(stream.sample(perks, min(numbers.perks, len(perks)))),
        issues=(stream.choice(data.issues(library)).name,),
        heads={department: titled(person) for department, person in led.items()},
    )


def pick_mission(library: Library, stream: Random, may_be_fixed: bool) -> data.Mission:
    missions = data.missions(library)
    return stream.choice([row for row in missions if may_be_fixed or not row.fixed] or missions)


def builder(library: Library, typed: str) -> str:
    """The people who build a class of ship, or nothing."""
    hulls = {"human": [name for row in data.missions(library) for name in row.classes]}
    hulls |= library.mapping("games/pbta/hulls", list[str])
    return next((kin for kin, names in hulls.items() if plain(typed) in map(plain, names)), "")


def ship(kit: Kit, key: str, typed: str, kin: str, characters: Sequence[Character] = ()) -> Ship:
    """`typed` is a mission type or a class. An outpost comes only when asked for."""
    library, stream = kit.library, kit.chooser.stream(f"{key}/design")
    missions = data.missions(library)
    if not kin and builder(library, typed) != "human":
        kin = builder(library, typed)
    foreign = library.mapping("games/pbta/hulls", list[str]).get(kin, [])
    mission = search(typed, missions) or pick_mission(library, stream, may_be_fixed=False)
    hull = stream.choice(foreign) if foreign and not mission.fixed else ""
    if typed and not search(typed, missions):
        hulls = dict.fromkeys(foreign, mission) or {name: row for row in missions for name in row.classes}
        hull = next((name for name in hulls if plain(name) == plain(typed)), "")
        if not hull:
            raise unknown("ship class", typed, [x.lower() for x in (*(row.name for row in missions), *hulls)])
        mission = hulls[hull]
    name = stream.choice(mission.names) if mission.fixed else kit.namer.ship(key, kin or "human").name
    return fitted(library, stream, name, mission, hull, heads(kit, characters, kin))
