"""Where a season stands: worked out afresh from its records, so that correcting one corrects all."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from generator.chance.chooser import Chooser
from generator.episode import Ending, Episode, Person
from generator.errors import ColdOpenError, unknown
from generator.season.model import Entry
from generator.season.store import Stored
from generator.story.continuity import Acquaintance, Continuity, OpenHook
from generator.story.rerolling import Record
from generator.story.script import FINALES
from generator.systems import load_game, make_kit
from generator.systems.party import Party
from generator.systems.party_file import party_in
from generator.systems.protocol import Outcome

EVERYONE = 20  # the B-plot that is about no one character


@dataclass(frozen=True)
class Played:
    number: int
    episode: Episode
    entry: Entry  # with every name in full
    continuity: Continuity
    someone: str  # whose B-plot it was; empty if everyone's
    advances: tuple[str, ...]

    @property
    def ending(self) -> Ending | None:
        return self.episode.endings[self.entry.ending - 1] if self.entry.ending else None

    @property
    def is_finale(self) -> bool:
        return self.episode.plot.startswith(FINALES)


@dataclass(frozen=True)
class History:
    played: tuple[Played, ...]
    party: Party
    people: Mapping[str, Acquaintance]  # by name
    dead: frozenset[str]
    names: Mapping[str, str]  # every way to type someone, in lower case, with their full name
    hooks: tuple[OpenHook, ...]  # still to come back, oldest first

    @property
    def arcs_done(self) -> int:
        return sum(played.is_finale for played in self.played)

    @property
    def into_arc(self) -> int:
        """How many episodes there have been since the last finale."""
        return len(self.played) - max((p.number for p in self.played if p.is_finale), default=0)


def full_name(typed: str, names: Mapping[str, str]) -> str:
    """Someone in the season, by any form of their name, or a part of it that only they have."""
    wanted = " ".join(typed.casefold().split())
    if wanted in names:
        return names[wanted]
    found = sorted({name for form, name in names.items() if f" {wanted} " in f" {form} "})
    if len(found) == 1:
        return found[0]
    if found:
        raise ColdOpenError(f"'{typed}' could be {' or '.join(found)}. Give the whole name.")
    raise unknown("one in this season called", typed, dict.fromkeys(names.values()))


def recall(stored: Stored) -> History:
    season, library = stored.season, stored.library
    party = party_in(stored.source.within("party"), library, season.system)
    people: dict[str, Acquaintance] = {}
    dead: set[str] = set()
    regulars = [name for names in season.heads.values() for name in names]
    regulars += [antagonist.name for arc in season.arcs for antagonist in arc.antagonists]
    names = _forms(regulars)
    played = []
    for number, (episode, entry) in enumerate(zip(stored.episodes, season.episodes, strict=True), 1):
        names |= _forms(_company(party)) | _forms_in(episode)
        entry = _checked(stored, number, entry, names)
        continuity = Record.of(episode).options.continuity or Continuity()
        spotlight = (continuity.spotlight or 0) % len(party.characters)
        someone = "" if episode.rolls.meanwhile == EVERYONE else party.characters[spotlight].name
        this = Played(number, episode, entry, continuity, someone, ())
        dead.update(entry.dead)
        _meet(this, people, dead)
        if ending := this.ending:
            kit = make_kit(
                library, season.system, Chooser(f"{season.seed}/{number}"), words_in(names.values())
            )
            kind = ending.kind
            outcome = Outcome(
                number, kind == "failure", kind == "peaceful", this.is_finale, spotlight, entry.dead
            )
            progress = load_game(season.system).advance(party, outcome, kit)
            party, this = progress.party, Played(number, episode, entry, continuity, someone, progress.notes)
        played.append(this)
    names |= _forms(_company(party))
    return History(tuple(played), party, people, frozenset(dead), names, _open_hooks(played, people))


def words_in(names: Iterable[str]) -> list[str]:
    return sorted({part for name in names for part in (name, *name.split())})


def _company(party: Party) -> list[str]:
    return [*(member.name for member in party.characters), *party.department_heads().values()]


def _forms(names: Iterable[str]) -> dict[str, str]:
    return {name.casefold(): name for name in names}


def _forms_in(episode: Episode) -> dict[str, str]:
    people = [entity for entity in episode.entities if entity.kind == "person"]
    return {
        form.casefold().strip(): person.name
        for person in people
        for form in (
            person.id,
            person.short,
            f"{person.title} {person.short}",
            f"{person.title} {person.name}",
            person.name,
        )
    }


def _checked(stored: Stored, number: int, entry: Entry, names: Mapping[str, str]) -> Entry:
    endings = len(stored.episodes[number - 1].endings)
    if entry.ending is not None and not 1 <= entry.ending <= endings:
        fault = f"there is no ending {entry.ending}. Choose from 1 to {endings}."
        raise stored.refuse(["episodes", number - 1, "ending"], fault)
    full = {}
    for key in ("dead", "allies", "enemies"):
        try:
            full[key] = tuple(full_name(name, names) for name in getattr(entry, key))
        except ColdOpenError as error:
            raise stored.refuse(["episodes", number - 1, key], error) from error
    return entry.model_copy(update=full)


def _meet(played: Played, people: dict[str, Acquaintance], dead: set[str]) -> None:
    """Add an episode's cast, and note how everyone now stands."""
    fates = played.ending.fates if played.ending else {}
    standings = {}
    for person in played.episode.cast:
        people.setdefault(person.name, _acquaintance(played.episode, person))
        if person.id in fates:
            standings[person.name] = fates[person.id]
    standings |= dict.fromkeys(played.entry.allies, "ally") | dict.fromkeys(played.entry.enemies, "enemy")
    for name, standing in (standings | dict.fromkeys(sorted(dead), "dead")).items():
        if name in people:
            people[name] = people[name].model_copy(update={"standing": standing})


def _acquaintance(episode: Episode, person: Person) -> Acquaintance:
    entity = next(entity for entity in episode.entities if entity.id == person.id)
    return Acquaintance.model_validate(
        {
            "name": person.name,
            "short": entity.short,
            "title": person.title,
            "pronouns": person.pronouns,
            "kin": person.kin or "human",
            "tags": person.tags,
            "about": person.about,
            "episode": episode.title,
            "voice": person.voice.rpartition(" “")[0] if person.voice.endswith("”") else person.voice,
        }
    )


def _open_hooks(played: list[Played], people: Mapping[str, Acquaintance]) -> tuple[OpenHook, ...]:
    returned = {p.continuity.hook.number for p in played if p.continuity.hook}
    return tuple(
        OpenHook.model_validate(
            {
                "number": p.number,
                "kind": ending.hook,
                "who": people[person.name],
                "later": ending.later,
                "matter": ending.matter,
                "episode": p.episode.title,
            }
        )
        for p in played
        if (ending := p.ending) and p.number not in returned
        for person in p.episode.cast
        if person.id == ending.role
    )
