"""The player characters: who sits where, and which moment is whose."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from generator.episode import Note
from generator.grammar.mentions import mention
from generator.library.dice_tables import pacing
from generator.library.terms import Station
from generator.story.draft import Draft
from generator.systems.party import Party
from generator.systems.protocol import Game, Kit, Rules, SceneSketch
from generator.text import Entity, Text, joined

# In points of a character's score.
FOR_OWN_STATION = 2.5
FOR_SHARED_SCENE = 2


@dataclass(frozen=True)
class Crew:
    ship: Entity
    party: Party | None
    characters: tuple[Entity, ...]


@dataclass(frozen=True)
class Seat:
    who: Entity  # a party's character by name, or a ready-made one by station
    station: Station
    sheet: int  # their place in the party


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
        return [Seat(who, stations[sheet], sheet) for sheet, who in enumerate(crew.characters)]
    names = {s: str(draft.voice.phrase("#someone#", station=draft.game.stations[s])) for s in rules.stations}
    return [
        Seat(Entity("someone", "person", name, name, pronouns="they/them"), post, rules.stations.index(post))
        for post, name in names.items()
    ]


def spotlights(
    draft: Draft, scenes: Sequence[SceneSketch], seats: Sequence[Seat], rules: Rules, spare: Sequence[str]
) -> Note:
    """A test for each character: one that they are good at, and if possible in a scene of their own."""
    voice, suits = draft.voice.at("spotlights"), pacing(draft.kit.library).stations
    kept = [(n, scene) for n, scene in enumerate(scenes[1:], 2) if scene.id not in spare[:1]]
    tests = [(n, test) for n, scene in kept for test in scene.challenges]
    scores = [rules.aptitude(scenes[n - 1], test) if rules.aptitude else () for n, test in tests]

    def fit(seat: Seat) -> list[float]:
        """A test of their own station counts for more, unless they are at their worst in it."""
        own = [score[seat.sheet] if score else 0 for score in scores]
        worst = min(own) if min(own) < max(own) else None
        return [
            score + FOR_OWN_STATION * (suits[test.skill] == seat.station and score != worst)
            for (_, test), score in zip(tests, own, strict=True)
        ]

    fits = [fit(seat) for seat in seats]
    given: dict[int, int] = {}

    def loss(seat: int, test: int) -> tuple[bool, float, float]:
        shared = sum(tests[other][0] == tests[test][0] for other in given.values())
        short = max(fits[seat]) - fits[seat][test] + FOR_SHARED_SCENE * shared
        return test in given.values(), short, -fits[seat][test]

    while waiting := [seat for seat in range(len(seats)) if seat not in given]:
        seat, test = min(product(waiting, range(len(tests))), key=lambda pair: loss(*pair))
        given[seat] = test
    moments = [
        voice.say("#spotlight#", who=mention(seats[seat].who), action=way.action, number=number)
        for seat in range(len(seats))
        for number, way in [tests[given[seat]]]
    ]
    cut = voice.say("#spotlight_cut#", there=draft.places[spare[0]]) if spare else Text()
    return Note(voice.say("#label_spotlights#"), joined([*moments, cut]))
