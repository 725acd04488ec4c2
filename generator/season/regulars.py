"""A season's standing cast: the arc and its antagonist, and the heads of department."""

from collections.abc import Collection

from generator.chance.chooser import Chooser, shuffle
from generator.errors import ColdOpenError, unknown
from generator.library.dice_tables import HOME
from generator.library.shelf import Library
from generator.library.threads import Arc
from generator.season.model import Antagonist, Season, SeasonArc
from generator.story.continuity import Acquaintance
from generator.story.script import FINALES, load_script
from generator.systems import game_facts, load_game, make_kit
from generator.systems.party import Party
from generator.systems.protocol import Kit


def arc_ids(library: Library) -> list[str]:
    return [table.removeprefix("arcs/") for table in library.ids("arcs")]


def load_arc(library: Library, arc_id: str) -> Arc:
    if arc_id not in arc_ids(library):
        raise unknown("arc", arc_id, arc_ids(library))
    return library.document(f"arcs/{arc_id}", Arc)


def arcs_in_order(library: Library, season: Season, party: Party) -> list[str]:
    """The arcs whose finales this table can play, in the order that the season takes them."""
    every, stays_put = arc_ids(library), load_game(season.system).stays_put(party, library)
    scripts = {arc: load_script(library, f"{FINALES}/{arc}") for arc in every}
    usable = [
        arc
        for arc in (every[index] for index in shuffle(f"{season.seed}\0arcs", len(every)))
        if scripts[arc].content.isdisjoint(season.avoid) and not (stays_put and scripts[arc].arrival == HOME)
    ]
    if not usable:
        raise ColdOpenError("--avoid rules out the finale of every arc. Avoid fewer tags.")
    return usable


def staffed(
    library: Library, season: Season, party: Party, arcs_done: int, dead: Collection[str], taken: list[str]
) -> Season:
    """The season with an arc under way, someone alive to lead it, and a living head for each department."""
    kit = make_kit(library, season.system, Chooser(f"{season.seed}/regulars"), taken)
    arcs = list(season.arcs)
    if len(arcs) <= arcs_done:
        order = arcs_in_order(library, season, party)
        arc_id = min(order, key=[arc.id for arc in arcs].count)
        ship = kit.namer.ship(f"arc-{len(arcs)}/ship", load_arc(library, arc_id).kin)
        arcs.append(SeasonArc.model_construct(id=arc_id, ship=ship.name, antagonists=()))
    arc = arcs[arcs_done]
    if all(antagonist.name in dead for antagonist in arc.antagonists):
        who = kit.namer.person(f"arc-{arcs_done}/{len(arc.antagonists)}", load_arc(library, arc.id).kin)
        heir = Antagonist(name=who.name, short=who.short, pronouns=who.pronouns)
        arcs[arcs_done] = arc.model_copy(update={"antagonists": (*arc.antagonists, heir)})
    heads = dict(season.heads)
    departments = () if party.department_heads() else game_facts(library, season.system).departments
    for post in heads or departments:
        names = heads.get(post, ())
        if all(name in dead for name in names):
            heads[post] = (*names, kit.namer.person(f"heads/{post}-{len(names)}").name)
    return season.model_copy(update={"arcs": tuple(arcs), "heads": heads})


def heads_of(season: Season, party: Party, dead: Collection[str]) -> dict[str, str]:
    living = {post: [name for name in names if name not in dead] for post, names in season.heads.items()}
    return {**party.department_heads(), **{post: names[0] for post, names in living.items() if names}}


def antagonist_of(arc: SeasonArc, kit: Kit, dead: Collection[str]) -> Acquaintance:
    """Whoever leads the plan now, or led it last."""
    who = next((who for who in arc.antagonists if who.name not in dead), arc.antagonists[-1])
    written = load_arc(kit.library, arc.id)
    return Acquaintance(
        name=who.name,
        short=who.short if who.short in who.name else "",
        title=str(kit.voice.phrase(written.title)),
        pronouns=who.pronouns,
        kin=written.kin,
    )
