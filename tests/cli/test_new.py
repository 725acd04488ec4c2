import json
import os
import shlex
import subprocess

import pytest
import typer

from generator import load
from generator.cli.app import build_app


def test_new_writes_a_folder_and_says_where(run, tmp_path):
    said = run("new").out
    (folder,) = (tmp_path / "out").iterdir()
    episode = load(folder)
    assert all(part in said for part in (episode.title, episode.pitch, folder.name))
    assert len(list((folder / "handouts").glob("*.md"))) >= 2
    assert run(*shlex.split(episode.command)[1:], "--stdout").out == (folder / "brief.md").read_text("utf-8")


def test_printing_writes_no_files(run, tmp_path):
    data = json.loads(run("new", "--seed", "1", "--json").out)
    assert run("new", "--seed", "1", "--stdout").out.startswith(f"# {data['title']}")
    assert set(data["rolls"]) == {"arrival", "inbound", "complication", "meanwhile", "problems", "idea"}
    assert (data["format"], data["seed"], data["system"]) == (1, "1", "wreck")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--system fat", "Did you mean 'fate'"),
        ("--length epic", "short, standard, long"),
        ("--difficulty ez", "easy, standard, hard"),
        ("--arrival 13", "1 to 12"),
        ("--complication 0", "1 to 4"),
        ("--meanwhile 21", "1 to 20"),
        ("--problem 9", "1 to 8"),
        ("--players 0", "1 to 8"),
        ("--idea time", "time-travel"),
        ("--plot 3-1/evil", "3-1/evil-admiral"),
        ("--avoid deth", "Did you mean 'death'"),
        ("--format docx", "md, html, pdf"),
        ("--paper a5", "a4, letter"),
        ("--party nobody.yaml", "nobody.yaml"),
        ("--tables nowhere", "nowhere"),
        ("--arrival 12 --inbound", "Home can't come"),
        ("--stdout --json", "not both"),
        ("--seed ''", "A seed is"),
    ],
)
def test_a_wrong_value_gets_the_valid_ones(run, tmp_path, flags, message):
    assert message in run("new", *shlex.split(flags), code=2).err
    assert list(tmp_path.iterdir()) == []


def test_a_file_in_the_way_of_the_folder_is_named(run, tmp_path):
    (tmp_path / "out").write_text("")
    assert "Can't write to out" in run("new", code=2).err


def test_separate_processes_give_the_same_bytes_in_any_locale(spawn):
    settings = [
        {"PYTHONHASHSEED": "1"},
        {"PYTHONHASHSEED": "2", "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"},
    ]
    runs = [spawn("batch", "10", "--seed", "same", "--json", env=os.environ | env) for env in settings]
    first, second = (process.communicate() for process in runs)
    assert first == second
    assert len([json.loads(line) for line in first[0].splitlines()]) == 10


def test_a_closed_pipe_is_quiet(spawn):
    process = spawn("batch", "20", "--stdout")
    process.stdout.read(10)
    process.stdout.close()
    assert process.stderr.read() == b""
    process.wait()


def test_shell_completion_offers_commands(spawn):
    asking = {"_COLDOPEN_COMPLETE": "complete_bash", "COMP_WORDS": "coldopen re", "COMP_CWORD": "1"}
    assert spawn(env=os.environ | asking, stderr=subprocess.DEVNULL).communicate()[0].split() == [
        b"reroll",
        b"render",
    ]


def commands(group, path=()):
    yield path
    for name, command in getattr(group, "commands", {}).items():
        yield from commands(command, (*path, name))


@pytest.mark.parametrize("path", list(commands(typer.main.get_command(build_app()))), ids=" ".join)
def test_every_help_has_an_example_and_no_colour(run, path):
    text = run(*path, "--help").out
    assert "Example" in text
    assert "\x1b" not in text


def test_version(run):
    assert run("--version").out.startswith("coldopen 1.")


def test_open_shows_the_screen_when_there_is_one(run, monkeypatch):
    opened = []
    monkeypatch.setattr(typer, "launch", opened.append)
    run("new", "--open")
    run("new", "--open", "--format", "md,html")
    assert [path.rpartition(os.sep)[2] for path in opened] == ["brief.md", "gm-screen.html"]
