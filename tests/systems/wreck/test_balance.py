from itertools import product
from random import Random
from typing import get_args

import pytest

from generator.library.shelf import Layer, Library
from generator.library.source import Source
from generator.library.terms import GroundFoe, Kin, SpaceFoe
from generator.systems.wreck import GAME
from generator.systems.wreck.balance import Tuner, miss
from generator.systems.wreck.casting import cast_foe
from generator.systems.wreck.matchup import estimate, party_team, standard_team
from generator.systems.wreck.odds_table import TABLE, read_row, table_key, write_row

KINDS = (*get_args(GroundFoe), *get_args(SpaceFoe))
DIFFICULTIES = ("easy", "standard", "hard")


def test_the_table_covers_every_foe_and_party(book):
    cells = product(book.foes, range(1, 9), DIFFICULTIES, (True, False))
    assert {table_key(*cell) for cell in cells} == set(book.library.mapping(TABLE, str))


def test_the_table_is_what_the_simulator_gives(book):
    """If this fails, run scripts/odds_table.py."""
    table, stream = book.library.mapping(TABLE, str), Random(1)
    for foe in book.foes:
        players, difficulty, single = stream.randint(1, 4), stream.choice(DIFFICULTIES), stream.random() < 0.3
        fresh = Tuner(book, standard_team(book, players), foe).tune(difficulty, single)
        row = table[table_key(foe, players, difficulty, single)]
        assert (row, read_row(row)) == (write_row(fresh), fresh)


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize("players", [1, 4, 8])
def test_nine_fights_in_ten_land_in_the_band(book, kit, threat, players, difficulty):
    team, landed = standard_team(book, players), []
    for seed, (kind, kin, single) in enumerate(product(KINDS, get_args(Kin), (True, False))):
        cast = cast_foe(book, kit(seed).chooser, "foe", threat(kind, kin, single=single), team, difficulty)
        landed.append(not miss(cast.odds.win, book.house.bands[difficulty]))
        assert cast.count == 1 or not single
    assert sum(landed) >= 0.9 * len(landed)


def test_every_foe_and_ship_stands_for_some_threat(book, kit, threat):
    team, seen = standard_team(book, 4), set()
    for seed, (kind, kin, difficulty, _) in enumerate(product(KINDS, get_args(Kin), DIFFICULTIES, range(2))):
        cast = cast_foe(book, kit(seed).chooser, "foe", threat(kind, kin), team, difficulty)
        seen |= {cast.foe.id, (cast.quarry or cast.foe).id}
    assert seen == {foe.id for foe in book.foes}


@pytest.mark.parametrize(
    ("seed", "kind", "difficulty"), [(1, "troops", "hard"), (2, "beast", "easy"), (3, "elite", "standard")]
)
def test_a_real_party_gets_its_own_odds(book, kit, threat, seed, kind, difficulty):
    team = party_team(book, GAME.crew(kit(seed), 3, False, {}))
    cast = cast_foe(book, kit(seed).chooser, "foe", threat(kind), team, difficulty)
    assert cast.odds == estimate(book, team, [cast.foe] * cast.count, cast.dials)
    assert not miss(cast.odds.win, book.house.bands[difficulty])


def test_a_pack_that_changes_a_weapon_is_played_out_afresh(dressed, kit, threat):
    pack = Source.parse("pack.yaml", "- {id: disturber, name: Plingon Disturber, damage: 0}")
    feeble = Library({"games/wreck/weapons": [Layer(pack)]})
    usual, changed = (dressed(threat(), using=kit(1, library)).encounters[0] for library in (None, feeble))
    assert changed.odds != usual.odds
    assert 0.6 <= changed.odds.win <= 0.9


def test_a_reroll_changes_the_foe_and_a_record_keeps_it(book, kit, threat):
    def cast(**chooser):
        team = standard_team(book, 4)
        return cast_foe(book, kit(**chooser).chooser, "foe", threat("machines"), team, "standard").foe.id

    assert cast(spurned={"foe": cast()}) != cast()
    assert [cast(recorded={"foe": foe}) for foe in ("korg", "android")] == ["korg", "android"]


def test_a_sandworm_needs_no_story_with_a_burrower(book, kit, threat):
    team, beast = standard_team(book, 4), threat("beast", single=True)
    seen = {cast_foe(book, kit(seed).chooser, "foe", beast, team, "standard").foe.id for seed in range(12)}
    assert seen == {"land-octopus", "sandworm"}
