"""The first rolls: which plot, and whether it comes to the crew."""

from collections.abc import Iterator, Sequence
from itertools import chain, groupby, islice, zip_longest

from generator.chance.chooser import Chooser, shuffle
from generator.errors import ColdOpenError
from generator.library.dice_tables import HOME, INBOUND
from generator.library.shelf import Library
from generator.story.continuity import Continuity
from generator.story.options import Options
from generator.story.script import Script, load_script, plot_ids

# One episode in twelve is inbound, and only the ten arrivals in eleven that are not home can be.
INBOUND_CHANCE = 1 / 12 * 11 / 10
MOST_SUGGESTED = 4


def in_turn(chooser: Chooser, key: str, cards: Sequence[str], position: int | None = None) -> list[str]:
    """Cards in the order that this episode would take them: a batch's deck, or afresh after a reroll."""
    if chooser.salt(key):
        return chooser.stream(key).sample(cards, len(cards))
    return [cards[index] for index in chooser.turn(key, len(cards), position)]


def choose_plot(library: Library, options: Options, chooser: Chooser) -> Script:
    if options.plot:
        return _named_plot(library, options, chooser)
    kept = chooser.recorded.get("plot")
    if kept is not None:
        return load_script(library, chooser.first("plot", [kept]))
    pinned = [plot for plot in plot_ids(library) if _meets(plot, options)]
    for plots in _least_worn_first(pinned, options.continuity):
        for cards in ([plot for plot in plots if plot.partition("/")[2] == options.idea], plots):
            if plot := _draw(library, cards, options, chooser):
                return load_script(library, chooser.first("plot", [plot]))
    raise _conflict(library, options, pinned)


def comes_to_them(script: Script, options: Options, chooser: Chooser, stays_put: bool) -> bool:
    if script.arrival == HOME:
        return False
    if options.inbound or options.arrival == INBOUND or stays_put:
        return True
    if options.arrival is not None or options.plot:
        return False
    return chooser.stream("plot/inbound").random() < INBOUND_CHANCE


def _least_worn_first(plots: list[str], continuity: Continuity | None) -> list[list[str]]:
    if continuity is None:
        return [plots]
    premises = [_premise(plot) for plot in continuity.spent]

    def wear(plot: str) -> tuple[int, bool, int]:
        premise = _premise(plot)
        return premises.count(premise), premise in continuity.reserved, continuity.spent.count(plot)

    return [list(group) for _, group in groupby(sorted(plots, key=wear), key=wear)]


def _premise(plot: str) -> str:
    return plot.partition("/")[0]


def _meets(plot: str, options: Options) -> bool:
    arrival, _, complication = _premise(plot).partition("-")
    if (options.inbound or options.arrival == INBOUND) and arrival == str(HOME):
        return False
    return options.arrival in (None, INBOUND, int(arrival)) and options.complication in (
        None,
        int(complication),
    )


def _allowed(library: Library, plot: str, options: Options) -> bool:
    return not options.avoid or load_script(library, plot).content.isdisjoint(options.avoid)


def _deck(library: Library, cards: Sequence[str], options: Options, chooser: Chooser) -> Iterator[str]:
    """Every premise once, then each again with another of its plots. Only --avoid makes it read them."""
    piles: dict[str, list[str]] = {}
    for card in cards:
        piles.setdefault(_premise(card), []).append(card)
    key = f"{chooser.seed}\0{chooser.salt('plot')}" if chooser.salt("plot") else chooser.batch
    premises = list(piles)

    def pile(premise: str) -> Iterator[str]:
        plots = (piles[premise][index] for index in shuffle(f"{key}\0{premise}", len(piles[premise])))
        return (plot for plot in plots if _allowed(library, plot, options))

    shuffled = [pile(premises[index]) for index in shuffle(f"{key}\0premises", len(premises))]
    first_lap = (next(plots, None) for plots in shuffled)
    laps = chain(first_lap, chain.from_iterable(zip_longest(*shuffled)))
    return (plot for plot in laps if plot and plot != chooser.spurned.get("plot"))


def _draw(library: Library, cards: Sequence[str], options: Options, chooser: Chooser) -> str:
    # A season keeps its own list of what is spent, so it takes the top card of what is left.
    position = 0 if options.continuity else chooser.position
    drawn = list(islice(_deck(library, cards, options, chooser), position + 1))
    return drawn[position % len(drawn)] if drawn else ""


def _named_plot(library: Library, options: Options, chooser: Chooser) -> Script:
    script = load_script(library, chooser.first("plot", [options.plot or ""]))
    if not _meets(script.plot.premise, options):
        raise ColdOpenError(
            f"The plot {script.id} has arrival {script.arrival} and complication {script.complication}, "
            "which the other pins rule out. Drop --arrival, --complication or --inbound."
        )
    if clash := sorted(script.content.intersection(options.avoid)):
        raise ColdOpenError(
            f"The plot {script.id} has {', '.join(clash)} in it. Drop --plot or that --avoid."
        )
    return script


def _conflict(library: Library, options: Options, pinned: Sequence[str]) -> ColdOpenError:
    if options.inbound and options.arrival == HOME:
        return ColdOpenError("Home can't come to the crew. Drop --inbound, or choose --arrival 1 to 10.")
    pins = " ".join(
        f"--{flag} {value}"
        for flag, value in (("arrival", options.arrival), ("complication", options.complication))
        if value
    )
    tags = {tag for plot in pinned for tag in load_script(library, plot).content if tag in options.avoid}
    cause = (
        f"has something that --avoid rules out ({', '.join(sorted(tags))})" if tags else "is taken or missing"
    )
    near = [
        plot
        for loosened in (options.but(complication=None), options.but(arrival=None))
        for plot in plot_ids(library)
        if _meets(plot, loosened) and _allowed(library, plot, options)
    ]
    premises = list(dict.fromkeys(map(_premise, near)))[:MOST_SUGGESTED]
    choices = "; ".join("--arrival {} --complication {}".format(*p.split("-")) for p in premises)
    mend = f"The nearest that work: {choices}." if choices else "Avoid fewer tags."
    return ColdOpenError(f"Every plot{f' for {pins}' if pins else ''} {cause}. {mend}")
