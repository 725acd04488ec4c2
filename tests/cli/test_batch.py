import re
import shlex
import signal
import time

import pytest

from generator import brief, load


def test_any_number_of_jobs_gives_the_same_bytes(run, spawn, tmp_path, tree):
    run("batch", "9", "--seed", "S", "--jobs", "1", "--out", "one")
    assert spawn("batch", "9", "--seed", "S", "--jobs", "3", "--out", "three").wait(timeout=300) == 0
    assert tree(tmp_path / "one") == tree(tmp_path / "three")


def test_the_index_links_each_brief_and_each_can_be_made_again(run, tmp_path):
    run("batch", "4", "--seed", "a b", "--jobs", "1", "--system", "ops", "--length", "short")
    links = re.findall(r"\]\((.+?)\)", (tmp_path / "out/index.md").read_text("utf-8"))
    assert len(links) == 4
    for link in links:
        page = tmp_path / "out" / link
        assert run(*shlex.split(load(page.parent).command)[1:], "--stdout").out == page.read_text("utf-8")


def test_a_second_batch_loses_nothing_of_the_first(run, tmp_path, tree):
    run("batch", "2", "--seed", "S", "--jobs", "1")
    first = tree(tmp_path / "out")
    assert "index-2.md" in run("batch", "2", "--seed", "S", "--jobs", "1", "--system", "fate").err
    assert set(first.values()) <= set(tree(tmp_path / "out").values())


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_a_stopped_batch_is_whole_and_carries_on(run, spawn, tmp_path, stop):
    arguments = ["batch", "60", "--seed", "S"]
    process = spawn(
        *arguments, "--jobs", "2", preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    )
    while len(list(tmp_path.glob("out/s-*"))) < 3:
        time.sleep(0.01)
    process.send_signal(stop)
    said = process.communicate()[1].decode()
    for folder in tmp_path.glob("out/s-*"):
        assert (folder / "brief.md").read_text("utf-8") == brief(load(folder))
    if stop == signal.SIGINT:
        assert (process.returncode, "Traceback" in said) == (130, False)
        assert [path.name for path in tmp_path.glob("out/.*")] == []
        arguments = shlex.split(said.splitlines()[-1])[1:]
    run(*arguments, "--jobs", "1")
    assert len(list(tmp_path.glob("out/s-*"))) == 60


def test_two_at_once_share_a_folder(spawn, tmp_path):
    both = [spawn("batch", "6", "--seed", seed, "--jobs", "1") for seed in "ST"]
    assert [process.wait() for process in both] == [0, 0]
    assert len([load(folder) for folder in tmp_path.glob("out/[st]-*")]) == 12
    assert len(list(tmp_path.glob("out/index*.md"))) == 2


@pytest.mark.parametrize("arguments", [["100001"], ["0"], ["3", "--jobs", "0"]])
def test_limits_are_named(run, arguments):
    assert re.search("100,000|1 to 512", run("batch", *arguments, code=2).err)
