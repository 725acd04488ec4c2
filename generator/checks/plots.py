"""Checks on a plot and its premise: everything that they name exists, and every episode of them works."""

from collections.abc import Iterator
from typing import get_args

from generator.chance.chooser import Chooser
from generator.checks.findings import Finding, standards
from generator.checks.measure import words_of
from generator.checks.threads import RIVAL
from generator.checks.wording import check_wording, stand_ins
from generator.errors import ColdOpenError, unknown
from generator.export.markdown import brief
from generator.library.dice_tables import HOME, TWO_PROBLEMS, ideas, pacing
from generator.library.plots import Premise
from generator.library.scenes import Middle, ShipTask
from generator.library.shelf import Library
from generator.library.source import Source, Trail
from generator.library.terms import Length
from generator.library.threads import Hitch
from generator.story.options import Options
from generator.story.pipeline import make_episode
from generator.story.script import FINALE, OPENING, Script, load_script, plot_table
from generator.story.selection import choose_scenes
from generator.systems import GAMES

# The least that a scene from outside the plot offers.
BARE_GUEST = Middle.model_construct(
    kind="ship", hosts={"scan": "-", "record": "-"}, ship=ShipTask(hazard="-", goal="-")
)


def check_premise(library: Library, table: str) -> Iterator[Finding]:
    source, premise = library.sources(table)[-1], library.document(table, Premise)
    facts = stand_ins([*premise.roles, *premise.names], [OPENING, FINALE, *premise.scenes])
    yield from check_wording(library, source, premise, facts)
    if not premise.opening.inbound and not table.startswith(f"premises/{HOME}-"):
        yield Finding(f"{source.where(['opening'])}: add an 'inbound' passage.", fault=False)


def check_plot(library: Library, plot_id: str) -> Iterator[Finding]:
    script, source = load_script(library, plot_id), library.sources(plot_table(plot_id))[-1]
    facts = stand_ins([*script.roles, *script.names], [OPENING, FINALE, *script.scenes])
    bound = {"problems": ("there", "where", *RIVAL), "confidant": ("pc", "matter")}
    wording = [
        finding
        for key, part in script.plot
        for finding in check_wording(library, source, part, stand_ins(bound.get(key, ())) | facts, (key,))
    ]
    findings = [*wording, *_references(library, script, source)]
    yield from findings
    yield from (Finding(f"{source.where(at)}: {text}", fault=False) for at, text in _advice(library, script))
    if not any(finding.fault for finding in findings):
        try:
            yield from _trials(library, script, source)
        except ColdOpenError as error:
            trail = ["handouts"] if "gives away" in str(error) else ["scenes"]
            yield Finding(str(error).replace(source.name, source.where(trail), 1))


def _references(library: Library, script: Script, source: Source) -> Iterator[Finding]:
    plot, roles = script.plot, list(script.roles)
    carriers = ["scan", "record", "trace", "gossip", *roles]
    named: list[tuple[Trail, str, str, list[str]]] = [(["idea"], "idea", plot.idea, list(ideas(library)))]
    casts = {("opening",): plot.opening.cast, ("finale",): plot.finale.cast}
    for key, scene in script.scenes.items():
        named += [
            (["scenes" if key in plot.scenes else "changes", key, "with"], "role", r, roles)
            for r in scene.cast
        ]
    named += [([*trail, "with"], "role", role, roles) for trail, cast in casts.items() for role in cast]
    for number, ending in enumerate(plot.endings):
        named += [(["endings", number], "role", role, roles) for role in (ending.role, *ending.fates)]
    for letter, secret in plot.revelations.items():
        named += [(["revelations", letter, "clues", key], "carrier", key, carriers) for key in secret.clues]
    for key, paper in plot.handouts.items():
        named.append((["handouts", key, "at"], "scene", paper.at, [OPENING, FINALE, *script.scenes]))
    for row, problem in plot.problems.items():
        named.append((["problems", str(row), "at"], "middle scene", problem.at, ["", *script.scenes]))
    if plot.confidant:
        named.append((["confidant", "at"], "middle scene", plot.confidant.at, list(script.scenes)))
    general = [hitch.id for table in library.ids("hitches") for hitch in library.rows(table, Hitch)]
    named += [(["borrows"], "general problem", hitch, general) for hitch in plot.borrows]
    for trail, what, value, choices in named:
        if value not in choices:
            yield Finding(f"{source.where(trail)}: {unknown(what, value, choices)}")
    for key in {OPENING, FINALE, "problem", "thread", "hook"}.intersection(script.scenes):
        yield Finding(f"{source.where(['scenes', key])}: the engine uses the id '{key}'. Choose another.")
    for key in {"ship", "scene", "back", "there", "pc", *script.names}.intersection(roles):
        yield Finding(f"{source.where(['roles', key])}: the id '{key}' is taken. Choose another.")


def _advice(library: Library, script: Script) -> Iterator[tuple[Trail, str]]:
    plot = script.plot
    if len(script.scenes) < (fewest := standards(library).fewest_candidate_scenes):
        yield ["scenes"], f"there are {len(script.scenes)} middle scenes to choose from. Write {fewest}."
    if len(script.roles) < 3:
        yield ["roles"], "write three roles or more."
    if not {"peaceful", "failure"} <= {ending.kind for ending in plot.endings}:
        yield ["endings"], "write one peaceful ending and one failure."
    if not any(paper.clues for paper in plot.handouts.values()):
        yield ["handouts"], "give one handout a clue."
    if script.arrival != HOME and not plot.opening.inbound_log:
        yield ["opening"], "add an 'inbound_log'."
    if not (plot.finale.head_start and all(way.half for way in plot.finale.approaches)):
        yield ["finale"], "add a 'head_start', and a 'half' to each approach."
    for key, scene in script.scenes.items():
        if not scene.place:
            yield ["scenes", key], f"give the scene '{key}' a 'place'."
        if not scene.clues and not any(paper.at == key and paper.clues for paper in plot.handouts.values()):
            yield ["scenes" if key in plot.scenes else "changes", key], f"give the scene '{key}' a clue."
    for number, ending in enumerate(plot.endings):
        role = script.roles.get(ending.role)
        if role and ("creature" in role.tags or ending.fates.get(ending.role) == "gone"):
            yield ["endings", number, "role"], "the hook's role must be able to come back, and to speak."


def _trials(library: Library, script: Script, source: Source) -> Iterator[Finding]:
    """Tell the plot at every length, with and without guests, and at its wordiest in every game."""
    for length in get_args(Length):
        count = pacing(library).lengths[length].middles
        for guests in range(min(count - 2, 2) + 1):
            choose_scenes(
                script, dict.fromkeys(["thread", "hook"][:guests], BARE_GUEST), count, (), Chooser("1")
            )
    counts = {}
    for system in GAMES:
        wordy = Options(seed=system, system=system, plot=script.id, problem=TWO_PROBLEMS)
        counts[system] = len(
            words_of(brief(make_episode(library, wordy.but(inbound=script.arrival != HOME))))
        )
    least, most = standards(library).brief_words
    if not least <= min(counts.values()) <= max(counts.values()) <= most:
        measured = ", ".join(f"{count} in {system}" for system, count in counts.items())
        measured += " (inbound, with two problems)"
        yield Finding(
            f"{source.name}:1: briefs run to {measured}. Aim for {least} to {most} words.", fault=False
        )
