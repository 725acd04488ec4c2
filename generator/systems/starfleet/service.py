"""Ranks and peoples: who serves aboard, and who stands against them."""

from collections.abc import Mapping

from generator.library.shelf import Library
from generator.library.source import Model
from generator.library.terms import Kin
from generator.systems.lookup import wished_kin, word
from generator.systems.protocol import Kit


class Service(Model):
    ranks: tuple[str, ...]
    officers: tuple[str, ...]
    commanding: str
    crew: tuple[Kin, ...]
    rivals: tuple[Kin, ...]


def service(library: Library) -> Service:
    return library.document("settings/starfleet/service", Service)


def crew_kin(kit: Kit, wishes: Mapping[str, str], enemy: bool, builder: str) -> str:
    """The one people that a whole crew belongs to, or nothing for a mixed crew. `builder` made their ship."""
    kin = wished_kin(kit, wishes)
    if kin or not enemy:
        return kin
    return builder or kit.chooser.pick("party/culture", service(kit.library).rivals)


def rank_for(kit: Kit, key: str, commanding: bool, typed: str = "") -> str:
    ranks = service(kit.library)
    if typed:
        return word("rank", typed, ranks.ranks)
    return ranks.commanding if commanding else kit.chooser.stream(f"{key}/rank").choice(ranks.officers)


def foe_name(kit: Kit, name: str, kin: str) -> str:
    """'Klingon troops'; or just 'Troops' where the story does not say whose."""
    people = "" if kin in ("human", "new") else kit.setting.peoples[kin].name
    return f"{people} {name[0].lower()}{name[1:]}" if people else name
