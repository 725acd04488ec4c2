"""The series bible: one copy for the GM, and one with only what the players know."""

from collections.abc import Callable
from hashlib import sha256
from pathlib import Path

from generator.chance.chooser import Chooser
from generator.export.markdown import page
from generator.season.history import History
from generator.season.model import Season
from generator.season.planning import arc_voice, recap, stage_reached
from generator.season.regulars import heads_of, load_arc
from generator.season.store import Stored
from generator.storage.atomic import free_names, staged
from generator.systems import game_facts, load_game, make_kit

BIBLES = {"bible.md": True, "bible-players.md": False}
# Ends each copy, so that one which the GM has since edited can be told from ours.
SEAL = "\n<!-- {} -->\n"


def write_bibles(stored: Stored, season: Season, history: History, warn: Callable[[str], None]) -> list[Path]:
    pages = {name: _sealed(bible(stored, season, history, secrets)) for name, secrets in BIBLES.items()}
    with staged(stored.folder, pages) as stage:
        for name in pages:
            path = stored.folder / name
            if path.exists() and not _is_sealed(path.read_bytes()):
                kept = path.rename(next(free_names(path)))
                warn(f"{name} had been edited by hand. Your version is kept as {kept}.")
            (stage / name).replace(path)
    return [stored.folder / name for name in pages]


def bible(stored: Stored, season: Season, history: History, secrets: bool) -> str:
    library, party = stored.library, history.party
    played = [p for p in history.played if secrets or p.ending or p.number < len(history.played)]
    met = {
        name: [
            p for p in played if any(who.name == name and (who.scenes or secrets) for who in p.episode.cast)
        ]
        for name in history.people
    }
    arcs = []
    for index, arc in enumerate(season.arcs if secrets else ()):
        written, (voice, continuity) = load_arc(library, arc.id), arc_voice(library, season, arc, history)
        stage = stage_reached(season, history, len(written.stages)) if index == history.arcs_done else None
        stages = [voice.say(stage.plan) for stage in written.stages]
        arcs.append(
            {
                "name": voice.say(written.name),
                "plan": voice.say(written.plan),
                "stages": stages,
                "stage": stage,
            }
            | {"rival": continuity.rival, "ship": arc.ship}
        )
    kit = make_kit(library, season.system, Chooser(season.seed))
    return page(
        "bible.md.j2",
        library.templates,
        secrets=secrets,
        game=game_facts(library, season.system),
        ship=party.ship.name,
        sheets=load_game(season.system).sheets(party, kit),
        heads=heads_of(season, party, history.dead),
        arcs=arcs,
        episodes=[(p, recap(p, kit.voice), stored.folders[p.number - 1].name) for p in played],
        people=[(history.people[name], [p.number for p in within]) for name, within in met.items() if within],
        hooks=history.hooks if secrets else (),
    )


def _sealed(text: str) -> bytes:
    return (text + SEAL.format(sha256(text.encode()).hexdigest()[:16])).encode()


def _is_sealed(content: bytes) -> bool:
    return content == _sealed(content.decode(errors="replace").rpartition("\n<!--")[0])
