"""The finished episode: typed, immutable, and owned by no one game or format.

Every string is plain text, never markup. A `Text` also carries spans, for links and renames.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from generator.text import BLANK, Entity, Text

# Raise this only when a stored field changes its meaning or goes away, and add a migration with it.
# A new field with a default needs neither.
FORMAT = 1


@dataclass(frozen=True, slots=True)
class Note:
    """A labelled line: **Label.** Text. The label has no closing full stop, and may be empty."""

    label: Text
    text: Text


@dataclass(frozen=True, slots=True)
class Block:
    """A piece of a handout or an appendix. A table's first row is its header."""

    kind: Literal["paragraph", "list", "table"]
    text: Text = BLANK  # the paragraph, or a caption for a list or a table
    items: tuple[Note, ...] = ()
    rows: tuple[tuple[Text, ...], ...] = ()


@dataclass(frozen=True, slots=True)
class Section:
    title: Text
    blocks: tuple[Block, ...]


@dataclass(frozen=True, slots=True)
class StatBlock:
    """A person, foe or ship in some game's terms. Blocks of one group have the same stat labels."""

    name: Text
    group: str  # "People", "Foes", "Ships"…: a heading, under which they can share a table
    about: Text = BLANK
    stats: tuple[Note, ...] = ()  # short values, such as Weakness 5
    notes: tuple[Note, ...] = ()  # sentences, such as attacks, talents and stunts


@dataclass(frozen=True, slots=True)
class Tracker:
    """A number that goes up and down in play: fodder points, a ship's Crew, stress."""

    label: Text
    start: int
    least: int
    most: int
    scene: str = ""  # empty when it lasts the whole episode


@dataclass(frozen=True, slots=True)
class Roll:
    """A button for the GM screen. `dice` is NdM, NdM+k, NdM-k or NdF."""

    label: str
    dice: str


@dataclass(frozen=True, slots=True)
class Test:
    """One way past an obstacle: **Haul him up** (Weakness test). Then each outcome."""

    action: Text
    roll: Text
    outcomes: tuple[Note, ...]  # labelled by the game: Pass, Fail; 10+, 7–9, Miss


@dataclass(frozen=True, slots=True)
class Lead:
    """Why the crew would go on to another scene."""

    to: str
    text: Text
    toll: Literal["", "taxed", "closed"] = ""  # what a problem does to this route until it is lifted


@dataclass(frozen=True, slots=True)
class Scene:
    """Printed in this order: log, read, text, the encounter, tests, clues, notes, leads."""

    id: str
    number: int
    title: Text
    kind: str  # opening, talk, search, hazard, fight, ship, finale
    minutes: int
    read: tuple[Text, ...]  # read aloud
    text: Text  # for the GM
    log: Text = BLANK  # the opening's log entry, read aloud first
    handouts: tuple[str, ...] = ()  # ids of the handouts given here
    tests: tuple[Test, ...] = ()
    clues: tuple[str, ...] = ()
    notes: tuple[Note, ...] = ()  # Meanwhile, Problem, and the game's own
    exits: tuple[str, ...] = ()
    leads: tuple[Lead, ...] = ()  # one for each exit
    cast: tuple[str, ...] = ()  # who is there
    ship: bool = False  # whether it puts the crew's ship in play


@dataclass(frozen=True, slots=True)
class Person:
    id: str
    name: str
    title: str
    pronouns: str
    people: str  # as printed: Human, Ferret; empty for a creature
    about: Text
    voice: Text  # how to play them, with a line to say
    want: Text
    secret: Text
    yields: Text  # what makes them give in
    scenes: tuple[str, ...]  # empty for someone who is only spoken of
    kin: str = ""  # their people as plots name it: human, trader, warrior…
    tags: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Revelation:
    id: str  # A, B, C
    text: Text
    fallback: Text  # what happens if the players are stuck


@dataclass(frozen=True, slots=True)
class Clue:
    id: str
    revelation: str
    text: Text
    scene: str
    handout: str = ""  # the handout that carries it, if one does


@dataclass(frozen=True, slots=True)
class ClockStep:
    number: int
    text: Text


@dataclass(frozen=True, slots=True)
class Foe:
    name: str
    count: int


@dataclass(frozen=True, slots=True)
class Odds:
    win: float
    loss: float
    stalemate: float
    rounds: float


