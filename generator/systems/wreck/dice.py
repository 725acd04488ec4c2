"""Six-sided dice, fast enough to play thousands of fights a second."""

import re
from collections.abc import Callable
from functools import cache
from itertools import chain
from random import Random
from typing import NamedTuple

SCREW_UP, TRIUMPH = 2, 12
LAST_ROUND = 30
TwoDice = Callable[[], int]

# A random byte becomes a total of 2D6. The four bytes past 7 × 36 are thrown away, to keep the dice fair.
_TOTALS = bytes(byte % 6 + byte // 6 % 6 + 2 for byte in range(256))
_UNFAIR = bytes(range(252, 256))


def two_dice(stream: Random) -> TwoDice:
    handfuls = iter(lambda: stream.randbytes(4096).translate(_TOTALS, _UNFAIR), None)
    return chain.from_iterable(handfuls).__next__


def needed(score: int, modifier: int = 0) -> int:
    """The lowest natural roll that passes a test. A Screw-Up never does, and a Triumph always does."""
    return min(max(score - modifier + 1, SCREW_UP + 1), TRIUMPH)


class Pool(NamedTuple):
    """Fodder points: some dice and a number."""

    dice: int
    plus: int

    def roll(self, stream: Random) -> int:
        return max(0, sum([int(stream.random() * 6) + 1 for _ in range(self.dice)]) + self.plus)

    @property
    def usual(self) -> int:
        return max(0, self.dice * 7 // 2 + self.plus)

    @property
    def most(self) -> int:
        return max(0, self.dice * 6 + self.plus)

    def __str__(self) -> str:
        return f"{self.dice}d6{self.plus:+}".removesuffix("+0") if self.dice else str(self.plus)


@cache
def pool(points: str, times: int = 1) -> Pool:
    """From a table's `2d6+8`."""
    dice, plus = re.split("[dD]6", points)
    return Pool(int(dice or 1) * times, int(plus or 0) * times)
