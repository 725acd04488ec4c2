"""What the next episode must remember."""

from collections.abc import Sequence

from generator.chance.chooser import Chooser
from generator.grammar.voice import Voice
from generator.library.shelf import Library
from generator.season.history import History, Played, words_in
from generator.season.model import Season, SeasonArc
from generator.season.regulars import antagonist_of, arcs_in_order, heads_of, load_arc
from generator.story.casting import rival_facts
from generator.story.continuity import Acquaintance, Continuity
from generator.story.script import FINALES, load_script
from generator.systems import make_kit
from generator.text import listed

MOST_ALLIES = 3


def arc_voice(library: Library, season: Season, arc: SeasonArc, history: History) -> tuple[Voice, Continuity]:
    """A voice that knows the antagonist, and a continuity that holds them and nothing else."""
    kit = make_kit(library, season.system, Chooser(f"{season.seed}/{len(history.played) + 1}"))
    rival = Continuity(rival=antagonist_of(arc, kit, history.dead), rival_ship=arc.ship)
    return kit.voice.at("season", **rival_facts(kit, rival)[1], ship=history.party.ship.name), rival


def stage_reached(season: Season, history: History, stages: int) -> int:
    """The plan's stages are spread over the episodes before the finale. Counts from 0."""
    return min(history.into_arc * stages // max(season.episodes_in_an_arc - 1, 1), stages - 1)


def recap(played: Played, voice: Voice) -> str:
    """What the players saw for themselves: what they did, how it ended, and who died."""
    lines = [played.episode.pitch]
    if ending := played.ending:
        plain = voice.say("#recap_ending#", pitch=str(played.episode.pitch), when=str(ending.when))
        lines = [ending.recap or plain, ending.then]
    if played.entry.dead:
        lines.append(voice.say("#recap_dead#", who=listed(played.entry.dead)))
    return " ".join(lines)


def continuity_for(library: Library, season: Season, history: History, finale: bool) -> Continuity:
    current = season.arcs[history.arcs_done]
    arc = load_arc(library, current.id)
    voice, continuity = arc_voice(library, season, current, history)
    stage = stage_reached(season, history, len(arc.stages))
    traces = arc.stages[stage].traces
    hook = history.hooks[0] if history.hooks else None
    busy = {hook.who.name if hook else "", *(who.name for who in current.antagonists)}
    waiting = [f"{FINALES}/{arc}" for arc in [current.id, *arcs_in_order(library, season, history.party)]]

    place = {"number": history.into_arc + 1, "count": max(season.episodes_in_an_arc, history.into_arc + 1)}
    plan = voice.say(
        "#season_finale#" if finale else "#season_stage#", **place, plan=voice.say(arc.stages[stage].plan)
    )
    notes = {voice.say(arc.name): " ".join([plan, *_succession(current, history, voice)])}
    if history.played and (note := history.played[-1].entry.note):
        notes[voice.say("#label_note#")] = note
    allies = [who for who in history.people.values() if who.standing == "ally" and _can_call(who)]
    if finale and (free := [who for who in allies if who.name not in busy][-MOST_ALLIES:]):
        named = [voice.say("#ally#", who=who.name, about=who.about, episode=who.episode) for who in free]
        notes[voice.say("#label_allies#")] = voice.say("#allies#", who="; ".join(named))
    this_arc = history.played[len(history.played) - history.into_arc :]
    heads = heads_of(season, history.party, history.dead)
    reference = {
        voice.say("#label_plan#"): voice.say(arc.plan),
        voice.say("#label_traces#"): " ".join(p.continuity.trace for p in this_arc if p.continuity.trace),
        voice.say("#label_heads#"): "; ".join(f"{post}: {name}" for post, name in heads.items()),
        voice.say("#label_advances#"): " ".join(history.played[-1].advances if history.played else ()),
    }
    return continuity.model_copy(
        update={
            "previously": _previously(history, voice, hook.number if hook else 0),
            "spent": tuple(_worn(history.played)),
            "reserved": tuple(dict.fromkeys(load_script(library, plot).plot.premise for plot in waiting)),
            "taken": tuple(words_in([*history.names.values(), *heads.values(), *busy - {""}, current.ship])),
            "known": tuple(
                who
                for who in history.people.values()
                if who.standing not in ("dead", "gone") and who.name not in busy and "visitor" in who.tags
            ),
            "hook": hook,
            "cameo": str(voice.say(arc.cameo)),
            "trace": "" if finale else str(voice.say(traces[history.into_arc % len(traces)])),
            "spotlight": len(history.played),
            "notes": {str(label): str(text) for label, text in notes.items()},
            "reference": {str(label): str(text) for label, text in reference.items() if text},
        }
    )


def _can_call(who: Acquaintance) -> bool:
    return {"entity", "creature"}.isdisjoint(who.tags)


def _succession(arc: SeasonArc, history: History, voice: Voice) -> list[str]:
    late = [who.name for who in arc.antagonists if who.name in history.dead]
    return [voice.say("#season_heir#", who=late[-1])] if late else []


def _previously(history: History, voice: Voice, hook_from: int) -> str:
    """The last episode, after the one whose hook returns tonight if that was earlier."""
    recalled = [p for p in history.played if p.number in (hook_from, len(history.played))]
    recaps = [voice.say("#recap#", title=str(p.episode.title), story=recap(p, voice)) for p in recalled]
    return " ".join([voice.say("#previously#"), *recaps]) if recaps else ""


def _worn(played: Sequence[Played]) -> list[str]:
    """Each plot so far, as PREMISE/IDEA. A finale wears its premise too."""
    return [
        f"{p.episode.rolls.arrival}-{p.episode.rolls.complication}/{FINALES}"
        if p.is_finale
        else p.episode.plot
        for p in played
    ]
