"""Remake the episode in out/examples/, which a test keeps current."""

import shutil
from pathlib import Path

from generator import generate, render

FOLDER = Path(__file__).parents[1] / "out" / "examples" / "vacant-possession"

if __name__ == "__main__":
    shutil.rmtree(FOLDER, ignore_errors=True)
    render(generate("2391", plot="3-1/evil-admiral"), FOLDER)
    shutil.rmtree(FOLDER / ".coldopen")
