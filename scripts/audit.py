"""Make a large batch, and report what repeats and what never comes up.

Usage: python scripts/audit.py [COUNT] [SYSTEM] [SEED]
"""

import statistics
import sys
from collections import Counter
from collections.abc import Iterable

from generator import Episode, brief, generate
from generator.chance.chooser import Chooser
from generator.checks.measure import RUN, repetition, runs, words_of
from generator.library.shelf import built_in
from generator.library.threads import BPlot, Hitch
from generator.story.script import load_script, plot_ids
from generator.systems import load_game, make_kit

SHOWN = 15


def spread(title: str, items: Iterable[object]) -> None:
    counts = Counter(items)
    print(f"\n## {title}: {len(counts)} different")
    for item, count in counts.most_common(SHOWN):
        print(f"{count:6}  {item}")


def never(title: str, written: Iterable[str], seen: Iterable[str]) -> None:
    missing = sorted(set(written) - set(seen))
    print(f"\n## {title} that never came up: {len(missing)}\n{', '.join(missing)}")


def unused(episodes: list[Episode], system: str) -> None:
    library, picks = built_in(), [episode.choices["picks"] for episode in episodes]
    plots = plot_ids(library)
    never("Plots", plots, (episode.plot for episode in episodes))
    never(
        "Scenes",
        (f"{plot}:{scene}" for plot in plots for scene in load_script(library, plot).scenes),
        (f"{episode.plot}:{scene.id}" for episode in episodes for scene in episode.scenes),
    )
    for title, folder, shape, keys in (
        ("B-plots", "bplots", BPlot, ["meanwhile/version"]),
        ("Problems", "hitches", Hitch, ["problem/problem", "problem/problem2"]),
    ):
        tables = [table for table in library.ids(folder) if not table.endswith("/any")]
        written = [row.id for table in tables for row in library.rows(table, shape)]
        never(title, written, (pick.get(key, "") for pick in picks for key in keys))
    fought = {foe.name for episode in episodes for fight in episode.encounters for foe in fight.foes}
    entries = load_game(system).entries(make_kit(library, system, Chooser("audit")))
    met = Counter(entry.group for entry in entries if entry.name in fought)
    groups = [group for group, count in met.items() if count > 1]  # one may be a mere namesake
    never("Foes", (entry.name for entry in entries if entry.group in groups), fought)


def audit(count: str = "1000", system: str = "wreck", seed: str = "audit") -> None:
    episodes = [generate(f"{seed}/{number}", system=system) for number in range(1, int(count) + 1)]
    briefs = [brief(episode) for episode in episodes]
    shares, words = repetition(briefs[:50])[1:], [words_of(page) for page in briefs]
    lengths = [len(each) for each in words]
    print(f"# {count} episodes of {system}")
    print("Six-word runs found in the ten briefs before, over the first 50:")
    print(f"mean {statistics.mean(shares):.1%}, worst {max(shares):.1%}")
    print(f"Words before the appendix: {min(lengths)} to {max(lengths)}, median {statistics.median(lengths)}")
    spread(
        "Six-word phrases, by briefs",
        (" ".join(run) for each in words for run in dict.fromkeys(runs(each, RUN))),
    )
    spread("Graph shapes", (episode.choices["picks"]["scenes/routes"] for episode in episodes))
    spread("Scene kinds", (scene.kind for episode in episodes for scene in episode.scenes[1:-1]))
    spread("Foes", (foe.name for episode in episodes for fight in episode.encounters for foe in fight.foes))
    unused(episodes, system)


if __name__ == "__main__":
    audit(*sys.argv[1:])
