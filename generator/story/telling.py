"""Putting the scenes and their clues into words."""

from collections import Counter

from generator.episode import Clue, Lead, Note, Scene
from generator.grammar.voice import Voice
from generator.library.dice_tables import pacing
from generator.library.scenes import Approach, Stage
from generator.story.draft import Draft
from generator.story.script import FINALE, OPENING
from generator.story.weaving import Weave
from generator.systems.protocol import Challenge, SceneSketch, Threat
from generator.text import BLANK, joined


def tell_clues(draft: Draft, weave: Weave) -> tuple[Clue, ...]:
    clues = []
    numbers: Counter[str] = Counter()
    introduced = set()
    for clue in sorted(draft.clues, key=lambda clue: (draft.order.index(clue.scene), clue.revelation)):
        text = draft.voice.phrase(clue.text) if clue.host else draft.voice.say(clue.text)
        if clue.host:
            host = "#same_source#" if (clue.scene, clue.host) in introduced else clue.host
            introduced.add((clue.scene, clue.host))
            text = joined([_voice(draft, weave, clue.scene).say(host), text], ": ")
        numbers[clue.revelation] += 1
        clue_id = f"{clue.revelation}{numbers[clue.revelation]}"
        clues.append(Clue(clue_id, clue.revelation, text, clue.scene, clue.handout))
    return tuple(clues)


def tell_scene(draft: Draft, weave: Weave, key: str, clues: tuple[Clue, ...], last_step: int) -> Scene:
    """A scene without any game's tests or notes."""
    plot, voice = draft.script.plot, _voice(draft, weave, key)
    stage = draft.middles.get(key, plot.finale)
    title, read, text, log, notes = stage.title, [stage.read], stage.gm, BLANK, list(weave.notes[key])
    if key == OPENING:
        opening, arrival = plot.opening, draft.script.premise.opening
        title, text = opening.title or arrival.title, opening.gm
        prologue = (opening.inbound or arrival.inbound) if draft.inbound else ""
        read = [rule for rule in (prologue, opening.read or arrival.read) if rule]
        entry = opening.inbound_log if draft.inbound and opening.inbound_log else opening.log
        log = joined([voice.say("#log_open#"), voice.say(entry), voice.say("#log_end#")])
    elif key == FINALE:
        first, second = map(voice.say, plot.finale.setbacks)
        failure = next((n for n, e in enumerate(plot.endings, 1) if e.kind == "failure"), len(plot.endings))
        setbacks = voice.say("#setbacks#", first=first, second=second, step=last_step, failure=failure)
        notes.insert(0, Note(voice.say("#label_setbacks#"), setbacks))
        if plot.finale.head_start:
            start = voice.say("#head_start#", start=voice.say(plot.finale.head_start))
            notes.insert(0, Note(voice.say("#label_head_start#"), start))
    leads = _leads(draft, weave, key)
    return Scene(
        id=key,
        number=draft.order.index(key) + 1,
        title=voice.say(title),
        kind=_kind(draft, key),
        minutes=pacing(draft.kit.library).minutes[_kind(draft, key)],
        read=tuple(map(voice.say, read)),
        text=voice.say(text),
        log=log,
        handouts=tuple(name for name, paper in plot.handouts.items() if paper.at == key),
        clues=tuple(clue.id for clue in clues if clue.scene == key),
        notes=tuple(notes),
        exits=tuple(lead.to for lead in leads),
        leads=leads,
        cast=draft.present(key),
        ship=key != OPENING and stage.ship is not None,
    )


def sketch_scene(draft: Draft, weave: Weave, key: str) -> SceneSketch:
    """What a game needs to know of a scene."""
    voice, ref, cast = _voice(draft, weave, key), draft.places[key], draft.present(key)
    if key == OPENING:
        aspects = tuple(map(voice.say, draft.script.premise.opening.aspects))
        return SceneSketch(key, ref, OPENING, tuple(weave.lifts), cast, aspects=aspects)
    stage: Stage = draft.middles.get(key, draft.script.plot.finale)
    threat = None
    if fight := stage.fight:
        kin = weave.rival_kin if fight.kin == "rival" else fight.kin
        who, text = voice.phrase(fight.who), voice.say(fight.text)
        threat = Threat(fight.foe, kin, who, text, fight.overwhelming, fight.single)
    return SceneSketch(
        id=key,
        ref=ref,
        kind=_kind(draft, key),
        challenges=tuple(_challenge(way, voice) for way in stage.approaches),
        cast=cast,
        cost=voice.say(stage.cost),
        twist=voice.say(stage.twist),
        move=stage.move,
        aspects=tuple(map(voice.say, stage.aspects)),
        threat=threat,
        hazard=voice.phrase(stage.ship.hazard) if stage.ship else BLANK,
        goal=voice.phrase(stage.ship.goal) if stage.ship else BLANK,
    )


def _challenge(way: Approach, voice: Voice) -> Challenge:
    win = voice.say(way.win)
    if way.half:
        win = voice.say("#two_passes#", half=voice.say(way.half), win=win)
    return Challenge(voice.say(way.do), way.skill, way.hard, win, voice.say(way.fail))


def _voice(draft: Draft, weave: Weave, key: str) -> Voice:
    return weave.voices.get(key, draft.voice).at(key)


def _kind(draft: Draft, key: str) -> str:
    return draft.middles[key].kind if key in draft.middles else key


def _leads(draft: Draft, weave: Weave, key: str) -> tuple[Lead, ...]:
    """Leads belong to the scene that they point to, and each route into it takes a different one."""
    order = draft.order
    leads = []
    for start, end in draft.routes:
        if order[start] == key:
            target: Stage = draft.middles.get(order[end], draft.script.plot.finale)
            way = [other for other, same in draft.routes if same == end].index(start)
            text = _voice(draft, weave, order[end]).phrase(target.leads[way])
            leads.append(Lead(order[end], text, weave.tolls.get(order[end], "")))  # type: ignore[arg-type]
    return tuple(leads)
