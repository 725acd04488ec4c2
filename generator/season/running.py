"""Starting a season, making its next episode, and recording how one went."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from generator.chance.chooser import Chooser
from generator.episode import Episode
from generator.errors import ColdOpenError
from generator.export.filenames import slug
from generator.export.style import Style
from generator.library.shelf import Library
from generator.season import store
from generator.season.dice import with_die_changed
from generator.season.history import History, full_name, recall, words_in
from generator.season.model import MOST_EPISODES, SEASON_FORMAT, Entry, Season
from generator.season.planning import continuity_for
from generator.season.regulars import load_arc, staffed
from generator.season.store import Stored
from generator.storage.folders import write_new
from generator.story.options import Options
from generator.story.pipeline import make_episode
from generator.story.script import FINALES
from generator.systems import load_game, make_kit
from generator.systems.party_file import party_data


@dataclass(frozen=True)
class Upcoming:
    """The next episode, made but not yet written."""

    stored: Stored
    history: History
    season: Season
    library: Library
    options: Options
    episode: Episode

    @property
    def someone(self) -> str:
        """Whose player may change a die."""
        return self.history.played[-1].someone if self.history.played else ""

    def with_die(self, typed: str) -> "Upcoming":
        if not self.someone:
            raise ColdOpenError("Nobody may change a die: there was no “someone” last episode.")
        options = with_die_changed(self.options, self.episode, typed)
        return replace(self, options=options, episode=make_episode(self.library, options))

    def write(self, formats: Sequence[str], style: Style) -> Path:
        name = store.episode_prefix(len(self.history.played) + 1) + slug(self.episode.title)
        folder = write_new(self.episode, self.stored.folder / name, formats, style)
        entries = (*self.season.episodes, Entry(title=self.episode.title))
        self.stored.save(self.season.model_copy(update={"episodes": entries}))
        return folder


def start(folder: Path, library: Library, options: Options, episodes: int) -> None:
    if not 1 <= episodes <= MOST_EPISODES:
        raise ColdOpenError(f"--episodes can't be {episodes}. Choose from 1 to {MOST_EPISODES}.")
    game, kit = load_game(options.system), make_kit(library, options.system, Chooser(options.seed))
    party = game.crew(kit, options.players, False, {})
    if options.party:
        party = game.party_model().model_validate(options.party, context=library)
    season = Season.model_construct(
        format=SEASON_FORMAT,
        seed=options.seed,
        system=options.system,
        episodes_in_an_arc=episodes,
        length=options.length,
        difficulty=options.difficulty,
        avoid=options.avoid,
        tables=tuple(os.path.relpath(pack, folder.resolve()) for pack in options.packs),
        party=party_data(party),
        arcs=(),
    )
    taken = words_in([party.ship.name, *(member.name for member in party.characters)])
    store.create(folder, staffed(library, season, party, 0, (), taken))


def standing(stored: Stored) -> tuple[Season, History]:
    """The season with its hand edits checked and its empty posts filled, and all that has happened in it."""
    season = stored.season
    for key in ("seed", "system", "length", "difficulty", "avoid"):
        try:
            Options(seed="-").but(**{key: getattr(season, key)}).check(stored.library)
        except ColdOpenError as error:
            raise stored.refuse([key], error) from error
    for index, arc in enumerate(season.arcs):
        try:
            load_arc(stored.library, arc.id)
        except ColdOpenError as error:
            raise stored.refuse(["arcs", index, "id"], error) from error
    history = recall(stored)
    if len(season.arcs) < history.arcs_done:
        raise stored.refuse(
            ["arcs"], f"{history.arcs_done} arcs have been played. Put the missing ones back."
        )
    taken = words_in([*history.names.values(), *(arc.ship for arc in season.arcs), history.party.ship.name])
    return staffed(stored.library, season, history.party, history.arcs_done, history.dead, taken), history


def upcoming(stored: Stored, library: Library, options: Options, warn: Callable[[str], None]) -> Upcoming:
    """`options` holds the GM's wishes for this episode, over the season's own."""
    season, history = standing(stored)
    if history.played and not history.played[-1].ending:
        warn("The last episode has no ending recorded, so nothing follows from it yet. See `season record`.")
    finale = history.into_arc + 1 >= season.episodes_in_an_arc
    if finale and (options.arrival or options.complication or options.plot):
        warn("The arc's finale has a place of its own, so it waits for the next episode without such a pin.")
        finale = False
    party = options.party or party_data(history.party)
    options = options.but(
        seed=f"{options.seed}/{len(history.played) + 1}",
        party=party,
        players=len(party["characters"]),
        plot=f"{FINALES}/{season.arcs[history.arcs_done].id}" if finale else options.plot,
        continuity=continuity_for(library, season, history, finale),
    )
    return Upcoming(stored, history, season, library, options, make_episode(library, options))


def record(stored: Stored, number: int, entry: Entry) -> History:
    """Put `entry` in place of the episode's record, and return where the season then stands."""
    names, episode = recall(stored).names, stored.episodes[number - 1]
    if entry.ending is None or not 1 <= entry.ending <= len(episode.endings):
        endings = "".join(f"\n  {n}. The crew {ending.when}" for n, ending in enumerate(episode.endings, 1))
        raise ColdOpenError(f"Give --ending from 1 to {len(episode.endings)} for “{episode.title}”:{endings}")
    full = {
        key: tuple(dict.fromkeys(full_name(name, names) for name in getattr(entry, key)))
        for key in ("dead", "allies", "enemies")
    }
    if both := sorted(set(full["allies"]) & set(full["enemies"])):
        raise ColdOpenError(f"{both[0]} can't be both an ally and an enemy. Choose one.")
    entries = list(stored.season.episodes)
    entries[number - 1] = entry.model_copy(update={**full, "title": "".join(episode.title)})
    season = stored.season.model_copy(update={"episodes": tuple(entries)})
    _, history = standing(replace(stored, season=season))
    stored.save(season)
    return history
