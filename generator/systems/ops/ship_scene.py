"""A ship scene: something for every station, and the game's tables written for its hazard and goal."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.episode import Block, Note, Section, Tracker
from generator.library.terms import Difficulty
from generator.systems.blocks import signed
from generator.systems.ops.data import Entry, Tables, tables
from generator.systems.ops.fights import Fight
from generator.systems.ops.party import Crew
from generator.systems.ops.sheets import priced
from generator.systems.party import USUAL_PLAYERS
from generator.systems.protocol import Kit, SceneSketch, Sketch
from generator.systems.wording import Wording
from generator.text import Text, joined

DIE_FACES = 6
LEAST_POOL, MOST_POOL = -10, 30


@dataclass(frozen=True)
class ShipScene:
    notes: tuple[Note, ...]
    section: Section
    trackers: tuple[Tracker, ...]


def ship_scenes(sketch: Sketch) -> list[SceneSketch]:
    """The chief one first. A story that has none gets one on the way there."""
    aboard = [scene for scene in sketch.scenes if scene.kind == "ship" or scene.hazard or scene.goal]
    return sorted(aboard, key=lambda scene: scene.kind != "ship") or [sketch.scenes[0]]


def successes_needed(data: Tables, difficulty: Difficulty, players: int) -> int:
    """In step with the number of actions that the crew gets."""
    return max(1, data.house.successes[difficulty] * players // USUAL_PLAYERS)


def run_stations(
    kit: Kit, words: Wording, sketch: Sketch, crew: Crew, scene: SceneSketch, fight: Fight | None, chief: bool
) -> ShipScene:
    """The chief ship scene has its stations' prompts in the scene; any other has them in the appendix."""
    data = tables(kit.library)
    pool, needed = crew.pool(data), successes_needed(data, sketch.difficulty, len(crew.characters))
    helm = fight.helm if fight else None
    words = words.at(
        "stations" if chief else scene.id,
        hazard=scene.hazard or words.phrase("any_hazard"),
        goal=scene.goal or words.phrase("any_goal"),
        scene=scene.ref,
        vessel=sketch.ship,
        pool=pool,
        needed=needed,
        turns=data.house.turns,
        bonus=signed(data.house.opposition[sketch.difficulty] if helm is None else helm),
        danger=data.house.danger[sketch.difficulty],
        act=kit.library.keep(
            "games/ops/priced", lambda: {a.id: priced(words, a) for a in data.actions.values()}
        ),
    )
    prompts = tuple(
        Note(Text(station.name), words.line(f"station_{station.id}"))
        for station in data.stations.values()
        if f"station_{station.id}" in words.voice.rules
    )
    danger = joined([words.line("scene_danger"), "" if helm is None else words.line("scene_foe")])
    passage = scene.kind == "opening" or not scene.challenges  # an opening's tests only lift a problem
    goal = words.line("scene_passage" if passage else "scene_goal")
    setup = (words.note("scene_start"), *words.notes(scene_goal=goal, scene_danger=danger))
    blocks = (
        Block("list", items=setup if chief else setup + prompts),
        _actions(kit, data, words, scene),
        _rolled(kit, words, scene, "crisis", data.crises, words.line("crises_caption")),
        _rolled(kit, words, scene, "system", data.systems, words.line("systems_caption")),
    )
    opener = "pool_passage" if passage else "pool_finale" if scene.kind == "finale" else "pool_opens"
    return ShipScene(
        (words.note(opener), *prompts) if chief else (words.note("pool_again"),),
        Section(words.line("scene_title"), blocks),
        (
            Tracker(words.labels["pool"], pool, LEAST_POOL, MOST_POOL, scene.id),
            Tracker(words.labels["successes"], 0, 0, needed, scene.id),
        ),
    )


def _actions(kit: Kit, data: Tables, words: Wording, scene: SceneSketch) -> Block:
    dice = kit.chooser.stream(f"stations/{scene.id}/actions")
    rows = [
        (
            data.stations[action.station].name if action.station else words.labels["anyone"],
            action.name,
            action.points,
            words.voice.say(dice.choice(action.here)),
        )
        for action in data.actions.values()
    ]
    return words.table("station action cp here", rows, words.line("actions_caption"))


def _rolled(
    kit: Kit, words: Wording, scene: SceneSketch, column: str, entries: Sequence[Entry], caption: Text
) -> Block:
    """Six rows, whatever a pack has added."""
    dice = kit.chooser.stream(f"stations/{scene.id}/{column}")
    if len(entries) > DIE_FACES:
        entries = [entries[index] for index in sorted(dice.sample(range(len(entries)), DIE_FACES))]
    faces = [entries[face % len(entries)] for face in range(DIE_FACES)]
    rows = [
        (face, entry.name, words.voice.say(dice.choice(entry.here)), entry.effect)
        for face, entry in enumerate(faces, 1)
    ]
    return words.table(f"die {column} here effect", rows, caption)