@dataclass(frozen=True, slots=True)
class Encounter:
    scene: str
    foes: tuple[Foe, ...]
    odds: Odds | None  # None when unwinnable by design, or the game has no simulator
    text: Text  # the whole paragraph: who, when they fight, their numbers, the odds


@dataclass(frozen=True, slots=True)
class Ending:
    when: Text  # completes "If the crew…"
    then: Text
    later: Text  # the sequel hook
    hook: str  # its kind: debt, grudge, plea…
    role: str  # who brings it back
    fates: Mapping[str, str]  # role to ally, enemy or gone
    kind: str = "costly"  # peaceful, costly or failure
    recap: Text = BLANK  # what the crew found and did, safe to read to the players before `then`
    matter: Text = BLANK  # what the sequel is about, as a noun phrase


@dataclass(frozen=True, slots=True)
class Handout:
    """A page for the players. `text` is all of it as one plain string."""

    id: str
    title: Text
    kind: str  # orders, letter, log, docket, menu, notice, transcript, report, note; or sheets, cards
    text: Text
    heading: Text = BLANK  # the letterhead
    blocks: tuple[Block, ...] = ()
    signed: Text = BLANK
    sheets: tuple[StatBlock, ...] = ()  # character sheets, ship sheets or station cards


@dataclass(frozen=True, slots=True)
class Rolls:
    arrival: int
    inbound: bool
    complication: int
    meanwhile: int
    problems: tuple[int, ...]
    idea: str


@dataclass(frozen=True, slots=True)
class TableRow:
    low: int
    high: int
    text: str


@dataclass(frozen=True, slots=True)
class RollTable:
    """One of the five episode tables, kept so that an export needs nothing but the episode."""

    id: str
    name: str
    dice: str
    rows: tuple[TableRow, ...]


@dataclass(frozen=True, slots=True)
class Episode:
    format: int
    seed: str
    system: str  # the game's id, which no export may branch on
    game: str  # the game's printed name
    setting: str  # pfleet, starfleet or freeport: the look of the handouts
    title: Text
    plot: str
    rolls: Rolls
    length: str
    difficulty: str
    players: int
    hours: str  # "3", "2½"
    content: tuple[str, ...]  # what a table may want warning of
    pitch: Text  # safe to tell the players
    truth: Text
    choice: Text  # the hard choice
    glance: tuple[Note, ...]  # spotlights, and the game's and the season's notes
    revelations: tuple[Revelation, ...]
    clues: tuple[Clue, ...]
    clock_name: Text  # "Clock: sundown"
    clock_rule: Text
    clock: tuple[ClockStep, ...]
    cast: tuple[Person, ...]
    spare_names: tuple[str, ...]
    scenes: tuple[Scene, ...]  # opening first, finale last
    encounters: tuple[Encounter, ...]
    endings: tuple[Ending, ...]
    closing: tuple[Note, ...]  # printed under the endings
    off_script: tuple[Note, ...]  # the label completes "They…"
    stat_blocks: tuple[StatBlock, ...]
    appendix: tuple[Section, ...]
    handouts: tuple[Handout, ...]  # numbered from 1 in this order
    trackers: tuple[Tracker, ...]
    dice: tuple[Roll, ...]
    entities: tuple[Entity, ...]  # all that the spans refer to
    tables: tuple[RollTable, ...]
    command: str  # makes it again
    credit: str
    previously: Text = BLANK  # a season's recap, read aloud before the log
    edited: bool = False  # changed since `command` made it
    templates: Mapping[str, str] = field(default_factory=dict)  # a pack's overrides, by path in templates/
    choices: Mapping[str, Any] = field(default_factory=dict)  # the options and every pick, for rerolls

    def scene(self, scene_id: str) -> Scene:
        return next(scene for scene in self.scenes if scene.id == scene_id)

    def clues_in(self, scene: Scene) -> list[Clue]:
        return [clue for clue in self.clues if clue.scene == scene.id]

    def scenes_revealing(self, revelation: Revelation) -> list[Scene]:
        found = {clue.scene for clue in self.clues if clue.revelation == revelation.id}
        return [scene for scene in self.scenes if scene.id in found]

    def encounter_in(self, scene: Scene) -> Encounter | None:
        return next((encounter for encounter in self.encounters if encounter.scene == scene.id), None)

    def handout_number(self, handout_id: str) -> int:
        return [handout.id for handout in self.handouts].index(handout_id) + 1
