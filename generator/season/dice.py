"""The episode table's own rule: last episode's "someone" may change one die, but never to the homecoming."""

from generator.episode import Episode
from generator.errors import ColdOpenError, unknown
from generator.library.dice_tables import HOME, INBOUND, NO_PROBLEM, TWO_PROBLEMS, numbered
from generator.library.shelf import Library
from generator.story.options import Options
from generator.story.script import FINALES


def dice_of(episode: Episode) -> dict[str, int]:
    rolls = episode.rolls
    problem = {0: NO_PROBLEM, 2: TWO_PROBLEMS}.get(len(rolls.problems)) or rolls.problems[0]
    arrival = INBOUND if rolls.inbound else rolls.arrival
    return {
        "arrival": arrival,
        "complication": rolls.complication,
        "meanwhile": rolls.meanwhile,
        "problem": problem,
    }


def dice_in_words(library: Library, episode: Episode) -> list[str]:
    """Safe to show the players."""
    tables = ("arrival", f"complications/{episode.rolls.arrival}", "meanwhile", "problems")
    return [
        f"{die} {value}: {numbered(library, table).get(value, '')}"
        for (die, value), table in zip(dice_of(episode).items(), tables, strict=True)
    ]


def with_die_changed(options: Options, rolled: Episode, typed: str) -> Options:
    """The options that keep every die of `rolled` but the one named in DIE=N."""
    dice = dice_of(rolled)
    die, _, value = (part.strip().lower() for part in typed.partition("="))
    if die not in dice:
        raise unknown("die", die, dice)
    if not (value.isascii() and value.isdigit()) or len(value) > 6:
        raise ColdOpenError(f"Give the die and its new number, such as {die}=3.")
    if die == "arrival" and int(value) == HOME:
        raise ColdOpenError("A player may change any die, but never to the homecoming. Choose from 1 to 11.")
    if die in ("meanwhile", "problem"):
        kept = {"meanwhile": dice["meanwhile"], "problem": dice["problem"]}
        return options.but(**{**kept, die: int(value)})
    if rolled.plot.startswith(FINALES):
        raise ColdOpenError("This is the arc's finale, so its place is fixed. Change meanwhile or problem.")
    inbound = die == "complication" and rolled.rolls.inbound
    return options.but(
        **{**dice, "arrival": rolled.rolls.arrival, die: int(value)}, inbound=inbound, plot=None
    )
