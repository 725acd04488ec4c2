"""The player characters: who sits where, and which moment is whose."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.episode import Note
from generator.grammar.mentions import mention
from generator.library.dice_tables import pacing
from generator.library.terms import Station
from generator.story.draft import Draft
from generator.systems.party import Party
from generator.systems.protocol import Game, Kit, Rules, SceneSketch
from generator.text import Entity, Text, joined


@dataclass(frozen=True)
class Crew:
    ship: Entity
    party: Party | None
    characters: tuple[Entity, ...]


@dataclass(frozen=True)
class Seat:
    who: Entity  # a party's character by name, or a ready-made one by station
    station: Station


def crew_of(kit: Kit, party: Party | None) -> Crew:
    if party is None:
        return Crew(kit.namer.ship("party/ship"), None, ())
    characters = tuple(
        Entity(f"player-{number}", "person", member.name, member.name, pronouns=member.pronouns)
        for number, member in enumerate(party.characters, 1)
    )
    return Crew(Entity("ship", "ship", party.ship.name, party.ship.name), party, characters)


def seats_of(draft: Draft, crew: Crew, game: Game, rules: Rules) -> list[Seat]:
    if crew.party:
        stations = game.stations(crew.party, draft.kit.library)
        return [Seat(who, station) for who, station in zip(crew.characters, stations, strict=True)]
    names = {s: str(draft.voice.phrase("#someone#", station=draft.game.stations[s])) for s in rules.stations}
    return [
        Seat(Entity("someone", "person", names[station], names[station], pronouns="they/them"), station)
        for station in dict.fromkeys(rules.stations)
    ]


def spotlights(
    draft: Draft, scenes: Sequence[SceneSketch], seats: Sequence[Seat], spare: Sequence[str]
) -> Note:
    """A test for each character: if possible, one that suits their station, in a scene of their own."""
    voice, pace = draft.voice.at("spotlights"), pacing(draft.kit.library)
    kept = [(n, scene) for n, scene in enumerate(scenes[1:], 2) if scene.id not in spare[:1]]
    tests = [(n, test) for n, scene in kept for test in scene.challenges]
    wanted = [pace.stations[test.skill] for _, test in tests]
    given: dict[int, int] = {}

    def claim(seat: int) -> None:
        busy = [tests[index][0] for index in given.values()]
        given[seat] = min(
            range(len(tests)),
            key=lambda i: (
                i in given.values(),
                wanted[i] != seats[seat].station,
                wanted[i] != seats[seat].station and tests[i][1].skill not in pace.open_skills,
                busy.count(tests[i][0]),
            ),
        )

    for seat in sorted(range(len(seats)), key=lambda seat: seats[seat].station not in wanted):
        claim(seat)
    moments = [
        voice.say("#spotlight#", who=mention(seats[seat].who), action=test.action, number=number)
        for seat in range(len(seats))
        for number, test in [tests[given[seat]]]
    ]
    cut = voice.say("#spotlight_cut#", there=draft.places[spare[0]]) if spare else Text()
    return Note(voice.say("#label_spotlights#"), joined([*moments, cut]))
