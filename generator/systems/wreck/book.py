"""The game's tables, each read on first use, with rows found by id or by a name as someone typed it."""

from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from functools import cached_property
from typing import Generic, TypeVar

from generator.errors import ColdOpenError, unknown
from generator.library.shelf import Library
from generator.systems import game_facts
from generator.systems.lookup import fold
from generator.systems.wreck import rows
from generator.systems.wreck.rows import AVERAGE_SCORE, Enemy, Inability, Row, Ship, Weapon

FOLDER = "games/wreck"
R = TypeVar("R", bound=Row)


class Chapter(Generic[R]):
    """The rows of one table."""

    def __init__(self, what: str, listed: Sequence[R], aliases: Mapping[str, str]) -> None:
        self.aliases = aliases
        self.what = what
        self.rows = tuple(listed)
        self._exact = {key: row for row in listed for key in (row.name, row.id)}

    def __iter__(self) -> Iterator[R]:
        return iter(self.rows)

    def __getitem__(self, typed: str) -> R:
        """The row with this id or name, in any letter case, or the only one whose name contains it."""
        if typed in self._exact:
            return self._exact[typed]
        names = {
            fold(alias): self._exact[name] for alias, name in self.aliases.items() if name in self._exact
        }
        names |= {fold(name): row for row in self for name in (row.id, row.name)}
        folded = fold(typed)
        for wanted in filter(None, (folded, folded.removesuffix("s"))):
            if wanted in names:
                return names[wanted]
            partial = [row for row in self if wanted in fold(row.name)]
            if len(partial) == 1:
                return partial[0]
            if partial:
                choices = ", ".join(row.name for row in partial)
                raise ColdOpenError(f"'{typed}' could be more than one {self.what}. Choose from: {choices}.")
        if nearest := get_close_matches(folded, names, n=1):
            raise ColdOpenError(
                f"There is no {self.what} '{typed}'. Did you mean '{names[nearest[0]].name}'?"
            )
        raise unknown(self.what, typed, [row.name for row in self])


class Book:
    def __init__(self, library: Library) -> None:
        self.library = library
        self.aliases = game_facts(library, "wreck").aliases

    def _chapter(self, table: str, what: str, shape: type[R]) -> Chapter[R]:
        return Chapter(what, self.library.rows(f"{FOLDER}/{table}", shape), self.aliases)

    @cached_property
    def classes(self) -> Chapter[rows.CharacterClass]:
        return self._chapter("classes", "class", rows.CharacterClass)

    @cached_property
    def cultures(self) -> Chapter[rows.Culture]:
        return self._chapter("cultures", "culture", rows.Culture)

    @cached_property
    def talents(self) -> Chapter[rows.Talent]:
        return self._chapter("talents", "talent", rows.Talent)

    @cached_property
    def ranks(self) -> Chapter[rows.Rank]:
        return self._chapter("ranks", "rank", rows.Rank)

    @cached_property
    def stations(self) -> Chapter[rows.Post]:
        return self._chapter("stations", "station", rows.Post)

    @cached_property
    def weapons(self) -> Chapter[Weapon]:
        return self._chapter("weapons", "weapon", Weapon)

    @cached_property
    def armours(self) -> Chapter[rows.Armour]:
        return self._chapter("armours", "armour", rows.Armour)

    @cached_property
    def enemies(self) -> Chapter[Enemy]:
        return self._chapter("enemies", "enemy", Enemy)

    @cached_property
    def monsters(self) -> Chapter[Enemy]:
        return self._chapter("monsters", "monster", Enemy)

    @cached_property
    def ships(self) -> Chapter[Ship]:
        return self._chapter("ships", "ship class", Ship)

    @cached_property
    def space_monsters(self) -> Chapter[Ship]:
        return self._chapter("space-monsters", "space monster", Ship)

    @cached_property
    def karma(self) -> Chapter[rows.Favour]:
        return self._chapter("karma", "use of Pity Karma", rows.Favour)

    @cached_property
    def reminder(self) -> Chapter[Row]:
        return self._chapter("reminder", "rule", Row)

    @cached_property
    def rules(self) -> Chapter[Row]:
        return self._chapter("rules", "rule", Row)

    @cached_property
    def foes(self) -> Chapter[Enemy | Ship]:
        return Chapter(
            "foe", [*self.enemies, *self.monsters, *self.ships, *self.space_monsters], self.aliases
        )

    @cached_property
    def casting(self) -> tuple[rows.Casting, ...]:
        return self.library.rows(f"{FOLDER}/casting", rows.Casting)

    @cached_property
    def house(self) -> rows.House:
        return self.library.document(f"{FOLDER}/house", rows.House)

    @cached_property
    def labels(self) -> Mapping[str, str]:
        return self.library.mapping(f"{FOLDER}/labels", str)

    def scores(self, enemy: Enemy) -> dict[Inability, int]:
        """All five Inabilities, of which the book prints three."""
        modifiers = self.cultures[enemy.culture].modifiers if enemy.culture else {}
        return {
            "stupidity": AVERAGE_SCORE + modifiers.get("stupidity", 0),
            "obliviousness": enemy.obliviousness,
            "clumsiness": enemy.clumsiness,
            "repulsiveness": AVERAGE_SCORE + modifiers.get("repulsiveness", 0),
            "weakness": enemy.weakness,
        }

    def arms(self, enemy: Enemy) -> list[Weapon]:
        return [*enemy.attacks, *(self.weapons[weapon] for weapon in enemy.weapons)]


def open_book(library: Library) -> Book:
    return library.keep("wreck book", lambda: Book(library))
