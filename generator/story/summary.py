"""The parts of a brief that are about the whole episode: the clock, the spotlights and the dice tables."""

from collections.abc import Sequence
from math import ceil

from generator.episode import ClockStep, Note, RollTable, TableRow
from generator.grammar.mentions import mention
from generator.library.dice_tables import ideas, numbered, pacing
from generator.library.shelf import Library
from generator.library.terms import Station
from generator.story.draft import Draft
from generator.systems.protocol import SceneSketch
from generator.text import Entity, Text, joined

# The step that starts the finale, and the one that ends it.
FINALE_STEPS = 2


def wind_clock(draft: Draft) -> tuple[Text, Text, tuple[ClockStep, ...]]:
    """The clock's name, rule and steps. Optional steps go, last first, until it fits the length and game."""
    clock, voice = draft.script.plot.clock, draft.voice.at("clock")
    wanted = pacing(draft.kit.library).lengths[draft.options.length].clock_steps  # type: ignore[index]
    steps = list(clock.steps)
    for step in [step for step in reversed(steps) if step.optional]:
        if len(steps) > min(wanted, draft.game.clock_steps):
            steps.remove(step)
    every = ceil(len(draft.middles) / (len(steps) - FINALE_STEPS))
    rule = voice.say(
        "#clock_rule#",
        pace=voice.phrase(f"#pace_{every}#"),
        first=2,
        last=len(draft.middles) + 1,
        step=len(steps) - 1,
    )
    name = voice.say("#clock_title#", clock=draft.game.clock, name=voice.phrase(clock.name))
    return name, rule, tuple(ClockStep(n, voice.say(step.text)) for n, step in enumerate(steps, 1))


def spotlights(
    draft: Draft,
    scenes: Sequence[SceneSketch],
    crew: Sequence[tuple[Entity, Station]],
    cuttable: Sequence[str],
) -> Note:
    """Which scenes test each station's skills. A character whom none tests takes the emptiest scene."""
    voice, skills = draft.voice.at("spotlights"), pacing(draft.kit.library).stations
    moments: dict[Station, list[int]] = {"captain": [1]}
    for number, scene in enumerate(scenes, 1):
        for station in dict.fromkeys(skills[challenge.skill] for challenge in scene.challenges):
            moments[station] = list(dict.fromkeys([*moments.get(station, []), number]))
    seats = [(mention(who), station) for who, station in crew]
    shown = []
    for who, station in seats or [(Text(draft.game.stations[station]), station) for station in moments]:
        if station not in moments:
            used = [number for numbers in moments.values() for number in numbers]
            moments[station] = [min(range(2, len(scenes) + 1), key=used.count)]
        shown.append((who, moments[station]))
    merged: dict[Text, list[int]] = {}
    for who, numbers in shown:
        merged[who] = sorted({*merged.get(who, []), *numbers})
    lines = [voice.say("#spotlight#", who=who, numbers=", ".join(map(str, n))) for who, n in merged.items()]
    cut = voice.say("#spotlight_cut#", there=draft.places[cuttable[0]]) if cuttable else ""
    text = joined([Text(joined(lines, " · "), "."), "" if crew else voice.say("#spotlight_cover#"), cut])
    return Note(voice.say("#label_spotlights#"), text)


def hours(minutes: int) -> str:
    whole, half = divmod(round(minutes / 30), 2)
    return f"{whole}{'½' * half}"


def dice_tables(library: Library, arrival: int) -> tuple[RollTable, ...]:
    """The five tables that this episode was rolled on, with the complications of its own arrival."""

    def table(key: str, rows: Sequence[tuple[int, str]], about: str = "") -> RollTable:
        name = library.lines("lines")[f"table_{key}"][0] + (f": {about}" if about else "")
        return RollTable(key, name, f"1d{max(rows)[0]}", tuple(TableRow(n, n, text) for n, text in rows))

    def rows(key: str) -> list[tuple[int, str]]:
        return list(numbered(library, key).items())

    def read() -> tuple[RollTable, ...]:
        where = numbered(library, "arrival").get(arrival, "")
        return (
            table("arrival", rows("arrival")),
            table("complication", rows(f"complications/{arrival}"), where),
            table("meanwhile", rows("meanwhile")),
            table("problems", rows("problems")),
            table("ideas", list(enumerate(ideas(library).values(), 1))),
        )

    return library.keep(("dice tables", arrival), read)
