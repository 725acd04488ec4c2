"""A Foundry VTT RollTable, as any version from before 9 up to 13 exports it."""

import html
import re
from collections.abc import Iterator
from typing import Any

from generator.errors import ColdOpenError
from generator.library.readers.draft import Draft
from generator.library.table import Row

LINK = re.compile(r"@\w{1,20}\[[^\[\]]{0,300}\]\{([^{}]{0,300})\}")
BREAK = re.compile(r"<br ?/?>|</(?:p|div|li|tr|h\d)>", re.IGNORECASE)
ELEMENT = re.compile(r"</?[a-zA-Z][a-zA-Z0-9]{0,10}(?:\s[^<>]{0,2000})?/?>")
WHOLE = re.compile(r"(-?\d{1,12})(?:\.0)?")


def is_foundry(data: Any) -> bool:
    results = data.get("results") if isinstance(data, dict) else None
    if not isinstance(results, list):
        return False
    return isinstance(results[0], dict) if results else "formula" in data


def read_foundry(name: str, data: dict[str, Any], lines: Iterator[int]) -> Draft:
    """`lines` gives the line of each result in turn. Foundry rolls by `range` and ignores `weight`."""
    draft = Draft(1, [], _words(data.get("name")), dice=_words(data.get("formula")), continues=False)
    results = data["results"]
    ranged = any(isinstance(result, dict) and result.get("range") for result in results)
    for result in results:
        line = next(lines, 1)
        ends = result.get("range") if isinstance(result, dict) else [""]
        numbers = [WHOLE.fullmatch(str(end)) for end in ends] if isinstance(ends, list) else []
        values = [int(number[1]) for number in numbers if number]
        if (ranged or ends) and not len(values) == len(numbers) == 2:
            raise ColdOpenError(f"{name}:{line}: this result needs a range of two numbers, such as [1, 3].")
        parts = dict.fromkeys(_plain(_words(result.get(key))) for key in ("name", "text", "description"))
        text = ": ".join(filter(None, parts)) or _words(result.get("documentUuid"))
        draft.rows.append(Row(((values[0], values[1]),) if ranged else (), (text,), line))
    return draft


def _words(value: Any) -> str:
    return value.strip() if isinstance(value, str) else ""


def _plain(markup: str) -> str:
    """Results are HTML, with links to other documents: only the words are kept."""
    text = html.unescape(ELEMENT.sub("", BREAK.sub("\n", LINK.sub(r"\1", markup))))
    return "\n".join(line.strip() for line in text.split("\n") if line.strip())
