"""Every command in the docs is run, and the example is what the program makes today."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from generator import load

ROOT = Path(__file__).parents[2]
README = (ROOT / "README.md").read_text("utf-8")
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
EXAMPLE = ROOT / "out/examples/vacant-possession"


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "sh")], ids=lambda page: page.stem)
def test_the_commands_on_a_page_run_in_order(page, tmp_path):
    """The README's two installing commands are left to CI, which is checked below to use them."""
    script = "".join(block for block in blocks(page, "sh") if "-m venv" not in block)
    env = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    done = subprocess.run(
        ["bash", "-ec", script], cwd=tmp_path, env=env, capture_output=True, text=True, input=""
    )
    assert done.returncode == 0, done.stderr


def test_ci_runs_the_commands_that_install():
    commands = [block.strip() for block in blocks(ROOT / "README.md", "sh") if "-m venv" in block]
    assert len(commands) == 2
    assert all(command in (ROOT / ".ci/run").read_text("utf-8") for command in commands)


def test_the_api_example_runs(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    exec(blocks(ROOT / "docs/api.md", "python")[0], {})
    assert capsys.readouterr().out.startswith("# Friday Night")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    links = re.findall(
        r"\]\((?!http)([^)#]+)", re.sub(r"```.*?```|`.*?`", "", page.read_text("utf-8"), flags=re.DOTALL)
    )
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_example_is_current(run, tree, tmp_path):
    run(*shlex.split(load(EXAMPLE).command)[1:])
    assert tree(next((tmp_path / "out").iterdir())) == tree(EXAMPLE), "Run scripts/example.py"


def test_the_readme_quotes_the_example():
    quoted = [line[2:] for line in README.splitlines() if line.startswith("> ")]
    assert quoted
    assert all(line in (EXAMPLE / "brief.md").read_text("utf-8") for line in quoted)
