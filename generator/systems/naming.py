"""Names for people, ships and places, dealt so that none comes twice."""

from collections.abc import Iterable

from generator.chance.chooser import Chooser
from generator.library.settings import Setting
from generator.library.shelf import Library
from generator.text import Entity

PRONOUNS = ("she/her", "he/him") * 3 + ("they/them",)


class Namer:
    """Each name is recorded under the key given, such as `cast/boss`."""

    def __init__(
        self, library: Library, setting: Setting, chooser: Chooser, taken: Iterable[str] = ()
    ) -> None:
        self.library = library
        self.setting = setting
        self.chooser = chooser
        self.taken = {*taken, *chooser.recorded.values()}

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
            short = self.draw(f"{key}/family", f"{table}-family")
            name = f"{name} {short}"
        return Entity(key.rpartition("/")[2], "person", name, short, title, pronouns)

    def ship(self, key: str, kin: str = "human") -> Entity:
        name = self.draw(key, f"ships/{self.setting.peoples[kin].ships}")
        return Entity(key.rpartition("/")[2], "ship", name, name)

    def place(self, key: str, kind: str) -> Entity:
        name = self.draw(key, f"places/{kind}")
        return Entity(key.rpartition("/")[2], "place", name, name)
