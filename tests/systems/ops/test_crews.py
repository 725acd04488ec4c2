import pytest

from generator.errors import ColdOpenError
from generator.systems.party_file import as_yaml, party_data
from generator.systems.protocol import Outcome

PARTY = """\
system: ops
ship: {name: Nest Egg, hull: salvage tug}
characters:
  - name: Ada
    station: CAPTAIN
    social: 2
    skills:
      leader: 3
  - {name: Bo, station: deckhand, skills: {Astro/Cosmo: 1, Leader: 4}}
"""


def outcome(number=1, dead=()):
    return Outcome(number, False, True, False, 0, dead)


@pytest.mark.parametrize("players", range(1, 9))
def test_every_crew_can_work_all_six_stations(game, kit, read, players):
    for seed in range(10):
        crew = game.crew(kit(seed), players, bool(seed % 2), {})
        skills = {skill for hand in crew.characters for skill in hand.skills}
        assert skills >= {"Leader", "Helm", "Gunnery", "Engineer", "Electronics"}
        assert skills & {"Mechanics", "Astro/Cosmo"}
        assert len({hand.station for hand in crew.characters}) == min(players, 6)
        assert all(sorted((h.physical, h.mental, h.social)) == [0, 1, 2] for h in crew.characters)
        assert read(as_yaml(party_data(crew))) == crew


@pytest.mark.parametrize(("skills", "pool"), [("leader: 3", 3), ("helm: 3", 0)])
def test_the_pool_is_the_captains_leader_rank(game, kit, read, job, skills, pool):
    rules = game.dress(job(party=read(PARTY.replace("leader: 3", skills))), kit())
    assert next(tracker.start for tracker in rules.trackers if tracker.label == "Command pool") == pool


def test_a_ship_with_nobody_trained_flies_at_minus_four(game, kit, read):
    *hands, ship = game.sheets(read(PARTY), kit())
    assert [hand.name for hand in hands] == ["Ada", "Bo"]
    assert {stat.label: stat.text for stat in ship.stats}["Helm"] == "−4"
    assert game.stations(read(PARTY), kit().library) == ["captain", "medicine"]


@pytest.mark.parametrize(
    ("good", "bad", "message"),
    [
        ("leader: 3", "leeder: 3", r":8: .*Did you mean 'leader'"),
        ("leader: 3", "leader: 9", r":8: .*4"),
        ("social: 2", "social: 7", r":6: "),
        ("salvage tug", "leviathan", r":2: .*no hull 'leviathan'"),
        ("CAPTAIN", "helm", r":3: .*one Captain, not 0"),
    ],
)
def test_an_impossible_party_is_refused_on_its_line(read, good, bad, message):
    with pytest.raises(ColdOpenError, match=message):
        read(PARTY.replace(good, bad))


def test_experience_buys_the_stations_skill(game, kit, read):
    crew = read(PARTY)
    for number in range(1, 5):
        progress = game.advance(crew, outcome(number), kit())
        crew = progress.party
    assert progress.notes[1:] == ("Ada raises Leader to 4.", "Bo raises Astro/Cosmo to 2.")
    for number in range(5, 150):
        crew = game.advance(crew, outcome(number), kit()).party
    assert list(read(as_yaml(party_data(crew))).characters[0].skills.values()) == [4] * 7


def test_a_recruit_takes_a_dead_characters_station(game, kit, read):
    captain = game.advance(read(PARTY), outcome(dead=("Ada",)), kit()).party.characters[0]
    assert captain.name != "Ada" and captain.station == "Captain"


def test_wishes_are_met_in_any_case(game, kit):
    gunner = game.npc(kit(), {"culture": "veshi", "station": "GUNNER", "rank": "4"})
    assert "Veshi Gunner" in gunner.about and "Gunnery 4" in gunner.stats[-1].text
    assert game.ship(kit(), {"class": "mail packet"}).about == "Human Mail Packet"
    assert game.crew(kit(), 3, False, {"class": "CUTTER"}).ship.hull == "Cutter"


@pytest.mark.parametrize("wishes", [{"level": "3"}, {"rank": "Admiral"}, {"station": "cook"}])
def test_wishes_that_the_game_lacks_are_refused(game, kit, wishes):
    with pytest.raises(ColdOpenError, match="There is no"):
        game.npc(kit(), wishes)


def test_a_station_may_be_asked_for_by_its_job(game, kit):
    assert "Helm" in game.npc(kit(), {"station": "Pilot"}).about
