"""Dice as a GM writes them: 2d6+1, d66, d%, 4dF, 4d6kh3, 1d6*10."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import NamedTuple

from generator.errors import ColdOpenError

MOST_DICE = 1_000
MOST_SIDES = 1_000_000
MOST_LENGTH = 200
# Dashes of every width, the minus sign, and the ways to write "times".
PLAIN_SIGNS = str.maketrans(dict.fromkeys("‐‑‒–—―−", "-") | dict.fromkeys("×x", "*"))
TERM = re.compile(r"([+-])(?:(\d*)[dw](\d+|%|f)(?:(kh|kl|k)(\d*))?(?:\*(\d+))?|(\d+))", re.ASCII)
# One die for each digit: d66 runs 11 to 16, 21 to 26, and so on.
DIGIT_DICE = tuple(face * digits for digits in (2, 3, 4) for face in "468")


class NotDice(ColdOpenError):
    """The text is something other than dice, as opposed to dice that break a limit."""


class Term(NamedTuple):
    """`number` dice, of which `keep` are added up (the lowest, if negative), times `scale`."""

    number: int
    lowest: int  # 1, or -1 for Fate dice
    highest: int
    keep: int
    scale: int

    def roll(self, chance: Random) -> int:
        faces = sorted(chance.randint(self.lowest, self.highest) for _ in range(self.number))
        return self.scale * sum(faces[-self.keep :] if self.keep > 0 else faces[: -self.keep])

    def outcomes(self) -> range:
        low, high = sorted(face * abs(self.keep) * self.scale for face in (self.lowest, self.highest))
        return range(low, high + 1, abs(self.scale))

    def __str__(self) -> str:
        keep = "" if self.keep == self.number else f"k{'h' if self.keep > 0 else 'l'}{abs(self.keep)}"
        scale = f"*{abs(self.scale)}" if abs(self.scale) > 1 else ""
        sides = "F" if self.lowest < 0 else self.highest
        return f"{'+' if self.scale > 0 else '-'}{self.number}d{sides}{keep}{scale}"


@dataclass(frozen=True)
class Dice:
    terms: tuple[Term, ...]
    bonus: int = 0

    def roll(self, chance: Random) -> int:
        return self.bonus + sum(term.roll(chance) for term in self.terms)

    @cached_property
    def outcomes(self) -> Sequence[int]:
        """Every total that can come up, lowest first."""
        totals: Sequence[int] = range(self.bonus, self.bonus + 1)
        for step in sorted((term.outcomes() for term in self.terms), key=lambda step: step.step):
            if isinstance(totals, range) and step.step <= len(totals):
                totals = range(totals[0] + step[0], totals[-1] + step[-1] + 1)
            elif len(totals) * len(step) > MOST_SIDES:
                raise ColdOpenError(f"{self} is over the limit of 1,000,000 outcomes for a table's dice.")
            else:
                totals = sorted({total + more for total in totals for more in step})
        return totals

    @property
    def formula(self) -> str:
        """As plain arithmetic, for programs that don't know d66."""
        return "".join(map(str, self.terms)).removeprefix("+") + (f"{self.bonus:+}" if self.bonus else "")

    def __str__(self) -> str:
        digits = str(self.terms[0].highest) * len(self.terms)
        if digits in DIGIT_DICE and self.terms == _digit_terms(digits):
            return f"d{digits}" + (f"{self.bonus:+}" if self.bonus else "")
        return self.formula


def one_die(sides: int, lowest: int = 1) -> Dice:
    """A fair die. Unlike d66, `one_die(66)` has 66 sides."""
    if sides > MOST_SIDES:
        raise ColdOpenError(f"A d{sides} is over the limit of 1,000,000 sides.")
    return Dice((Term(1, 1, sides, 1, 1),), lowest - 1)


def parse_dice(typed: str, digits: bool = True) -> Dice:
    """Raises `NotDice` for other text. With `digits` off, d66 is one die of 66 sides."""
    text = re.sub(r" ?([-+*]) ?", r"\1", " ".join(typed.lower().translate(PLAIN_SIGNS).split()))
    text = text if text.startswith(("+", "-")) else f"+{text}"
    found = list(TERM.finditer(text))
    if sum(len(match[0]) for match in found) < len(text) or not any(match[3] for match in found):
        raise NotDice(f"'{typed[:60]}' is not dice. Write them like 2d6+1, d66, d% or 4dF.")
    if len(text) > MOST_LENGTH:
        raise ColdOpenError(f"These dice are over the limit of {MOST_LENGTH} characters.")
    terms = tuple(term for match in found if match[3] for term in _terms(match, digits))
    bonus = sum(int(match[0]) for match in found if match[7])
    if sum(term.number for term in terms) > MOST_DICE:
        raise ColdOpenError(f"{typed} is over the limit of 1,000 dice.")
    if max(abs(bonus), *(abs(term.scale) for term in terms)) > MOST_SIDES:
        raise ColdOpenError(f"{typed} is over the limit of 1,000,000 for a bonus or a multiplier.")
    return Dice(terms, bonus)


def _terms(match: re.Match[str], digits: bool) -> tuple[Term, ...]:
    sign, typed_count, sides, which, kept, times, _ = match.groups()
    typed = match[0][1:]
    count, scale = int(typed_count or 1), int(sign + (times or "1"))
    keep = int(kept or 1) if which else count
    highest = 100 if sides in ("%", "00") else 1 if sides == "f" else int(sides)
    if highest > MOST_SIDES:
        raise ColdOpenError(f"{typed} is over the limit of 1,000,000 sides.")
    if not (count and highest and scale and 0 < keep <= count):
        raise ColdOpenError(f"{typed} can't be rolled. Use at least one die and one side, and keep 1 to all.")
    if digits and sides in DIGIT_DICE:
        if count > 1:
            raise ColdOpenError(f"d{sides} is read as digits and not added up. Roll d{sides} {count} times.")
        return tuple(term._replace(scale=term.scale * scale) for term in _digit_terms(sides))
    lowest = -1 if sides == "f" else 1
    return (Term(count, lowest, highest, -keep if which == "kl" and keep < count else keep, scale),)


def _digit_terms(sides: str) -> tuple[Term, ...]:
    return tuple(Term(1, 1, int(sides[0]), 1, 10**place) for place in reversed(range(len(sides))))
