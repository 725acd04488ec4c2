"""Make episodes under random options, and report any crash, broken guarantee or debris.

Usage: python scripts/sweep.py [COUNT]
"""

import re
import sys
from collections import Counter
from multiprocessing import Pool
from random import Random
from typing import Any

from generator import ColdOpenError, brief, codec, generate
from generator.library.dice_tables import ideas
from generator.library.shelf import built_in
from generator.systems import GAMES
from generator.walk import texts

DEBRIS = re.compile(r"#\w|[{}]|\(\(|  | [,;] |,,|(?<!\.)\.\.(?!\.)|\b[Tt]he (the|an?) ")


def options(number: int) -> dict[str, Any]:
    chance = Random(number)
    pins = {"arrival": 12, "complication": 4, "meanwhile": 20, "problem": 8}
    return {
        "system": chance.choice(GAMES),
        "length": chance.choice(["short", "standard", "long"]),
        "difficulty": chance.choice(["easy", "standard", "hard"]),
        "players": chance.randint(1, 8),
        "idea": chance.choice([None] * 18 + list(ideas(built_in()))),
        "avoid": chance.sample(list(built_in().mapping("content", str)), chance.choice([0, 0, 1, 3])),
        **{pin: chance.randint(1, most) for pin, most in pins.items() if chance.random() < 0.4},
    }


def trial(number: int) -> str:
    """`generate` checks the guarantees itself. The one refusal that is right names --avoid."""
    try:
        episode = generate(f"sweep {number}", **options(number))
        brief(episode)
        if codec.loads(codec.dumps(episode), "sweep") != episode:
            return f"{episode.plot}: changed on its way through JSON"
    except ColdOpenError as error:
        return "refused: pins against --avoid" if "--avoid" in str(error) else f"error: {error}"
    except Exception as error:
        return f"crash in {number}: {error!r}"
    debris = next((text for text in texts(episode) if DEBRIS.search(text)), None)
    return f"{episode.plot}: debris in “{debris[:200]}”" if debris else "sound"


if __name__ == "__main__":
    with Pool() as pool:
        results = Counter(pool.imap_unordered(trial, range(int((*sys.argv[1:], 20_000)[0])), 50))
    for result, count in results.most_common():
        print(f"{count:6}  {result}")
    sys.exit(any(not result.startswith(("sound", "refused")) for result in results))
