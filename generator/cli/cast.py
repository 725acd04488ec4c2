"""`coldopen show`, `npc`, `crew` and `ship`: a game's characters and ships, outside any episode."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import typer

from generator.chance.chooser import Chooser, fresh_seed
from generator.cli.flags import AsJson, Packs, Players, Seed, System, grouped, warn
from generator.episode import StatBlock
from generator.errors import ColdOpenError
from generator.export.markdown import page
from generator.library.packs import open_library
from generator.storage.atomic import staged
from generator.story.options import USUAL_PLAYERS
from generator.systems import DEFAULT_GAME, GAMES, load_game, make_kit
from generator.systems.party import MOST_PLAYERS
from generator.systems.party_file import as_yaml, party_data
from generator.systems.protocol import Game, Kit
from generator.systems.reference import look_up

Wish = Annotated[str | None, typer.Option(metavar="NAME", help="Rolled unless told.")]
Class = Annotated[str | None, typer.Option("--class", metavar="NAME", help="Rolled unless told.")]


@dataclass(frozen=True)
class Maker:
    seed: Seed = None
    system: System = None
    tables: Packs = None
    as_json: AsJson = False

    def open(self) -> tuple[Game, Kit]:
        system = (self.system or DEFAULT_GAME).lower()
        chooser = Chooser(self.seed or fresh_seed())
        return load_game(system), make_kit(open_library(self.tables or ()), system, chooser)

    def print(self, blocks: Sequence[StatBlock], data: Any) -> None:
        print(
            json.dumps(data, ensure_ascii=False, indent=2)
            if self.as_json
            else page("sheets.md.j2", {}, sheets=blocks).rstrip()
        )


def show(
    name: Annotated[list[str], typer.Argument(metavar="NAME", help="A name, or a part that only one has.")],
    system: Annotated[str | None, typer.Option(metavar="GAME", help="Look in this game alone.")] = None,
    tables: Packs = None,
    as_json: AsJson = False,
) -> None:
    """Print a foe, ship, weapon, talent or anything else in the rules.

    Example: coldopen show land octopus
    """
    found = look_up(open_library(tables or ()), " ".join(name), [system.lower()] if system else GAMES)
    Maker(as_json=as_json).print(found, [_data(entry) for entry in found])


@grouped
def npc(
    maker: Maker,
    culture: Wish = None,
    kind: Class = None,
    station: Wish = None,
    rank: Wish = None,
    level: Wish = None,
) -> None:
    """Make one character by the game's own procedure.

    Example: coldopen npc --culture plingon --station tactical --level 3
    """
    game, kit = maker.open()
    block = game.npc(kit, _wishes(culture=culture, station=station, rank=rank, level=level, kind=kind))
    maker.print([block], _data(block))


@grouped
def ship(maker: Maker, culture: Wish = None, kind: Class = None) -> None:
    """Make one ship.

    Example: coldopen ship --system fate --seed 7
    """
    game, kit = maker.open()
    block = game.ship(kit, _wishes(culture=culture, kind=kind))
    maker.print([block], _data(block))


@grouped
def crew(
    maker: Maker,
    players: Players = None,
    enemy: Annotated[bool, typer.Option("--enemy", help="A crew to fight, not one to play.")] = False,
    culture: Wish = None,
    kind: Annotated[str | None, typer.Option("--class", metavar="NAME", help="The ship's class.")] = None,
    level: Wish = None,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a party file to edit.")] = None,
) -> None:
    """Make a bridge crew and its ship.

    Example: coldopen crew --players 5 --save party.yaml
    """
    players = USUAL_PLAYERS if players is None else players
    if not 1 <= players <= MOST_PLAYERS:
        raise ColdOpenError(f"--players can't be {players}. Choose from 1 to {MOST_PLAYERS}.")
    if save and save.exists():
        raise ColdOpenError(f"{save} is already there. Choose another name, or delete it first.")
    game, kit = maker.open()
    party = game.crew(kit, players, enemy, _wishes(culture=culture, level=level, kind=kind))
    if save:
        with staged(save.parent, {save.name: as_yaml(party_data(party)).encode()}) as stage:
            (stage / save.name).rename(save)
        warn(f"Saved as {save}. Edit it, then give it to `coldopen new` with --party.")
    maker.print(game.sheets(party, kit), party_data(party))


def _wishes(**typed: str | None) -> dict[str, str]:
    return {key.replace("kind", "class"): value for key, value in typed.items() if value is not None}


def _data(block: StatBlock) -> dict[str, Any]:
    return {
        "name": block.name,
        "group": block.group,
        "about": block.about,
        "stats": {stat.label: stat.text for stat in block.stats},
        "notes": [{"label": note.label, "text": note.text} for note in block.notes],
    }
