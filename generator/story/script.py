"""A plot laid over its premise: everything written for one story, before any choice is made."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from generator.errors import ColdOpenError, unknown
from generator.library.plots import Plot, Premise
from generator.library.scenes import Change, Middle, Role
from generator.library.shelf import Library
from generator.library.words import SETTINGS, Variants, in_setting, symbols

OPENING = "opening"
FINALE = "finale"
FINALES = "finales"


@dataclass(frozen=True)
class Script:
    id: str
    source: str  # the file to name in an error
    plot: Plot
    premise: Premise
    roles: Mapping[str, Role]
    names: Mapping[str, str]
    scenes: Mapping[str, Middle]  # the candidates for the middle
    traits: frozenset[str]
    content: frozenset[str]
    required: frozenset[str]  # scenes that the story can't be told without
    must_meet: frozenset[str]  # roles that some chosen middle scene must hold
    mentions: Mapping[str, frozenset[str]]  # the other scenes that each one names

    @property
    def arrival(self) -> int:
        return int(self.plot.premise.partition("-")[0])

    @property
    def complication(self) -> int:
        return int(self.plot.premise.partition("-")[2])


def plot_ids(library: Library) -> list[str]:
    """Such as `3-1/evil-admiral`. No plot is read."""
    return library.keep("plot ids", lambda: [table.removeprefix("plots/") for table in library.ids("plots")])


def plot_table(plot_id: str) -> str:
    return plot_id if plot_id.startswith(f"{FINALES}/") else f"plots/{plot_id}"


def load_script(library: Library, plot_id: str) -> Script:
    return library.keep(("script", plot_id), lambda: _merge(library, plot_id))


def _merge(library: Library, plot_id: str) -> Script:
    table = plot_table(plot_id)
    if not library.has(table):
        raise unknown("plot", plot_id, plot_ids(library))
    source = library.sources(table)[-1]
    plot = source.validate(Plot)
    premise = library.document(f"premises/{plot.premise}", Premise)
    scenes = dict(premise.scenes)
    for scene_id, change in plot.changes.items():
        if scene_id not in scenes:
            fault = unknown("scene in the premise called", scene_id, premise.scenes)
            raise ColdOpenError(f"{source.where(['changes', scene_id])}: {fault}")
        scenes[scene_id] = _changed(scenes[scene_id], change)
        if change.drop:
            del scenes[scene_id]
    scenes |= plot.scenes
    roles = {**plot.roles, **{key: role for key, role in premise.roles.items() if key not in plot.roles}}
    always = [value for key, value in plot if key not in ("scenes", "changes")]
    named = symbols(always, premise.opening) | {ending.role for ending in plot.endings}
    required = {key for key, scene in scenes.items() if scene.key} | _scenes_among(named)
    placed = [paper.at for paper in plot.handouts.values()] + [hitch.at for hitch in plot.problems.values()]
    required |= {*placed, plot.confidant.at if plot.confidant else ""} - {OPENING, FINALE, ""}
    wanted = {key for key, role in roles.items() if not role.offstage and (key in plot.roles or key in named)}
    must_meet = frozenset(wanted - {*plot.opening.cast, *plot.finale.cast})
    # Content can't be avoided if it is in a required scene, or in every scene where someone can be met.
    meetings = [[set(s.content) for s in scenes.values() if role in s.cast] for role in must_meet]
    certain = [scenes[key].content for key in required if key in scenes]
    return Script(
        id=plot_id,
        source=source.name,
        plot=plot,
        premise=premise,
        roles=roles,
        names={**premise.names, **plot.names},
        scenes=scenes,
        traits=frozenset(premise.traits + plot.traits),
        content=frozenset(premise.content + plot.content).union(
            *certain, *(set.intersection(*tags) for tags in meetings if tags)
        ),
        required=frozenset(required),
        must_meet=must_meet,
        mentions={key: _scenes_among(symbols(scene)) for key, scene in scenes.items()},
    )


def _scenes_among(named: Iterable[str]) -> frozenset[str]:
    return frozenset(n.removeprefix("scene.") for n in named if n.startswith("scene.")) - {OPENING, FINALE}


def _changed(scene: Middle, change: Change) -> Middle:
    changes = {key: value for key, value in change if value is not None and key not in ("drop", "add")}
    if change.add:
        text = changes.get("gm", scene.gm)
        changes["gm"] = both = Variants(f"{text} {change.add}")
        both.by = {s: f"{in_setting(text, s)} {in_setting(change.add, s)}" for s in ("any", *SETTINGS)}
    return scene.model_copy(update=changes)
