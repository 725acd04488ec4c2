"""The parts of a brief that are about the whole episode: the clock, house rules, hours and dice tables."""

from collections.abc import Sequence
from math import ceil

from generator.episode import Block, ClockStep, Note, RollTable, Section, TableRow
from generator.library.dice_tables import ideas, numbered, pacing
from generator.library.shelf import Library
from generator.library.source import Model
from generator.story.draft import Draft
from generator.text import Text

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
    pace = voice.say(f"#pace_{every}#", first=2, last=len(draft.middles) + 1)
    rule = voice.say("#clock_rule#", pace=pace, step=len(steps) - 1)
    name = voice.say("#clock_title#", clock=draft.game.clock, name=voice.phrase(clock.name))
    return name, rule, tuple(ClockStep(n, voice.say(step.text)) for n, step in enumerate(steps, 1))


class Guidance(Model):
    id: str
    name: str
    text: str
    setting: str = ""


def guidance(draft: Draft) -> Section:
    kit = draft.kit

    def write() -> Section:
        rows = [row for row in kit.library.rows("guidance", Guidance) if row.setting in ("", kit.setting.id)]
        items = tuple(Note(Text(row.name), kit.voice.say(row.text)) for row in rows)
        return Section(kit.voice.say("#label_guidance#"), (Block("list", items=items),))

    return kit.library.keep(("guidance", kit.setting.id), write)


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
