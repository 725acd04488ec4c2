import subprocess
import sys
from dataclasses import dataclass

import pytest

from generator.cli import main


@dataclass
class Result:
    code: int
    out: str
    err: str


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    """Runs `coldopen` in this process, in an empty folder, and checks its exit code."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, code=0):
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        result = Result(stop.value.code or 0, *capsys.readouterr())
        assert result.code == code, result
        return result

    return run


@pytest.fixture
def spawn(tmp_path):
    """Starts `coldopen` as a process of its own, in the same folder."""

    def spawn(*arguments, **options):
        command = [sys.executable, "-m", "generator", *map(str, arguments)]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "stdin": subprocess.DEVNULL}
        return subprocess.Popen(command, cwd=tmp_path, **(pipes | options))

    return spawn


@pytest.fixture
def tree():
    """Every visible file under a folder, with its bytes."""

    def tree(folder):
        files = {path.relative_to(folder): path for path in folder.rglob("*") if path.is_file()}
        return {
            name.as_posix(): path.read_bytes()
            for name, path in files.items()
            if not any(part.startswith(".") for part in name.parts)
        }

    return tree


@pytest.fixture
def made(run, tmp_path):
    """The folder of an episode whose roles include `boss` and `buyer`."""
    run("new", "--seed", "7", "--plot", "3-1/evil-admiral")
    return next((tmp_path / "out").iterdir())
