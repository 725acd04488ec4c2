"""What a game is asked, and what it answers. Nothing outside `systems/` knows one game from another."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Protocol, get_args

from generator.chance.chooser import Chooser
from generator.episode import Encounter, Handout, Note, Roll, Section, StatBlock, Test, Tracker
from generator.grammar.mentions import mention
from generator.grammar.voice import Voice
from generator.library.settings import Setting
from generator.library.shelf import Library
from generator.library.terms import Difficulty, FoeKind, Kin, Move, RoleTag, Skill, SpaceFoe, Station, Theme
from generator.systems.naming import Namer
from generator.systems.party import Member, Party
from generator.text import BLANK, Entity, Text

FEW = 4  # how many stand for “a few”


@dataclass(frozen=True)
class Kit:
    """What a game works with. The voice knows the setting's lexicon and `games/ID/lines`."""

    library: Library
    setting: Setting
    chooser: Chooser  # keys for foes begin `encounters/`, keys for someone in the cast `cast/ID/`
    voice: Voice
    namer: Namer


@dataclass(frozen=True)
class Challenge:
    """An abstract test. `win` and `fail` are whole sentences."""

    action: Text
    skill: Skill
    hard: bool
    win: Text
    fail: Text


@dataclass(frozen=True)
class Threat:
    """An abstract fight. The story never counts the foes, so a game may field any number, unless `few`."""

    kind: FoeKind
    kin: Kin  # whose troops or ship; `human` where it does not matter
    who: Text  # what the story calls them, as a phrase: "Drell's bailiffs", "the thing on the cabinet"
    text: Text  # whole sentences: when they fight, and what comes of it
    overwhelming: bool = False  # unwinnable by design
    single: bool = False  # the story has exactly one of them: tune its strength, never its number

    @property
    def in_space(self) -> bool:
        return self.kind in get_args(SpaceFoe)

    @property
    def few(self) -> bool:
        """Whether the story says that there are only a few of them, so that a crowd would contradict it."""
        return not self.single and any(
            words.casefold().startswith("a few ") for words in (self.who, self.text)
        )


@dataclass(frozen=True)
class SceneSketch:
    id: str
    ref: Entity  # mentioned, it reads "scene 4"
    kind: str  # opening, finale, or a SceneKind
    challenges: tuple[Challenge, ...]  # in the opening, only the tests that lift a problem
    cast: tuple[str, ...]
    cost: Text = BLANK  # a sentence: a small price of success here, whatever the approach
    twist: Text = BLANK  # a sentence: a turn for the GM to throw in
    move: Move = "vision"  # the twist's kind
    aspects: tuple[Text, ...] = ()  # two short titles for what is true here
    threat: Threat | None = None
    hazard: Text = BLANK  # ship scenes only; a singular noun phrase: "the debris field"
    goal: Text = BLANK  # ship scenes only; a verb phrase: "get alongside the wreck"


@dataclass(frozen=True)
class Figure:
    """Someone in the cast."""

    entity: Entity
    kin: Kin
    tags: tuple[RoleTag, ...]
    about: Text  # a short noun phrase: "well-digger"
    want: Text
    aspect: Text  # a short title for their trouble: "Has Already Spent the Money"

    @property
    def is_person(self) -> bool:
        return "entity" not in self.tags and "creature" not in self.tags

    def dice(self) -> Random:
        """Seeded by name alone, so that someone who returns in a season has the same scores."""
        return Random(self.entity.name.encode("utf-8", "replace"))


@dataclass(frozen=True)
class Sketch:
    """An episode before any game's rules. The opening has none of a scene's optional parts but aspects."""

    scenes: tuple[SceneSketch, ...]  # opening first, finale last
    cast: tuple[Figure, ...]
    themes: tuple[Theme, ...]
    arrival: int
    inbound: bool
    ship: Entity  # the crew's ship; always mention it through this, so that a rename reaches it
    players: int
    difficulty: Difficulty
    party: Party | None  # the GM's own, of this game's party model; without one, offer ready-made characters
    characters: tuple[Entity, ...]  # the party's members in order, or none
    question: Text  # a question about home that this plot raises, to put to a player
    prize: Text  # a noun phrase: something of value that the crew could come away with
    alone: bool = False  # the rest of the crew can't help

    def names(self, crew: Sequence[Member], made: Sequence[Entity] = ()) -> list[Text]:
        """The crew's names, as references that a rename can reach wherever there is an entity."""
        return [mention(one, "name") for one in made or self.characters] or [Text(one.name) for one in crew]

    def first_met(self, threat: Threat) -> str:
        """The id of the first scene with these foes, who keep their stats when they are met again."""
        same = (threat.who, threat.kind)
        return next(s.id for s in self.scenes if s.threat and (s.threat.who, s.threat.kind) == same)


@dataclass(frozen=True)
class Rules:
    """One game's mechanics for an episode. `tests` and `notes` are by scene id."""

    tests: Mapping[str, tuple[Test, ...]]
    notes: Mapping[str, tuple[Note, ...]]
    encounters: tuple[Encounter, ...]  # one for each scene that has a threat
    stat_blocks: tuple[StatBlock, ...]
    glance: tuple[Note, ...] = ()
    closing: tuple[Note, ...] = ()
    appendix: tuple[Section, ...] = ()
    handouts: tuple[Handout, ...] = ()
    trackers: tuple[Tracker, ...] = ()
    dice: tuple[Roll, ...] = ()
    entities: tuple[Entity, ...] = ()  # any that the game made and mentions
    stations: tuple[Station, ...] = ()  # of the ready-made characters, in sheet order; none with a party
    # Each character's score for a test, in sheet order. Higher is better.
    aptitude: Callable[[SceneSketch, Challenge], Sequence[int]] | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Progress:
    """A party after an episode of a season, and what changed, in words."""

    party: Party
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Outcome:
    """How an episode of a season went."""

    number: int  # from 1
    failed: bool
    peaceful: bool
    finale: bool  # it closed an arc
    spotlight: int  # the index of the character who had the B-plot
    dead: tuple[str, ...] = ()

    def killed(self, member: Member) -> bool:
        return member.name.casefold() in map(str.casefold, self.dead)


class Game(Protocol):
    """A game's name, setting and clock are data, in `games/ID/game`."""

    def dress(self, sketch: Sketch, kit: Kit) -> Rules:
        """Turn abstract tests and foes into this game's."""

    def npc(self, kit: Kit, wishes: Mapping[str, str]) -> StatBlock:
        """One character. Wishes are any of culture, class, station, rank and level, as typed."""

    def ship(self, kit: Kit, wishes: Mapping[str, str]) -> StatBlock:
        """One ship. Wishes are any of culture and class."""

    def crew(self, kit: Kit, players: int, enemy: bool, wishes: Mapping[str, str]) -> Party:
        """A crew and its ship, made by the game's own procedure."""

    def party_model(self) -> type[Party]:
        """The shape of a party file. It is validated with the `Library` as its context."""

    def sheets(self, party: Party, kit: Kit) -> Sequence[StatBlock]:
        """A sheet for each character in order, then the ship's, then any others."""

    def stations(self, party: Party, library: Library) -> Sequence[Station]:
        """The nearest station to each character's job, for spotlights."""

    def stays_put(self, party: Party, library: Library) -> bool:
        """Whether the party's home can't travel, so that episodes must come to it."""

    def advance(self, party: Party, outcome: Outcome, kit: Kit) -> Progress:
        """Apply the game's advancement for one episode."""

    def entries(self, kit: Kit) -> Sequence[StatBlock]:
        """Everything in the game's rules data, for `coldopen show`; `group` says what each is."""
