import json
import re
import shutil
from pathlib import Path

import pytest
import yaml

from generator import brief, load
from generator.cli import season as season_commands
from generator.season import store
from generator.story.guarantees import broken_guarantees
from generator.systems import GAMES


def episodes(folder):
    return [load(path) for path in sorted(folder.iterdir()) if path.is_dir()]


def state(folder):
    return yaml.safe_load((folder / "season.yaml").read_text("utf-8"))


def present(episode):
    return {entity.name for entity in episode.entities if entity.kind == "person"}


@pytest.fixture
def begun(run, tmp_path):
    """A season whose first episode has been made."""
    run("season", "new", "s", "--seed", "1", "--episodes", "3")
    run("season", "next", "s", "--meanwhile", "2")
    return tmp_path / "s"


@pytest.mark.parametrize("system", GAMES)
def test_twelve_episodes_keep_their_continuity(run, tmp_path, system):
    folder, dead, made, advances = tmp_path / "s", set(), [], set()
    run("season", "new", "s", "--seed", system, "--system", system, "--players", "3")
    party = [character["name"] for character in state(folder)["party"]["characters"]]
    for number in range(12):
        run("season", "next", "s")
        episode = load(next(folder.glob(f"{number + 1:03}-*")))
        assert broken_guarantees(episode) == []
        assert not dead & present(episode)
        assert episode.rolls.meanwhile == 20 or party[number % 3] in " ".join(
            note.text for scene in episode.scenes for note in scene.notes if "Meanwhile" in note.label
        )
        if made:
            last, ending = made[-1], made[-1].endings[(number - 1) % 3]
            assert f"{ending.recap} {ending.then}" in episode.previously
            hook = next(scene for scene in episode.scenes if scene.id == "hook")
            assert ending.matter.lower() in hook.text.lower()
            assert not any(secret in episode.previously for secret in (last.truth, ending.later))
            bearer = next(person.name for person in last.cast if person.id == ending.role)
            back = next(person for person in episode.cast if "hook" in person.scenes)
            assert back.name == bearer or (bearer in dead and bearer in back.about)
        made.append(episode)
        victims = [episode.cast[0].name] if number % 3 == 1 else []
        flags = [word for name in victims for word in ("--dead", name)]
        advances.update(
            run("season", "record", "s", "--ending", number % 3 + 1, *flags).out.splitlines()[1:-1]
        )
        dead.update(victims)
    assert len({(e.rolls.arrival, e.rolls.complication) for e in made}) == 12
    first, second = state(folder)["arcs"]
    assert (
        [e.plot for e in made if e.plot.startswith("finales/")]
        == [made[7].plot]
        == [f"finales/{first['id']}"]
    )
    assert first["antagonists"][0]["name"] in [person.name for person in made[7].cast]
    assert second["id"] != first["id"]
    assert sum("The long game" in brief(episode) for episode in made) > 6
    traces = [note.text for e in made[:7] for note in e.scenes[0].notes if note.label == "The long game"]
    listed = next(note.text for note in made[7].appendix[0].blocks[0].items if note.label == "Traces so far")
    assert all(trace[-20:] in listed for trace in traces)
    assert len(advances) > 2

    yours = run("season", "show", "s").out
    theirs = (folder / "bible-players.md").read_text("utf-8")
    assert all(episode.title.split("'")[0] in page for episode in made for page in (yours, theirs))
    hidden = [text for e in made for text in (e.truth, *(ending.later for ending in e.endings))]
    assert made[0].truth in yours
    assert not [text for text in hidden if text in theirs]
    assert second["antagonists"][0]["name"] not in theirs or any(6 in e.rolls.problems for e in made[8:])


def test_the_same_seed_and_records_give_the_same_season(run, tmp_path, tree):
    for name in ("a", "b"):
        run("season", "new", name, "--seed", "twin", "--episodes", "2")
        for _ in range(3):
            run("season", "next", name)
            run("season", "record", name, "--ending", "2")
    assert tree(tmp_path / "a") == tree(tmp_path / "b")


