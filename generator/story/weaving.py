"""Writing the side threads into the scenes that they touch."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from generator.episode import Block, Note, Section
from generator.grammar.expansion import Fact
from generator.grammar.voice import Voice
from generator.library.dice_tables import RIVAL_PROBLEM, ideas, numbered
from generator.library.terms import Kin
from generator.library.threads import Thread
from generator.story.casting import BACK, RIVAL, name_things, rival_facts
from generator.story.crew import Seat
from generator.story.draft import Draft
from generator.story.script import FINALE, OPENING
from generator.story.threads import HOOK, THREAD, Problem
from generator.systems.protocol import Challenge
from generator.text import Entity, Text


@dataclass
class Weave:
    notes: dict[str, list[Note]] = field(default_factory=lambda: defaultdict(list))  # by scene
    lifts: list[Challenge] = field(default_factory=list)  # the opening's tests
    tolls: dict[str, str] = field(default_factory=dict)  # by the scene that the routes lead to
    voices: dict[str, Voice] = field(default_factory=dict)  # for each guest scene
    glance: list[Note] = field(default_factory=list)
    appendix: list[Section] = field(default_factory=list)
    entities: list[Entity] = field(default_factory=list)
    rival_kin: Kin = "human"


def weave_in(draft: Draft) -> Weave:
    weave = Weave()
    for problem in draft.threads.problems:
        _problem(draft, weave, problem)
    _guests(draft, weave)
    _season(draft, weave)
    return weave


def _voice(draft: Draft, weave: Weave, key: str, thread: Thread, source: str, **facts: Fact) -> Voice:
    """A side thread's own names hide any of the plot's that are spelled the same."""
    named = name_things(draft.kit, key, thread.names, f"{key.rpartition('/')[2]}-")
    weave.entities += [fact for fact in (*named.values(), *facts.values()) if isinstance(fact, Entity)]
    return draft.voice.at(key, **named, **facts).reading(f"{source} ({thread.id})")


def weave_bplot(draft: Draft, weave: Weave, seats: Sequence[Seat]) -> dict[str, tuple[Note, ...]]:
    """The three beats, by scene. They come after the game's rules, which say who the characters are."""
    kit, bplot, continuity = draft.kit, draft.threads.bplot, draft.options.continuity
    turn = continuity.spotlight if continuity else None
    if turn is None:
        turn = int(kit.chooser.pick("meanwhile/who", [str(seat) for seat in range(draft.options.players)]))
    who = seats[turn % len(seats)].who
    voice = _voice(
        draft,
        weave,
        "meanwhile",
        bplot,
        f"bplots/{draft.threads.meanwhile}",
        pc=who,
        row=numbered(kit.library, "meanwhile")[draft.threads.meanwhile].rstrip("."),
        because=draft.voice.say(f"#payoff_{bplot.pays}#"),
        payoff=draft.voice.phrase(draft.script.plot.finale.breaks[bplot.pays]),
    )
    label = voice.say("#label_meanwhile#")
    first, second, third = (Note(label, voice.say(beat)) for beat in bplot.beats)
    beats: dict[str, tuple[Note, ...]] = {OPENING: (first,), FINALE: (third,)}
    if confidant := draft.script.plot.confidant:
        # The plot's voice, so that the B-plot's own names can't hide a role.
        touch = draft.voice.say(confidant.text, pc=who, matter=voice.phrase(bplot.matter))
        return beats | {confidant.at: (second, Note(voice.say("#label_confidant#"), touch))}
    own = [key for key in draft.middles if key in draft.script.scenes]
    middle = kit.chooser.pick("meanwhile/scene", [key for key in own if key in draft.script.required] or own)
    return beats | {middle: (second,)}


