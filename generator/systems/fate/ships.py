"""Making ships: four aspects, stunts paid for with refresh, and a bridge for those that the GM runs."""

from collections.abc import Mapping
from random import Random

from generator.errors import unknown
from generator.library.shelf import Library
from generator.systems.blocks import labels
from generator.systems.fate import data
from generator.systems.fate.party import Ship
from generator.systems.lookup import search
from generator.systems.protocol import Kit

ALWAYS_CREWED = 2


def from_sample(sample: data.Sample) -> Ship:
    return Ship.model_construct(**sample.model_dump(exclude={"id", "kin", "fields"}))


def pick_class(library: Library, stream: Random, kin: str, kinds: tuple[str, ...]) -> data.ShipClass:
    """One of that people's classes; or, where they build none of the kind, anyone's."""
    fitting = [row for row in data.classes(library) if row.fields in kinds]
    theirs = [row for row in fitting if row.kin == kin]
    return stream.choice(theirs or [row for row in fitting if row.kin == "new"] or data.classes(library))


def build(library: Library, stream: Random, name: str, hull: data.ShipClass, kin: str, npc: bool) -> Ship:
    label = labels(library, "fate")
    numbers = data.numbers(library)
    offered = [row for row in data.ship_stunts(library) if row.asset and (not row.kin or kin in row.kin)]
    count = numbers.free_stunts + stream.choice((0, 0, 1))
    stunts = stream.sample(offered, min(count, len(offered)))
    strong = [stunt.system for stunt in stunts]
    weaknesses = library.rows("games/fate/weaknesses", data.Weakness)
    positions: dict[str, int] = {}
    if npc:
        scores = [
            numbers.best_position,
            *(stream.choice(numbers.other_positions) for _ in numbers.positions[1:]),
        ]
        stream.shuffle(scores)
        positions = dict(zip(numbers.positions, scores, strict=True))
    return Ship.model_construct(
        name=name,
        classification=f"{hull.name} {label['class']} {hull.purpose}",
        assets=stunts[0].asset,
        weakness=stream.choice([row for row in weaknesses if row.system not in strong] or weaknesses).name,
        reputation="" if npc else stream.choice(data.aspects(library, "reputation")),
        stunts=tuple(stunt.name for stunt in stunts),
        extra_stress=hull.boxes,
        positions=positions,
    )


def with_bridge(library: Library, ship: Ship, size: int) -> Ship:
    """Fewer positions for a small party. Tactical and Helm stay, then the best of the rest."""
    crewed = [name for name in data.numbers(library).positions if name in ship.positions]
    rest = sorted(crewed[ALWAYS_CREWED:], key=lambda name: -ship.positions[name])
    kept = [*crewed[:ALWAYS_CREWED], *rest][: max(size, ALWAYS_CREWED)]
    scores = {name: ship.positions[name] for name in kept}
    if scores:  # a smaller bridge still has the ship's best officer
        scores[max(scores, key=scores.__getitem__)] = max(ship.positions.values())
    return ship.model_copy(update={"positions": scores})


def builder(library: Library, typed: str) -> str:
    """The people whose class or sample ship this is, or nothing."""
    row = search(typed, data.samples(library)) or search(typed, data.classes(library))
    return row.kin if row else ""


def wished(kit: Kit, key: str, wishes: Mapping[str, str], kin: str, npc: bool | None = None) -> Ship:
    """A named ship of the class or people asked for. Unless told, only Starfleet's are players' ships."""
    library, stream = kit.library, kit.chooser.stream(f"{key}/design")
    if typed := wishes.get("class"):
        hulls = [row for row in data.classes(library) if not kin or row.kin == kin]
        printed = [row for row in data.samples(library) if not kin or row.kin == kin]
        if sample := search(typed, printed):
            ship = from_sample(sample)
            return ship.model_copy(update={"positions": {}}) if npc is False else ship
        if (hull := search(typed, hulls)) is None:
            names = [row.name.lower() for row in hulls] + [row.name.lower() for row in printed]
            raise unknown("ship class", typed, names)
    else:
        hull = pick_class(library, stream, kin or "human", ("warship", "scout"))
    kin = kin or hull.kin
    npc = kin != "human" if npc is None else npc
    ship = build(library, stream, kit.namer.ship(key, kin).name, hull, kin, npc)
    if npc:  # a ship with a name of its own is notable enough for a Reputation
        return ship.model_copy(update={"reputation": stream.choice(data.aspects(library, "notoriety"))})
    return ship