def test_the_antagonist_is_behind_problem_six_and_a_dead_one_has_an_heir(run, begun):
    rival = state(begun)["arcs"][0]["antagonists"][0]["name"]
    run("season", "record", "s", "--ending", "1")
    run("season", "next", "s", "--problem", "6")
    assert rival in present(episodes(begun)[1])
    run("season", "record", "s", "--ending", "1", "--dead", rival.upper())
    run("season", "next", "s")
    finale, heir = episodes(begun)[2], state(begun)["arcs"][0]["antagonists"][1]["name"]
    assert finale.plot.startswith("finales/")
    assert heir in present(finale)
    assert rival not in present(finale)


def test_problem_six_says_how_to_play_the_antagonist(run, tmp_path):
    run("season", "new", "s", "--seed", "cameo")
    run("season", "next", "s", "--problem", "6")
    rival = state(tmp_path / "s")["arcs"][0]["antagonists"][0]
    opening = episodes(tmp_path / "s")[0].scenes[0]
    note = next(note.text for note in opening.notes if note.label == "The antagonist")
    assert (rival.get("short") or rival["name"]) in note


def test_a_record_can_be_corrected(run, begun):
    victim = episodes(begun)[0].cast[0].name
    run("season", "record", "s", "--ending", "1", "--dead", victim, "--note", "kept: #1")
    assert "Corrected" in run("season", "record", "s", "--ending", "2").out
    run("season", "record", "s", "--ally", victim)
    entry = state(begun)["episodes"][0]
    assert (entry["ending"], entry.get("dead"), entry["allies"], entry["note"]) == (
        2,
        None,
        [victim],
        "kept: #1",
    )


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ([], "1. The crew"),
        (["--ending", "9"], "Give --ending from 1"),
        (["--ending", "1", "--dead", "Zzz"], "Zzz"),
    ],
)
def test_a_bad_record_changes_nothing(run, begun, tree, flags, message):
    before = tree(begun)
    assert message in run("season", "record", "s", *flags, code=2).err
    assert tree(begun) == before


def test_on_a_terminal_it_asks(run, begun, monkeypatch):
    import io

    victim = episodes(begun)[0].cast[1].name
    monkeypatch.setattr(season_commands, "_on_a_terminal", lambda: True)
    monkeypatch.setattr("sys.stdin", io.StringIO(f"2\n{victim}\n\n\nfun\narrival=12\nmeanwhile=5\n"))
    run("season", "record", "s")
    assert state(begun)["episodes"][0] | {"title": ""} == {
        "title": "",
        "ending": 2,
        "dead": [victim],
        "note": "fun",
    }
    assert "never to the homecoming" in run("season", "next", "s").err
    assert episodes(begun)[1].rolls.meanwhile == 5


def test_last_episodes_someone_may_change_one_die(run, begun):
    assert "may change one die" in run("season", "next", "s", "--dice").out
    rolled = json.loads(run("season", "next", "s", "--json").out)["rolls"]
    for die, value in (("meanwhile", 17), ("complication", rolled["complication"] % 4 + 1), ("arrival", 7)):
        changed = json.loads(run("season", "next", "s", "--json", "--change", f"{die}={value}").out)["rolls"]
        same = {"arrival", "complication", "meanwhile"} - {die}
        assert changed[die] == value
        assert {key: changed[key] for key in same} == {key: rolled[key] for key in same}
    assert "never to the homecoming" in run("season", "next", "s", "--change", "arrival=12", code=2).err
    assert (
        "one die" in run("season", "next", "s", "--change", "arrival=1", "--change", "problem=1", code=2).err
    )
    assert len(episodes(begun)) == 1


