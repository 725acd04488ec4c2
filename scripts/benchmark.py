"""Measure speed and memory, each as a ratio within this run. Needs a Unix, and an idle machine.

Usage: python scripts/benchmark.py
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from typing import NamedTuple

import tracery
from tracery.modifiers import base_english

from generator.checks.measure import WORD

COLDOPEN = [sys.executable, "-m", "generator"]
IMPORTS = [sys.executable, "-c", "import typer, jinja2, networkx, yaml, tracery"]
REPEATS = 9
# A small process starts each command, since a child's peak memory counts its parent's from before the exec.
METER = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(used.ru_utime + used.ru_stime, used.ru_maxrss)
"""


class Cost(NamedTuple):
    seconds: float
    cpu: float
    memory: float
    words: int


def start_up(command: list[str]) -> float:
    """The median time of a whole process. {} in an argument becomes the number of the try."""

    def once(number: int) -> float:
        start = time.perf_counter()
        subprocess.run([word.replace("{}", str(number)) for word in command], check=True, capture_output=True)
        return time.perf_counter() - start

    return statistics.median(map(once, range(REPEATS)))


def batch(count: int, jobs: int) -> Cost:
    with tempfile.TemporaryDirectory() as out:
        command = [*COLDOPEN, "batch", str(count), "--jobs", str(jobs), "--seed", "bench", "--out", out]
        start = time.perf_counter()
        cpu, memory = subprocess.check_output([sys.executable, "-c", METER, *command]).split()
        seconds = time.perf_counter() - start
        words = sum(len(WORD.findall(page.read_text("utf-8"))) for page in Path(out).glob("*/**/*.md"))
    return Cost(seconds, float(cpu), float(memory), words)


def tracery_rate() -> float:
    """Words per CPU second from stock Tracery, on 300 symbols of nonsense in four levels."""
    chance = Random(0)

    def filler(least: int, most: int) -> list[str]:
        count = chance.randint(least, most)
        return ["".join(chance.choices("abcdeilmnoprstu", k=chance.randint(3, 9))) for _ in range(count)]

    def call(level: str, *modifiers: str) -> str:
        return f"#{level}{chance.randrange(sizes[level][0])}{chance.choice(modifiers or [''])}#"

    sizes = {"leaf": (180, 20), "clause": (80, 12), "line": (39, 10), "page": (1, 20)}
    makers = {
        "leaf": lambda: filler(1, 3),
        "clause": lambda: [*filler(1, 3), call("leaf", "", ".a", ".s"), *filler(1, 3), call("leaf")],
        "line": lambda: [call("clause", ".capitalize"), *filler(4, 11), call("clause")],
        "page": lambda: [call("line") for _ in range(5)],
    }
    grammar = tracery.Grammar(
        {
            f"{level}{number}": [" ".join(makers[level]()) for _ in range(rules)]
            for level, (symbols, rules) in sizes.items()
            for number in range(symbols)
        }
    )
    grammar.add_modifiers(base_english)

    def rate() -> float:
        start = time.process_time()
        words = sum(len(grammar.flatten("#page0#").split()) for _ in range(500))
        return words / (time.process_time() - start)

    return statistics.median(rate() for _ in range(5))


def report(what: str, figure: float, target: str, detail: str) -> None:
    print(f"| {what} | {figure:.2f} | {target} | {detail} |", flush=True)


def main(scratch: Path) -> None:
    print(f"Python {sys.version.split()[0]}, {os.cpu_count()} cores\n")
    print("| Measure | Result | Target | From |\n|---|---|---|---|")
    party, new = str(scratch / "party.yaml"), [*COLDOPEN, "new", "--seed", "{}"]
    subprocess.run([*COLDOPEN, "crew", "--seed", "1", "--save", party], check=True, capture_output=True)
    imports = start_up(IMPORTS)
    for flags, most in (([], 2.5), (["--party", party], 8)):
        took = start_up([*new, "--stdout", *flags])
        name = " ".join(["new --stdout", *flags[:1]])
        report(
            f"`{name}` ÷ importing the libraries",
            took / imports,
            f"≤ {most}",
            f"{took:.2f} s, {imports:.2f} s",
        )
    plain, printed = (start_up([*new, "--out", str(scratch), "--format", f]) for f in ("md", "md,pdf"))
    report("Seconds that PDF adds to `new`", printed - plain, "≤ 1", f"{printed:.2f} s, {plain:.2f} s")
    one, two, ten = batch(1000, 1), batch(1000, 2), batch(10_000, 1)
    ours, theirs = one.words / one.cpu, tracery_rate()
    report(
        "`batch 1000` words per CPU second ÷ Tracery's", ours / theirs, "≥ 1", f"{ours:,.0f}, {theirs:,.0f}"
    )
    report(
        "Speed of two jobs ÷ one",
        one.seconds / two.seconds,
        "≥ 1.6",
        f"{two.seconds:.1f} s, {one.seconds:.1f} s",
    )
    report(
        "Time for 10,000 ÷ 1,000",
        ten.seconds / one.seconds,
        "≤ 11",
        f"{ten.seconds:.0f} s, {one.seconds:.1f} s",
    )
    report(
        "Memory for 10,000 ÷ 1,000",
        ten.memory / one.memory,
        "≤ 1.3",
        f"{ten.memory / 1024:.0f} MB, {one.memory / 1024:.0f} MB",
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
