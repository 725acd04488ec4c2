import errno
import json
import shutil
from pathlib import Path

import pytest

from generator import brief, edit, generate, load, render

FIXTURES = Path(__file__).parents[1] / "fixtures"


def test_an_episode_is_never_overwritten(run, made, tree):
    (made / "brief.md").write_text("mine")
    before = tree(made)
    run("new", "--seed", "7", "--plot", "3-1/evil-admiral")
    assert tree(made) == before
    assert len(list(made.parent.iterdir())) == 2


def test_undo_goes_back_one_change_at_a_time(run, made, tree):
    first = tree(made)
    assert "Person boss:" in run("reroll", made, "cast").out
    second = tree(made)
    run("set", made / "episode.json", "title=New")
    run("reroll", made, "--undo")
    assert tree(made) == second
    run("reroll", made, "--undo")
    assert tree(made) == first
    assert "nothing to undo" in run("reroll", made, "--undo", code=2).err


def test_a_hand_edit_is_kept_and_reported(run, made):
    assert run("reroll", made, "title").err == ""
    handout = next((made / "handouts").glob("1-*"))
    for path in (made / "brief.md", handout):
        path.write_text(f"my {path.name}")
    (made / "notes.txt").write_text("untouched")
    said = run("reroll", made, "plot").err
    assert "brief.md had been edited" in said
    assert {path.read_text() for path in made.glob(".coldopen/kept/**/*.md")} == {
        "my brief.md",
        f"my {handout.name}",
    }
    assert (made / "notes.txt").read_text() == "untouched"


def test_every_format_follows_a_change_and_leaves_nothing_stale(run, made, tree):
    run("render", made, "--format", "html,obsidian,foundry")
    old = load(made).cast[0].name.split()[-1]
    run("set", made, "cast.boss.name=Zed")
    files = tree(made)
    del files["episode.json"]
    assert {name.split("/")[0] for name in files} >= {"brief.md", "gm-screen.html", "obsidian", "foundry"}
    assert not [name for name, content in files.items() if old in name or old.encode() in content]


@pytest.mark.parametrize("fails_at", range(7))
def test_a_full_disk_leaves_the_old_episode_whole(run, made, tree, monkeypatch, fails_at):
    before, write, calls = tree(made), Path.write_bytes, iter(range(99))

    def filling(path, content):
        if next(calls) >= fails_at:
            write(path, content[:10])
            raise OSError(errno.ENOSPC, "No space left on device")
        return write(path, content)

    monkeypatch.setattr(Path, "write_bytes", filling)
    assert "No space left" in run("reroll", made, "cast", code=2).err
    assert "No space left" in run("new", code=2).err
    assert tree(made) == before
    assert list(made.parent.iterdir()) == [made]


@pytest.mark.parametrize("dies_at", range(6))
def test_a_change_that_is_cut_short_is_finished_or_undone(run, made, monkeypatch, dies_at):
    replace, calls = Path.replace, iter(range(99))

    def dying(path, target):
        if next(calls) >= dies_at:
            raise KeyboardInterrupt
        return replace(path, target)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", dying)
        run("set", made, "title=Changed", code=130)
    episode = load(made)
    assert (episode.title == "Changed") == (dies_at > 0)
    assert (made / "brief.md").read_text("utf-8") == brief(episode)


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda text: text[:500], "not valid JSON"),
        (lambda text: "[]", "not an episode"),
        (lambda text: text.replace('"format": 1', '"format": 2'), "newer Cold Open"),
        (
            lambda text: text.replace('"scenes": [', '"scene": [').replace('"truth":', '"lie":'),
            "damaged at 'truth'",
        ),
        (lambda text: text.replace('"id": "finale"', '"id": "end"'), "lacks the scene 'finale'"),
        (lambda text: text.replace('"ref":', '"rex":'), "spans"),
    ],
)
def test_a_damaged_episode_gets_a_clear_error(run, made, tree, damage, message):
    file = made / "episode.json"
    file.write_text(damage(file.read_text("utf-8")), "utf-8")
    before = tree(made)
    assert message in run("render", made, code=2).err
    assert tree(made) == before


def test_a_string_edited_in_the_json_is_rendered(run, made):
    data = json.loads((made / "episode.json").read_text("utf-8"))
    (made / "episode.json").write_text(json.dumps(data | {"truth": "The butler did it."}), "utf-8-sig")
    run("render", made)
    assert "The butler did it." in (made / "brief.md").read_text("utf-8")


def test_a_shared_folder_cannot_reach_outside_itself(run, made, tmp_path):
    (tmp_path / "precious").write_text("keep")
    (made / ".coldopen/written.json").write_text(json.dumps({"digests": {"../../precious": "0"}}))
    (made / ".coldopen/journal.json").write_text(json.dumps({"written": [], "removed": ["../../precious"]}))
    run("render", made)
    assert (tmp_path / "precious").read_text() == "keep"


def test_the_api_writes_and_reads_an_episode(tmp_path):
    episode = generate("api")
    folder = render(episode, tmp_path / "one")
    assert load(folder) == episode
    render(edit(episode, {"title": "Two"}), folder)
    assert load(folder / "episode.json").title == "Two"


def test_a_format_1_episode_opens_whole(run, tmp_path):
    folder = Path(shutil.copytree(FIXTURES / "episode-format-1", tmp_path / "old"))
    stored = json.loads((folder / "episode.json").read_text("utf-8"))
    run("render", folder, "--format", "md,html,pdf,foundry,obsidian")
    again = json.loads((folder / "episode.json").read_text("utf-8"))
    assert {key: again[key] for key in stored} == stored
    run("set", folder, "cast.boss.name=Odile Varga")
    run("reroll", folder, "meanwhile")
    assert "Odile Varga" in load(folder).truth
    assert [scene.id for scene in load(folder).scenes] == [scene["id"] for scene in stored["scenes"]]