def test_nobody_changes_a_die_before_the_first_episode(run):
    run("season", "new", "s")
    assert "Nobody may" in run("season", "next", "s", "--change", "meanwhile=1", code=2).err
    assert "holds a season already" in run("season", "new", "s", code=2).err


def test_hand_edits_and_comments_are_honoured_and_kept(run, begun):
    file = begun / "season.yaml"
    ship = state(begun)["party"]["ship"]["name"]
    text = (
        file.read_text("utf-8").replace(ship, "Café Racer  # our own").replace("avoid: []", "avoid: [death]")
    )
    file.write_text(text + "  ending: 2\n# my last word\n", "utf-16", newline="\r\n")
    run("season", "next", "s")
    first, second = episodes(begun)
    assert "Café Racer" in brief(second)
    assert "death" not in second.content
    assert first.endings[1].then in second.previously
    assert all(comment in file.read_text("utf-8") for comment in ("# our own", "# my last word"))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("format: 1\nseed", "format: 2\nseed"),
        ("length: standard", "length: epic"),
        ("avoid: []", "avoid: [deth]"),
        ("episodes_in_an_arc: 3", "episodes_in_an_arc: soon"),
        ("- id: ", "- id: no-"),
        ("- title:", "- ending: 12\n  title:"),
        ("- title:", "- dead: Nobody At All\n  title:"),
    ],
)
def test_a_bad_edit_is_refused_with_its_line(run, begun, old, new):
    text = (begun / "season.yaml").read_text("utf-8")
    (begun / "season.yaml").write_text(text.replace(old, new, 1), "utf-8")
    line = text[: text.index(old)].count("\n") + 1
    assert f"season.yaml:{line}:" in run("season", "next", "s", code=2).err


def test_an_episode_written_just_before_an_interruption_is_taken_in(run, begun, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(store.Stored, "save", lambda *_: (_ for _ in ()).throw(KeyboardInterrupt))
        run("season", "next", "s", code=130)
    run("season", "record", "s", "--ending", "1")
    assert [entry["title"] for entry in state(begun)["episodes"]] == [e.title for e in episodes(begun)]


def test_two_commands_at_once_make_two_episodes(spawn, begun):
    assert [process.wait() for process in [spawn("season", "next", "s") for _ in range(2)]] == [0, 0]
    assert len(state(begun)["episodes"]) == len(episodes(begun)) == 3


def test_a_hook_with_no_room_for_its_scene_taxes_a_route(run, begun):
    run("season", "record", "s", "--ending", "1")
    run("season", "next", "s", "--length", "short", "--plot", "3-1/evil-admiral", "--idea", "halludeck")
    first, second = episodes(begun)
    assert any(first.endings[0].later in note.text for note in second.scenes[0].notes)
    assert any(lead.toll for scene in second.scenes for lead in scene.leads)


def test_an_edited_bible_is_kept(run, begun):
    run("season", "show", "s")
    assert "edited" not in run("season", "show", "s").err
    with (begun / "bible.md").open("a") as bible:
        bible.write("mine")
    assert re.search("kept as .*bible-2.md", run("season", "show", "s").err)


def test_a_format_1_season_carries_on(run, tmp_path):
    shutil.copytree(Path(__file__).parents[1] / "fixtures/season-format-1", tmp_path / "s")
    run("season", "next", "s")
    first, second = episodes(tmp_path / "s")
    assert first.endings[1].then in second.previously


@pytest.mark.parametrize("system", ["wreck", "fate", "pirates", "ops"])
def test_someone_who_returns_has_the_same_scores(run, tmp_path, system):
    run("season", "new", "s", "--seed", "1", "--system", system)
    run("season", "next", "s", "--plot", "3-1/evil-admiral")
    run("season", "record", "s", "--ending", "2")
    run("season", "next", "s")
    first, second = episodes(tmp_path / "s")
    name = next(person.name for person in first.cast if person.id == "buyer")
    before, after = (next(b.stats for b in e.stat_blocks if name in b.name) for e in (first, second))
    assert before == after
