import pytest

from generator.errors import ColdOpenError
from generator.systems.party_file import as_yaml, party_data
from generator.systems.protocol import Outcome

PARTY = """\
system: pirates
ship:
  name: Nest Egg
  stores:
    - {item: sla3, bought: Licensed}
characters:
  - name: Ada
    post: captain
    skills:
      combat: 6
      ASTRONAVIGATION: 8
    charisma: 4
    leadership: 1
    dread: 7
    reputation: 18
    followers: {astronaut: 3, combat crewman: 1}
  - {name: Bo, post: First Officer, skills: {Medic: 5}, charisma: 1, leadership: 0, dread: 2, reputation: 2}
"""


def outcome(number=1, failed=False, peaceful=True, finale=False, dead=()):
    return Outcome(number, failed, peaceful, finale, 0, dead)


@pytest.mark.parametrize("players", range(1, 9))
def test_every_crew_obeys_the_rules_and_survives_its_file(game, kit, read, players):
    for seed in range(12):
        crew = game.crew(kit(seed), players, bool(seed % 2), {})
        officers = crew.characters
        assert len(officers) == players
        for officer in officers:
            assert len(officer.skills) == 2 and "Combat" in officer.skills
            assert all(4 <= rating <= 9 for rating in officer.skills.values())
            assert sum(officer.followers.values()) <= officer.charisma <= 6
            assert -1 <= officer.leadership <= 3
            assert 2 <= officer.dread <= 12 and 2 <= officer.reputation <= 12
        assert sum(o.followers.get("Astronaut", 0) + ("Astronavigation" in o.skills) for o in officers) >= 4
        assert any("Pilot" in o.skills or "Shuttle Pilot" in o.followers for o in officers)
        assert players + sum(sum(o.followers.values()) for o in officers) <= 60
        assert read(as_yaml(party_data(crew))) == crew


def test_a_party_file_may_use_any_letter_case(game, kit, read):
    crew = read(PARTY)
    assert crew.characters[0].skills == {"Combat": 6, "Astronavigation": 8}
    assert game.stations(crew, kit().library) == ["captain", "pilot"]
    assert [sheet.name for sheet in game.sheets(crew, kit())] == ["Ada", "Bo", "Nest Egg"]


@pytest.mark.parametrize(
    ("good", "bad", "message"),
    [
        ("ASTRONAVIGATION", "Astronavigaton", r":11: .*Did you mean 'astronavigation'"),
        ("combat: 6", "combat: 13", r":10: .*12"),
        ("charisma: 4", "charisma: 3", r":16: .*Charisma 3 can't keep 4"),
        ("leadership: 1", "leadership: 4", r":13: "),
        ("{Medic: 5}", "{Medic: 5, Pilot: 5, Combat: 5}", r":17: .*at most 2"),
        ("Licensed", "poor", r":5: .*SLA3 is not sold as 'poor'"),
        ("First Officer", "Captain", r":6: .*one Captain, not 2"),
    ],
)
def test_an_impossible_party_is_refused_on_its_line(read, good, bad, message):
    with pytest.raises(ColdOpenError, match=message):
        read(PARTY.replace(good, bad))


def test_sixty_berths_is_the_limit(read):
    big = "  - {name: X, post: combat, skills: {Combat: 5}, charisma: 10, leadership: 0, dread: 2, "
    big += "reputation: 2, followers: {crewman: 10}}\n"
    assert len(read(PARTY + big * 4).characters) == 6
    with pytest.raises(ColdOpenError, match="60 berths, too few for 61"):
        read(PARTY + big * 5)


def test_a_job_pays_the_fee_that_its_brief_quoted(game, kit, read, job):
    crew = read(PARTY)
    assert "fee of 1,200" in game.dress(job(party=crew), kit()).appendix[0].blocks[1].text
    assert game.advance(crew, outcome(), kit()).party.credits == 1200 - 300
    assert game.advance(crew, outcome(peaceful=False), kit()).party.credits == 1200 - 300 - 3 * 40
    assert game.advance(crew, outcome(failed=True), kit()).party.credits == 0


def test_force_brings_dread_and_fame_crosses_bands(game, kit, read):
    progress = game.advance(read(PARTY), outcome(peaceful=False), kit())
    ada = progress.party.characters[0]
    assert (ada.reputation, ada.dread) == (24, 9)
    assert "Ada is now known in one port." in progress.notes


def test_a_skill_rises_only_after_more_than_200_days(game, kit, read):
    crew, ratings = read(PARTY), []
    for number in range(1, 10):
        crew = game.advance(crew, outcome(number), kit()).party
        ratings.append(crew.characters[0].skills["Astronavigation"])
    assert ratings == [8] * 8 + [9]


def test_a_long_career_stays_within_the_rules(game, kit, read):
    crew = read(PARTY)
    for number in range(1, 60):
        crew = game.advance(crew, outcome(number, peaceful=False, finale=True), kit()).party
    ada = read(as_yaml(party_data(crew))).characters[0]
    assert (ada.charisma, ada.leadership, ada.skills["Astronavigation"]) == (10, 3, 12)


def test_the_first_officer_succeeds_a_dead_captain(game, kit, read):
    crew = game.advance(read(PARTY), outcome(dead=("ada",)), kit()).party
    posts = {officer.name: officer.post for officer in read(as_yaml(party_data(crew))).characters}
    assert "Ada" not in posts
    assert posts.pop("Bo") == "Captain"
    assert list(posts.values()) == ["First Officer"]


def test_wishes_are_met_in_any_case(game, kit):
    assert "Karsk First Officer" in game.npc(kit(), {"culture": "KARSK", "station": "first officer"}).about
    assert "Shuttle Pilot" in game.npc(kit(), {"class": "shuttle pilot"}).about
    assert [stat.text for stat in game.ship(kit(), {"class": "Class 1000"}).stats][:3] == ["1000", "5", "2"]


@pytest.mark.parametrize(
    "wishes", [{"level": "3"}, {"culture": "Ferret"}, {"class": "astronaut", "rank": "captain"}]
)
def test_wishes_that_the_game_lacks_are_refused(game, kit, wishes):
    with pytest.raises(ColdOpenError):
        game.npc(kit(), wishes)
