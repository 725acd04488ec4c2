"""Every random choice in an episode, keyed by name so that one can change while the rest stay."""

import secrets
from collections.abc import Container, Mapping, Sequence
from functools import lru_cache
from random import Random

# A pool is cut into this many hands, so that this many episodes in a row share no card.
HANDS = 20
MOST_POSITION_DIGITS = 9


def fresh_seed() -> str:
    """The only chance that is not seeded."""
    return str(secrets.randbelow(9_000_000) + 1_000_000)


@lru_cache(maxsize=4096)
def shuffle(key: str, size: int) -> tuple[int, ...]:
    """The numbers below `size`, in an order that depends on `key` alone."""
    order = list(range(size))
    Random(key.encode("utf-8", "replace")).shuffle(order)
    return tuple(order)


class Chooser:
    """Draws for one seed. A key is a path, such as `cast/boss/name`, and has a stream of its own.

    A key in `recorded` keeps its value for as long as that value is on offer. `rerolls` counts how often
    each key or leading part of a key was rerolled, and `spurned` holds the values that were thrown back.
    The seed `S/n` reads the decks of `S` at position n, so a batch avoids repeats with no shared state.
    """

    def __init__(
        self,
        seed: str,
        recorded: Mapping[str, str] | None = None,
        rerolls: Mapping[str, int] | None = None,
        spurned: Mapping[str, str] | None = None,
    ) -> None:
        self.seed = seed
        self.recorded = recorded or {}
        self.rerolls = rerolls or {}
        self.spurned = spurned or {}
        self.picks: dict[str, str] = {}
        batch, slash, number = seed.rpartition("/")
        numbered = slash and number.isascii() and number.isdigit() and len(number) <= MOST_POSITION_DIGITS
        self.batch, self.position = (batch, int(number) - 1) if numbered and int(number) else (seed, 0)

    def salt(self, key: str) -> int:
        """How often this key has been rerolled, alone or as part of something larger."""
        return sum(n for part, n in self.rerolls.items() if f"{key}/".startswith(f"{part}/"))

    def stream(self, key: str) -> Random:
        """A private stream. What is drawn from it is not recorded; use `pick` for what a reroll must keep."""
        return Random(f"{self.seed}\0{key}\0{self.salt(key)}".encode("utf-8", "replace"))

    def pick(self, key: str, options: Sequence[str]) -> str:
        """One of the options at random, recorded."""
        return self.first(key, self.stream(key).sample(options, len(options)))

    def first(self, key: str, ranked: Sequence[str]) -> str:
        """The recorded option if it is still on offer, else the first that was not just thrown back."""
        choice = self.recorded.get(key)
        if choice is None or choice not in ranked:
            choice = next((option for option in ranked if option != self.spurned.get(key)), ranked[0])
        self.picks[key] = choice
        return choice

    def deal(self, key: str, deck: str, cards: Sequence[str], taken: Container[str] = ()) -> str:
        """A card from this episode's hand of a deep pool, such as a name or a voice, and not one `taken`."""
        if (kept := self.recorded.get(key)) is not None:
            return self.first(key, [kept])
        order = shuffle(f"{self.batch}\0{deck}", len(cards))
        start = self.position % HANDS * len(cards) // HANDS
        if self.salt(key):
            start = self.stream(key).randrange(len(cards))
        for index in order[start:] + order[:start]:
            if cards[index] not in taken and cards[index] != self.spurned.get(key):
                return self.first(key, [cards[index]])
        return self.first(key, [cards[order[start]]])

    def turn(self, deck: str, size: int, position: int | None = None) -> list[int]:
        """A deck's card numbers from this episode's position on: none leads twice until all have."""
        order = shuffle(f"{self.batch}\0{deck}", size)
        start = (self.position if position is None else position) % size
        return list(order[start:] + order[:start])
