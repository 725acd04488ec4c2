"""One episode, from the first roll to the last check. The dice choose facts, and prose comes last."""

from collections.abc import Sequence
from dataclasses import replace

from generator.chance.chooser import Chooser
from generator.episode import Episode
from generator.errors import ColdOpenError
from generator.grammar.expansion import Fact
from generator.library.dice_tables import pacing
from generator.library.shelf import Library
from generator.library.source import Source
from generator.story.assembly import assemble
from generator.story.casting import RIVAL_SHIP, cast_roles, name_things, rival_facts
from generator.story.clues import place_clues
from generator.story.crew import crew_of
from generator.story.draft import Draft
from generator.story.graph import build_routes
from generator.story.guarantees import broken_guarantees
from generator.story.options import Options
from generator.story.rolling import choose_plot, comes_to_them
from generator.story.script import FINALE, FINALES, OPENING
from generator.story.selection import choose_scenes
from generator.story.threads import HOOK, Loom
from generator.systems import game_facts, load_game, make_kit
from generator.systems.party import Party
from generator.systems.party_file import party_in
from generator.systems.protocol import Kit
from generator.text import Entity


def make_episode(library: Library, options: Options, chooser: Chooser | None = None) -> Episode:
    """A `chooser` that has earlier picks recorded keeps them."""
    options.check(library)
    chooser = chooser or Chooser(options.seed)
    game, continuity = load_game(options.system), options.continuity
    party = party_in(Source("the party", dict(options.party)), library) if options.party else None
    stays_put = bool(party and game.stays_put(party, library))

    script = choose_plot(
        library, options.but(inbound=True) if _drifts(options, stays_put) else options, chooser
    )
    inbound = comes_to_them(script, options, chooser, stays_put)
    threads = Loom(library, options, chooser, script).weave()

    count = pacing(library).lengths[options.length].middles  # type: ignore[index]
    middles = choose_scenes(script, threads.scenes, count, options.avoid, chooser)
    routes = build_routes(count, chooser)
    clues = place_clues(script, middles, chooser.stream("scenes/clues"))

    taken = [*(continuity.taken if continuity else ()), *_names_in(party)]
    kit = make_kit(library, options.system, chooser, taken)
    parts = cast_roles(script, kit, continuity, hooked=HOOK in middles)
    crew = crew_of(kit, party)
    places = _number(kit, [OPENING, *middles, FINALE])
    facts: dict[str, Fact] = {key: part.entity for key, part in parts.items()}
    facts |= {**name_things(kit, "names", script.names), "ship": crew.ship, "scene": places}
    if continuity and script.id.startswith(FINALES):
        facts[RIVAL_SHIP] = rival_facts(kit, continuity)[1][RIVAL_SHIP]
    voice = kit.voice.at("plot", **facts).reading(script.source)

    facts_of_game = game_facts(library, options.system)
    draft = Draft(
        options, kit, facts_of_game, script, inbound, threads, middles, routes, clues, parts, places, voice
    )
    episode = assemble(draft, crew, game)

    if faults := broken_guarantees(episode):
        raise ColdOpenError(f"{script.source}: {'; '.join(faults)}.")
    choices = {"options": options.model_dump(mode="json", exclude_defaults=True), "picks": chooser.picks}
    return replace(episode, choices={**choices, "rerolls": dict(chooser.rerolls), "edits": {}})


def _drifts(options: Options, stays_put: bool) -> bool:
    """A crew that can't travel is dealt only what can come to it, unless the GM says where."""
    return stays_put and options.arrival is None and options.plot is None


def _names_in(party: Party | None) -> list[str]:
    members = party.characters if party else ()
    return [word for member in members for word in member.name.split()] + ([party.ship.name] if party else [])


def _number(kit: Kit, order: Sequence[str]) -> dict[str, Entity]:
    word = kit.voice.phrase("#scene_word#")
    return {
        key: Entity(f"scene:{key}", "scene", f"{word} {n}", f"{word} {n}") for n, key in enumerate(order, 1)
    }
