from collections import Counter

import pytest

from generator.errors import ColdOpenError
from generator.systems.party_file import as_yaml, party_data
from generator.systems.protocol import Outcome
from generator.systems.wreck import GAME
from generator.systems.wreck.creation import make_officer
from generator.systems.wreck.party import red_shirts

PARTY = """\
system: wreck
ship: {name: Afterthought, class: constipation}
characters:
  - name: Ada
    class: annoying nerd
    station: SCIENCE
    weakness: 4
    talents:
      - quick shot
    armour: power armour
  - name: Bo
    repulsiveness: 8
"""


def test_the_whole_book_can_be_looked_up(kit):
    assert Counter(entry.group for entry in GAME.entries(kit())) == {
        "Classes": 4,
        "Cultures": 9,
        "Talents": 16,
        "Ranks": 19,
        "Stations": 7,
        "Weapons": 21,
        "Armour": 7,
        "Humanoid enemies": 12,
        "Planetary monsters": 5,
        "Ships": 16,
        "Space monsters": 4,
        "Pity Karma": 13,
        "Rules": 29,
    }


def test_every_culture_is_as_good_as_it_is_bad(book):
    assert {sum(culture.modifiers.values()) for culture in book.cultures} == {0}


@pytest.mark.parametrize("seed", range(40))
def test_a_character_follows_the_procedure(book, kit, seed):
    culture, level = book.cultures.rows[seed % 9], seed % 4 + 1
    novice = make_officer(kit(seed), "npc", {"culture": culture.name.upper()})
    veteran = make_officer(kit(seed), "npc", {"culture": culture.id, "level": str(level)})
    kind = book.classes[novice.character_class]
    parts = [kind, culture, *([book.armours[novice.armour]] if novice.armour else [])]
    for inability, score in novice.scores.items():
        shift = sum(part.modifiers.get(inability, 0) for part in parts)
        assert max(1, 3 + shift) <= score <= min(10, 8 + shift)
    assert sum(veteran.scores.values()) == sum(novice.scores.values()) + level - 1
    assert len(set(veteran.talents)) == kind.talents + (culture.name == "Torrion") + level - 1


def test_wishes_are_met_in_any_case(kit):
    wishes = {"culture": "plingon", "class": "GROUCH", "station": "doctor", "rank": "rear admiral"}
    npc = GAME.npc(kit(), wishes)
    assert npc.about.startswith("Rear Admiral, Medicine. Plingon Frustrated Grouch")
    assert any("of the House of" in note.text for note in npc.notes)
    assert GAME.ship(kit(), {"culture": "romuclan"}).about == "Romuclan War Turkey"


@pytest.mark.parametrize(
    ("make", "wishes", "message"),
    [
        ("npc", {"culture": "klingon"}, "Did you mean 'Plingon'"),
        ("npc", {"level": "0"}, "1 to 20"),
        ("npc", {"rank": "petty"}, "more than one rank"),
        ("ship", {"culture": "ferret", "class": "galaxy"}, "Ferret Sweatship"),
        ("ship", {"rank": "ensign"}, "rank"),
    ],
)
def test_impossible_wishes_are_refused(kit, make, wishes, message):
    with pytest.raises(ColdOpenError, match=message):
        getattr(GAME, make)(kit(), wishes)


@pytest.mark.parametrize("players", range(1, 9))
@pytest.mark.parametrize("enemy", [False, True])
def test_a_crew_survives_being_saved_and_read(read, book, kit, players, enemy):
    crew = GAME.crew(kit(players), players, enemy, {})
    assert party_data(read(as_yaml(party_data(crew)))) == party_data(crew)
    assert GAME.stations(crew, book.library).count("captain") == 1
    assert len({one.name for one in crew.characters}) == players
    assert all(one.friction for one in crew.characters) == (players > 1)
    assert len(GAME.sheets(crew, kit())) == players + 1
    if enemy:
        assert 0 <= crew.red_shirts <= 8
        assert crew.ship.ship_class != book.ships["galaxy"].name
    else:
        assert red_shirts(book, crew) == 10 - crew.characters[0].repulsiveness


def test_a_hand_written_party_takes_the_books_spelling_and_fills_gaps(read, book):
    party = read(PARTY)
    ada = party.characters[0]
    assert (ada.character_class, ada.talents, ada.armour) == ("Annoying Nerd", ("Quick Shot",), "Power Armor")
    assert GAME.stations(party, book.library) == ["science", "captain"]
    assert red_shirts(book, party) == 2
    assert red_shirts(book, read(PARTY + "red_shirts: 7")) == 7


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("weakness: 4", "weakness: 11", "party.yaml:7: .*1 to 10"),
        ("quick shot", "quick shoot", "party.yaml:9: .*Did you mean 'Quick Shot'"),
        ("name: Bo", "level: 2", "party.yaml:11: 'name' is missing"),
        ("constipation", "dinghy", "party.yaml:2: .*no ship class"),
    ],
)
def test_a_faulty_party_is_refused_with_its_line(read, old, new, message):
    with pytest.raises(ColdOpenError, match=message):
        read(PARTY.replace(old, new))


def after(kit, read, number=1, failed=False, peaceful=False, dead=()):
    return GAME.advance(read(PARTY), Outcome(number, failed, peaceful, False, 0, dead), kit())


def test_every_second_episode_brings_a_level(read, kit):
    assert [one.level for one in after(kit, read, 1).party.characters] == [1, 1]
    ada = after(kit, read, 2).party.characters[0]
    assert (ada.level, len(ada.talents), sum(ada.scores.values())) == (2, 2, 25)


def test_only_the_spotlit_officer_changes_rank(read, kit):
    def ranks(**outcome):
        return [one.rank for one in after(kit, read, **outcome).party.characters]

    assert ranks(peaceful=True) == ["Lieutenant Commander", "Lieutenant"]
    assert ranks(failed=True) == ["Lieutenant Junior Grade", "Lieutenant"]
    assert ranks() == ["Lieutenant", "Lieutenant"]


def test_failure_earns_pity_karma(read, kit):
    assert [one.pity_karma for one in after(kit, read, failed=True).party.characters] == [2, 1]


def test_the_dead_are_replaced_at_their_station(read, kit):
    progress = after(kit, read, dead=("ada",))
    recruit = progress.party.characters[0]
    assert (recruit.name != "Ada", recruit.station) == (True, "Science")
    assert f"{recruit.name} takes over from the late Ada." in progress.notes


def test_a_party_file_may_use_an_alias_for_a_talent(read):
    party = read(PARTY.replace("quick shot", "tough sob"))
    assert party.characters[0].talents == ("Tough as Old Boots",)


def test_an_enemy_crew_belongs_to_whoever_builds_its_ship(kit):
    assert {one.culture for one in GAME.crew(kit(), 3, True, {"class": "buzzard"}).characters} == {"Plingon"}
