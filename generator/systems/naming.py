"""Names for people, ships and places, dealt so that none comes twice."""

from collections.abc import Iterable
from dataclasses import dataclass

from generator.chance.chooser import Chooser
from generator.library.settings import Setting
from generator.library.shelf import Library
from generator.text import Entity

PRONOUNS = ("she/her", "he/him") * 3 + ("they/them",)
MOST_TOLD_APART = 3


@dataclass(frozen=True)
class _Unlike:
    taken: set[str]
    initials: list[str]

    def __contains__(self, name: object) -> bool:
        return name in self.taken or str(name)[:1] in self.initials


class Namer:
    """Each name is recorded under the key given, such as `cast/boss`."""

    def __init__(
        self, library: Library, setting: Setting, chooser: Chooser, taken: Iterable[str] = ()
    ) -> None:
        self.library = library
        self.setting = setting
        self.chooser = chooser
        self.taken = {*taken, *chooser.recorded.values()}
        self.initials: dict[str, list[str]] = {}

    def draw(self, key: str, table: str) -> str:
        """One row of a list, and not one that this episode has had."""
        name = self.chooser.deal(key, table, self.library.rows(table, str), self.taken)
        self.taken.add(name)
        return name

    def person(self, key: str, kin: str = "human", title: str = "", pronouns: str = "") -> Entity:
        """Someone of one of the setting's peoples. The entity's id is the key's last part."""
        pronouns = pronouns or self.chooser.pick(f"{key}/pronouns", PRONOUNS)
        table = f"names/{self.setting.peoples[kin].names}"
        gendered = f"{table}-{pronouns.split('/')[0]}"
        name = short = self.draw(f"{key}/given", gendered if self.library.has(gendered) else table)
        if self.library.has(f"{table}-family"):
            short = self._surname(f"{key}/family", f"{table}-family")
            name = f"{name} {short}"
        return Entity(key.rpartition("/")[2], "person", name, short, title, pronouns)

    def _surname(self, key: str, table: str) -> str:
        """People who are talked about together start with different letters, to be told apart at speed."""
        part = key.partition("/")[0]
        initials = self.initials.setdefault(part, [])
        name = self.chooser.deal(key, table, self.library.rows(table, str), _Unlike(self.taken, initials))
        self.taken.add(name)
        initials[:] = [*initials[-MOST_TOLD_APART:], name[:1]]
        return name

    def ship(self, key: str, kin: str = "human") -> Entity:
        name = self.draw(key, f"ships/{self.setting.peoples[kin].ships}")
        return Entity(key.rpartition("/")[2], "ship", name, name)

    def place(self, key: str, kind: str) -> Entity:
        name = self.draw(key, f"places/{kind}")
        return Entity(key.rpartition("/")[2], "place", name, name)
