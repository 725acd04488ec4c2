"""Making an episode again with some of its picks thrown back, and every other kept."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from pydantic import ValidationError

from generator.chance.chooser import Chooser
from generator.episode import Episode
from generator.errors import ColdOpenError, unknown
from generator.library.shelf import Library
from generator.story.editing import apply_edits
from generator.story.options import Options
from generator.story.pipeline import make_episode
from generator.systems import game_facts

# The picks that each part throws back, by the first step of their keys.
PARTS = {
    "title": ("title",),
    "meanwhile": ("meanwhile",),
    "problem": ("problem",),
    "cast": ("cast",),
    "scenes": ("scenes",),
    "encounters": ("encounters",),
    "plot": ("plot", "title", "cast", "names", "scenes", "encounters"),
}
# The pins that a part lets go of, in turn, when they leave it nothing else to be.
PINS = {
    "meanwhile": ("meanwhile",),
    "problem": ("problem",),
    "plot": ("plot", "idea", "complication", "arrival"),
}
ATTEMPTS = 8


@dataclass(frozen=True)
class Record:
    """What an episode remembers of how it was made."""

    options: Options
    picks: Mapping[str, str]
    rerolls: Mapping[str, int]
    edits: Mapping[str, str]

    @classmethod
    def of(cls, episode: Episode) -> "Record":
        choices = episode.choices
        try:
            options = Options.model_validate(choices["options"])
            return cls(options, dict(choices["picks"]), dict(choices["rerolls"]), dict(choices["edits"]))
        except (KeyError, TypeError, ValueError, ValidationError) as error:
            raise ColdOpenError(
                "This episode's 'choices' are damaged, so it can only be rendered."
            ) from error

    def make(self, library: Library, spurned: Mapping[str, str] | None = None) -> Episode:
        chooser = Chooser(self.options.seed, self.picks, self.rerolls, spurned)
        return apply_edits(make_episode(library, self.options, chooser), self.edits)


def reroll_parts(episode: Episode, parts: Sequence[str], library: Library) -> Episode:
    choices = [*PARTS, *(f"cast.{person.id}" for person in episode.cast)]
    for part in parts:
        if part not in choices:
            raise unknown("part", part, choices)
    for part in sorted(set(parts), key=choices.index):
        episode = _reroll(episode, part, library)
    return episode


def move_to_game(episode: Episode, system: str, library: Library) -> Episode:
    """The same story in another game. Names that belong to the old setting go, and so does a party."""
    record = Record.of(episode)
    if system == episode.system:
        return episode
    dropped = ["encounters", "party"]
    if game_facts(library, system).setting == episode.setting:
        kept: Collection[str] = record.picks
    else:
        owned = {*_pool(library, "names/"), *_pool(library, "ships/")} - {*_pool(library, "names/human")}
        kept = [key for key, pick in record.picks.items() if pick not in owned]
    picks = {key: record.picks[key] for key in kept if not _under(key, dropped)}
    if "party/ship" in kept:
        picks["party/ship"] = record.picks["party/ship"]
    options = record.options.but(system=system, party=None, party_file="")
    return replace(replace(record, options=options, picks=picks).make(library), edited=True)


def wording_moved(episode: Episode, library: Library) -> bool:
    """Whether today's tables would word this episode differently, given the same choices."""
    again = Record.of(episode).make(library)
    return replace(again, edited=episode.edited, choices=episode.choices, command=episode.command) != episode


def changes(old: Episode, new: Episode) -> list[str]:
    """What a GM would notice, a line each."""
    before, after = _outline(old), _outline(new)
    return [
        f"{label}: {before.get(label, 'none')} → {after.get(label, 'none')}"
        for label in {**before, **after}
        if before.get(label) != after.get(label)
    ]


def _reroll(episode: Episode, part: str, library: Library) -> Episode:
    record = Record.of(episode)
    prefixes = PARTS.get(part, (part.replace(".", "/"),))
    thrown = {key: pick for key, pick in record.picks.items() if _under(key, prefixes)}
    spurned = {key: pick for key, pick in thrown.items() if not key.endswith("pronouns")}
    picks = {key: pick for key, pick in record.picks.items() if key not in thrown}
    # Asking for a new title or a new person gives up what the GM set for that very thing.
    edits = {
        k: v for k, v in record.edits.items() if k != part and not (k.startswith(f"{part}.") and "." in part)
    }
    options, pins = record.options, list(PINS.get(part, ()))
    if part == "plot":
        options = options.but(plot=None)
        edits = {k: v for k, v in edits.items() if not k.startswith(("cast.", "place.")) or "-" in k}
    for attempt in range(1, ATTEMPTS + 1):
        rerolls = {**record.rerolls, **{p: record.rerolls.get(p, 0) + attempt for p in prefixes}}
        try:
            again = replace(Record(options, picks, rerolls, edits).make(library, spurned), edited=True)
        except ColdOpenError:
            if not pins:
                raise
        else:
            again = replace(again, command=episode.command)
            if _outline(again) != _outline(episode):
                return again
        if pins:
            options = options.but(**{pins.pop(0): None})
    return episode


def _under(key: str, prefixes: Sequence[str]) -> bool:
    return any(f"{key}/".startswith(f"{prefix}/") for prefix in prefixes)


def _pool(library: Library, prefix: str) -> list[str]:
    tables = [table for table in library.ids(prefix.partition("/")[0]) if table.startswith(prefix)]
    return [name for table in tables for name in library.rows(table, str)]


def _outline(episode: Episode) -> dict[str, str]:
    picks, rolls = episode.choices["picks"], episode.rolls
    problems = [
        f"{row} ({picks.get(f'problem/{p}')})"
        for row, p in zip(rolls.problems, ("problem", "problem2"), strict=False)
    ]
    number = {scene.id: str(scene.number) for scene in episode.scenes}
    fights = [
        f"{', '.join(f'{foe.count} × {foe.name}' for foe in fight.foes)} in {number[fight.scene]}"
        for fight in episode.encounters
    ]
    return {
        "Title": episode.title,
        "Game": episode.game,
        "Plot": episode.plot,
        "Meanwhile": f"{rolls.meanwhile} ({picks.get('meanwhile/version')})",
        "Problem": " and ".join(problems) or "none",
        "Scenes": "; ".join(scene.title for scene in episode.scenes[1:-1]),
        "Routes": " ".join(
            f"{s.number}>{','.join(map(number.__getitem__, s.exits))}" for s in episode.scenes[:-1]
        ),
        "Foes": "; ".join(fights),
        **{
            f"{entity.kind.capitalize()} {entity.id}": f"{entity.title} {entity.name}".strip()
            + (f" ({entity.pronouns})" if entity.kind == "person" else "")
            for entity in episode.entities
            if entity.kind != "scene"
        },
    }
