"""The one error that users are meant to see."""

from collections.abc import Iterable
from difflib import get_close_matches

MOST_CHOICES_LISTED = 24


class ColdOpenError(Exception):
    """Bad input. The message names the cause and the mend; the command line prints it and exits 2."""


def unknown(what: str, value: str, choices: Iterable[str]) -> ColdOpenError:
    """The error for a value that is not on offer, with the nearest valid choices."""
    valid = list(choices)
    nearest = get_close_matches(value.lower(), valid, n=3, cutoff=0.5)
    message = f"There is no {what} '{value}'."
    if nearest:
        message += f" Did you mean '{nearest[0]}'?"
    if len(valid) > MOST_CHOICES_LISTED:
        valid = nearest[1:]
        return ColdOpenError(message + (f" Also near: {', '.join(valid)}." if valid else ""))
    return ColdOpenError(message + (f" Choose from: {', '.join(valid)}." if valid else ""))
