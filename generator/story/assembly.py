"""A draft, told and given one game's rules, as an Episode."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from generator.episode import FORMAT, Ending, Episode, Note, Person, Revelation, Rolls, Scene
from generator.story.casting import spare_names
from generator.story.crew import Crew, seats_of, spotlights
from generator.story.draft import Draft
from generator.story.handouts import write_handout
from generator.story.script import OPENING
from generator.story.summary import dice_tables, guidance, hours, wind_clock
from generator.story.telling import sketch_scene, tell_clues, tell_scene
from generator.story.weaving import Weave, weave_bplot, weave_in
from generator.systems.protocol import Game, Rules, Sketch
from generator.text import Entity, Text
from generator.walk import texts


def assemble(draft: Draft, crew: Crew, game: Game) -> Episode:
    options, plot, kit, say = draft.options, draft.script.plot, draft.kit, draft.voice.say
    weave = weave_in(draft)
    clock_name, clock_rule, clock = wind_clock(draft)
    clues = tell_clues(draft, weave)
    scenes = [tell_scene(draft, weave, key, clues, len(clock)) for key in draft.order]
    sketches = tuple(sketch_scene(draft, weave, key) for key in draft.order)
    papers = tuple(write_handout(key, paper, draft.voice) for key, paper in plot.handouts.items())
    cast = _cast(draft, (scenes, sketches, clues, papers))
    spares = spare_names(kit)

    sketch = Sketch(
        scenes=sketches,
        cast=tuple(draft.parts[person.id].figure(person, draft.voice) for person in cast),
        themes=plot.themes,
        arrival=draft.script.arrival,
        inbound=draft.inbound,
        ship=crew.ship,
        players=options.players,
        difficulty=options.difficulty,  # type: ignore[arg-type]
        party=crew.party,
        characters=crew.characters,
        question=say(plot.question),
        prize=draft.voice.phrase(plot.prize),
        alone="alone" in draft.script.traits,
    )
    rules = game.dress(sketch, kit)
    seats = seats_of(draft, crew, game, rules)
    beats = weave_bplot(draft, weave, seats)
    spare = [key for key in _cuttable(draft, weave) if key not in beats]
    moments = spotlights(draft, sketches, seats, rules, spare)
    titles = {str(number): title for number, title in enumerate(plot.titles)}
    content = draft.script.content.union(draft.threads.content, *(s.content for s in draft.middles.values()))

    return Episode(
        format=FORMAT,
        seed=options.seed,
        system=options.system,
        game=draft.game.name,
        setting=kit.setting.id,
        title=say(titles[kit.chooser.pick("title", list(titles))]),
        plot=draft.script.id,
        rolls=_rolls(draft),
        length=options.length,
        difficulty=options.difficulty,
        players=options.players,
        hours=hours(sum(scene.minutes for scene in scenes)),
        content=tuple(sorted(content)),
        pitch=say(plot.pitch),
        truth=say(plot.truth),
        choice=say(plot.choice),
        glance=(*weave.glance, moments, *rules.glance, Note(say("#label_tally#"), say("#tally#"))),
        revelations=tuple(
            Revelation(key, say(r.text), say(r.fallback)) for key, r in plot.revelations.items()
        ),
        clues=clues,
        clock_name=clock_name,
        clock_rule=clock_rule,
        clock=clock,
        cast=cast,
        spare_names=spares,
        scenes=tuple(_finished(scene, beats, rules) for scene in scenes),
        encounters=rules.encounters,
        endings=_endings(draft),
        closing=rules.closing,
        off_script=tuple(Note(draft.voice.phrase(they), say(then)) for they, then in plot.off_script.items()),
        stat_blocks=rules.stat_blocks,
        appendix=(*weave.appendix, *rules.appendix, guidance(draft)),
        handouts=papers + rules.handouts,
        trackers=rules.trackers,
        dice=rules.dice,
        entities=_entities(draft, cast, [*crew.characters, *weave.entities, *rules.entities]),
        tables=dice_tables(kit.library, draft.script.arrival),
        command="" if options.continuity else options.command(),
        credit=draft.game.credit,
        previously=Text(options.continuity.previously if options.continuity else ""),
        templates=kit.library.templates,
    )


def _rolls(draft: Draft) -> Rolls:
    script, threads = draft.script, draft.threads
    problems = tuple(problem.row for problem in threads.problems)
    idea = draft.options.idea or script.plot.idea
    return Rolls(script.arrival, draft.inbound, script.complication, threads.meanwhile, problems, idea)


def _endings(draft: Draft) -> tuple[Ending, ...]:
    say, phrase = draft.voice.say, draft.voice.phrase
    return tuple(
        Ending(
            when=phrase(ending.when),
            then=say(ending.then),
            later=say(ending.later),
            hook=ending.hook,
            role=ending.role,
            fates=dict(ending.fates),
            kind=ending.kind,
            recap=say(ending.recap),
            matter=phrase(ending.matter),
        )
        for ending in draft.script.plot.endings
    )


def _cast(draft: Draft, story: object) -> tuple[Person, ...]:
    """The plot's own roles, and any other that is in a scene or spoken of there."""
    used = {ref.id for text in texts(story) for ref in text.refs} | set(draft.script.plot.roles)
    scenes = {key: tuple(s for s in draft.order if key in draft.present(s)) for key in draft.parts}
    return tuple(
        part.person(draft.voice, draft.kit, scenes[key])
        for key, part in draft.parts.items()
        if key in used or scenes[key]
    )


def _finished(scene: Scene, beats: Mapping[str, Sequence[Note]], rules: Rules) -> Scene:
    sheets = tuple(handout.id for handout in rules.handouts if scene.id == OPENING)
    # The opening's problems come last, next to the tests that lift them.
    before, after = ((), scene.notes) if scene.id == OPENING else (scene.notes, ())
    notes = (*before, *beats.get(scene.id, ()), *rules.notes.get(scene.id, ()), *after)
    return replace(scene, tests=rules.tests.get(scene.id, ()), notes=notes, handouts=scene.handouts + sheets)


def _cuttable(draft: Draft, weave: Weave) -> list[str]:
    """Scenes that nothing else leans on. With a route closed, any might be the only way forward."""
    if "closed" in weave.tolls.values():
        return []
    needed = draft.script.required.union(
        weave.tolls, *(draft.script.mentions.get(k, ()) for k in draft.middles)
    )
    return [
        key
        for key, scene in draft.middles.items()
        if key in draft.script.scenes
        and key not in needed
        and not (scene.ship or weave.notes[key] or draft.script.must_meet.intersection(scene.cast))
    ]


def _entities(draft: Draft, cast: Sequence[Person], others: Sequence[Entity]) -> tuple[Entity, ...]:
    left_out = set(draft.parts) - {person.id for person in cast}
    bound = [
        fact for key, fact in draft.voice.facts.items() if isinstance(fact, Entity) and key not in left_out
    ]
    return tuple({entity.id: entity for entity in (*bound, *draft.places.values(), *others)}.values())