def _problem(draft: Draft, weave: Weave, problem: Problem) -> None:
    hitch, key = problem.hitch, f"problem/{problem.part}"
    facts: dict[str, Fact] = {"row": numbered(draft.kit.library, "problems")[problem.row].rstrip(".")}
    if problem.row == RIVAL_PROBLEM:
        weave.rival_kin, rival = rival_facts(draft.kit, draft.options.continuity)
        facts |= rival
    there = problem.part if hitch.scene else hitch.at or _target(draft, weave, problem)
    own = draft.script.scenes.get(there)
    facts["where"] = draft.voice.phrase(own.place or own.title if own else "#guest_place#")
    voice = _voice(draft, weave, key, hitch, f"hitches/{problem.row}", there=draft.places[there], **facts)
    weave.voices[problem.part] = voice
    if hitch.effect in ("tax", "close"):
        weave.tolls[there] = "closed" if hitch.effect == "close" else weave.tolls.get(there, "taxed")
    # Two problems are numbered, so that each can be matched with its test.
    several, number = len(draft.threads.problems) > 1, draft.threads.problems.index(problem) + 1
    label = voice.say("#label_one_problem#" if several else "#label_problem#", number=number)
    weave.notes[OPENING].append(Note(label, voice.say(hitch.text)))
    if lift := hitch.lift:
        line = "#lift_one_action#" if several else "#lift_action#"
        action = voice.say(line, action=voice.say(lift.do), number=number)
        weave.lifts.append(Challenge(action, lift.skill, False, voice.say(lift.win), voice.say(lift.fail)))


def _target(draft: Draft, weave: Weave, problem: Problem) -> str:
    """The scene that a problem gets in the way of: of the right sort, and one that the story can spare."""
    free = [key for key in draft.middles if key in draft.script.scenes and key not in weave.tolls]
    ships = [key for key in free if draft.middles[key].ship]
    ships = ships or [key for key, scene in draft.middles.items() if scene.ship]
    away = [key for key in free if key not in ships and not draft.middles[key].aboard]
    fitting = {"ship": ships, "away": away, "any": [k for k in free if k not in ships]}[problem.hitch.target]
    spare = [key for key in fitting if key not in draft.script.required]
    return draft.kit.chooser.pick(f"problem/{problem.part}/there", spare or fitting or free or ships)


def _guests(draft: Draft, weave: Weave) -> None:
    hook = draft.options.continuity.hook if draft.options.continuity else None
    matter = (hook and hook.matter) or draft.voice.phrase("#some_business#")
    for key, guest in draft.threads.guests.items():
        voice = _voice(draft, weave, f"scenes/{key}", guest, key, there=draft.places[key], matter=matter)
        weave.voices[key] = voice
        label = voice.say(f"#label_{key}#")
        weave.notes[OPENING].append(Note(label, voice.say(guest.text)))
        if key == THREAD:
            idea = ideas(draft.kit.library)[draft.options.idea or ""]
            weave.glance.append(Note(label, voice.say("#thread_note#", idea=idea)))
        elif key == HOOK and hook:
            weave.glance.append(Note(label, voice.say("#hook_note#", episode=hook.episode, later=hook.later)))


def _season(draft: Draft, weave: Weave) -> None:
    continuity, voice = draft.options.continuity, draft.voice
    if not continuity:
        return
    for key, part in draft.parts.items():
        if part.known and key not in (BACK, RIVAL):
            known = part.known
            standing = voice.say(f"#back_{known.standing}#", who=part.entity)
            note = voice.say(
                "#back_note#", who=part.entity, about=known.about, episode=known.episode, standing=standing
            )
            weave.glance.append(Note(voice.say("#label_back#"), note))
    if (hook := continuity.hook) and HOOK not in draft.middles:
        there = next(key for key in draft.middles if key not in weave.tolls)
        weave.tolls[there] = "taxed"
        note = voice.say(
            "#hook_complication#", episode=hook.episode, later=hook.later, there=draft.places[there]
        )
        weave.notes[OPENING].append(Note(voice.say("#label_hook#"), note))
    if any(problem.row == RIVAL_PROBLEM for problem in draft.threads.problems):
        note = voice.say("#rival_note#", cameo=continuity.cameo or voice.say("#plain_cameo#"))
        weave.notes[OPENING].append(Note(voice.say("#label_rival#"), note))
    if continuity.trace:
        trace = voice.say("#trace_note#", trace=continuity.trace)
        weave.notes[OPENING].insert(0, Note(voice.say("#label_trace#"), trace))
    weave.glance += [Note(Text(label), Text(text)) for label, text in continuity.notes.items()]
    reference = tuple(Note(Text(label), Text(text)) for label, text in continuity.reference.items())
    weave.appendix.append(Section(voice.say("#label_series#"), (Block("list", items=reference),)))
