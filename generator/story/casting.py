"""Binding a name to every role, place and ship, once."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from generator.episode import Person
from generator.grammar.expansion import Fact
from generator.grammar.voice import Voice
from generator.library.dice_tables import pacing
from generator.library.scenes import Role
from generator.library.terms import Kin
from generator.story.continuity import Acquaintance, Continuity, OpenHook
from generator.story.script import FINALES, Script
from generator.systems.protocol import Figure, Kit
from generator.text import BLANK, Entity, Text, joined

RIVAL = "rival"
RIVAL_SHIP = "rival_ship"
BACK = "back"
SPARE_NAMES = 3


@dataclass(frozen=True)
class Part:
    """A role, and who plays it."""

    role: Role
    entity: Entity
    manner: str
    known: Acquaintance | None = None  # set for someone from an earlier episode
    facts: Mapping[str, Fact] = field(default_factory=dict)

    def person(self, voice: Voice, kit: Kit, scenes: tuple[str, ...]) -> Person:
        role, entity, voice = self.role, self.entity, voice.at("cast", **self.facts)
        line = Text("“", voice.say(role.line), "”") if role.line else BLANK
        return Person(
            id=entity.id,
            name=entity.name,
            title=entity.title,
            pronouns=entity.pronouns,
            people="" if _bodiless(role) else kit.setting.peoples[role.kin].name,
            about=voice.phrase(role.about),
            voice=joined([voice.say(role.voice) if role.voice else self.manner, line]),
            want=voice.say(role.want),
            secret=voice.say(role.secret),
            yields=voice.say(role.yields),
            scenes=scenes,
            kin=role.kin,
            tags=role.tags,
        )

    def figure(self, person: Person, voice: Voice) -> Figure:
        aspect = voice.at("cast", **self.facts).say(self.role.aspect)
        tags = (self.known and self.known.tags) or self.role.tags
        return Figure(self.entity, self.role.kin, tags, person.about, person.want, aspect)


def cast_roles(script: Script, kit: Kit, continuity: Continuity | None, hooked: bool) -> dict[str, Part]:
    """Everyone who might appear. In a season, one role may go to someone whom the crew has met."""
    known = _familiar(script, kit, continuity) if continuity else {}
    parts = {key: _cast(key, role, kit, known.get(key)) for key, role in script.roles.items()}
    if continuity and continuity.hook and hooked:
        parts[BACK] = _hook_bearer(continuity.hook, kit)
    return parts


def name_things(kit: Kit, part: str, names: Mapping[str, str], prefix: str = "") -> dict[str, Entity]:
    """Names for what needs nothing more. `prefix` keeps a side thread's ids apart from the plot's."""
    named = {}
    for symbol, kind in names.items():
        thing, _, kin = kind.partition("/")
        key = f"{part}/{symbol}"
        if thing in ("person", "ship"):
            entity = (kit.namer.person if thing == "person" else kit.namer.ship)(key, kin or "human")
        else:
            entity = kit.namer.place(key, kind)
        named[symbol] = replace(entity, id=f"{prefix}{symbol}")
    return named


def rival_facts(kit: Kit, continuity: Continuity | None) -> tuple[Kin, dict[str, Fact]]:
    """The recurring enemy: a season's antagonist, or one made for the night."""
    kin: Kin
    if continuity and continuity.rival:
        kin, person = continuity.rival.kin, continuity.rival.entity(RIVAL)
        ship = Entity(RIVAL_SHIP, "ship", continuity.rival_ship, continuity.rival_ship)
    else:
        kin = kit.chooser.pick("problem/rival/kin", pacing(kit.library).rivals)  # type: ignore[assignment]
        person = kit.namer.person("problem/rival", kin, kit.voice.phrase(f"#{kin}_boss#"))
        ship = kit.namer.ship("problem/rival_ship", kin)
    # A plot may have a role called `rival` of its own.
    person = replace(person, id="recurring-rival")
    return kin, {RIVAL: person, RIVAL_SHIP: ship, "rival_people": kit.setting.peoples[kin].name}


def spare_names(kit: Kit) -> tuple[str, ...]:
    return tuple(kit.namer.person(f"cast/spare-{number}").name for number in range(SPARE_NAMES))


def _cast(key: str, role: Role, kit: Kit, known: Acquaintance | None) -> Part:
    title = str(kit.voice.phrase(role.title))
    if known:
        entity = replace(known.entity(key), title=known.title or title)
    elif role.name:
        name = str(kit.voice.phrase(role.name))
        entity = Entity(
            key, "person", name, name, title, role.pronouns or ("it/its" if _bodiless(role) else "they/them")
        )
    else:
        entity = kit.namer.person(f"cast/{key}", role.kin, title, role.pronouns)
    manner = "" if role.voice else (known and known.voice) or kit.namer.draw(f"cast/{key}/voice", "voices")
    return Part(role, entity, manner, known)


def _bodiless(role: Role) -> bool:
    return "entity" in role.tags or "creature" in role.tags


def _familiar(script: Script, kit: Kit, continuity: Continuity) -> dict[str, Acquaintance]:
    if script.id.startswith(FINALES) and continuity.rival:
        return {RIVAL: continuity.rival}
    matches = {
        f"{key}={known.name}": (key, known)
        for key, role in script.plot.roles.items()
        for known in continuity.known
        if _suits(known, role, kit)
    }
    return dict([matches[kit.chooser.pick("cast/familiar", list(matches))]]) if matches else {}


def _suits(known: Acquaintance, role: Role, kit: Kit) -> bool:
    """The role has no roots in the place, and is the same sort of person in the same walk of life."""
    return (
        "visitor" in role.tags
        and not (role.name or role.offstage)
        and role.pronouns in ("", known.pronouns)
        and role.kin == known.kin != "new"
        and set(role.tags) == set(known.tags)
        and kit.voice.phrase(role.title) in ("", known.title)
    )


def _hook_bearer(hook: OpenHook, kit: Kit) -> Part:
    """Whoever the hook was about or, since the dead stay dead, their heir."""
    alive = hook.who.standing != "dead"
    role = Role(
        kin=hook.who.kin,
        tags=hook.who.tags or ("visitor",),
        about="#back_about#" if alive else "#heir_about#",
        want=f"#back_want_{hook.kind}#",
        secret=f"#back_secret_{hook.kind}#",
        yields=f"#back_yields_{hook.kind}#",
        aspect="#back_aspect#",
    )
    part = _cast(BACK, role, kit, hook.who if alive else None)
    return replace(part, facts={"about": hook.who.about, "episode": hook.who.episode, "who": hook.who.name})
