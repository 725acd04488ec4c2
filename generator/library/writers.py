"""A table as our YAML, as Markdown for Obsidian's Dice Roller, or as a Foundry RollTable."""

import html
import json
import re
from collections.abc import Callable
from hashlib import sha256
from typing import Any

import yaml

from generator.errors import unknown
from generator.library.table import OPEN, TAG, Table, label

FOUNDRY_VERSION = "12.331"
MARKDOWN_SPECIAL = re.compile(
    r"(?P<kept>`dice:[^`|\n]{1,200}`|\[\[[^\[\]\\\n]{0,200}\]\])|[\\|*_<`{]|\](?=\()|&(?=#?\w+;)|%(?=%)"
)


def write_table(table: Table, kind: str) -> str:
    """The text of a file that `read_tables` reads back as the same table."""
    if kind not in WRITERS:
        raise unknown("table format", kind, WRITERS)
    return WRITERS[kind](table)


def _headers(table: Table) -> list[str]:
    """A distinct header for every column."""
    width = max(len(table.columns), *(len(row.cells) for row in table.rows))
    headers: list[str] = []
    for number, (header, _) in enumerate(table.named([""] * width), 1):
        unusable = not header or header in headers or header == "roll"
        headers.append(f"{header or 'Column'} {number}" if unusable else header)
    return headers


def _yaml(table: Table) -> str:
    def literal(text: str) -> str:
        risky = not table.tagged and (TAG.search(text) or re.search(r"\\[\\#]", text))
        return re.sub(r"[\\#]", r"\\\g<0>", text) if risky else text

    data: dict[str, Any]
    if table.rules is not None:
        data = {symbol: list(rules) for symbol, rules in table.rules.items()}
    else:
        headers = _headers(table)
        keys = headers if len(headers) > 1 else ["text"]
        rows = [
            {"roll": int(roll) if (roll := label(row.spans)).isdigit() else roll}
            | {key: literal(cell) for key, cell in zip(keys, row.cells, strict=False)}
            for row in table.rows
        ]
        data = {"title": table.title, "dice": str(table.dice), "rows": rows}
    dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
    flow = None if table.rules is None else False
    return str(
        yaml.dump(
            data, None, dumper, sort_keys=False, allow_unicode=True, width=10**6, default_flow_style=flow
        )
    )


def _markdown(table: Table) -> str:
    def cell(text: str) -> str:
        escaped = MARKDOWN_SPECIAL.sub(lambda m: m[0].replace("|", "\\|") if m["kept"] else f"\\{m[0]}", text)
        return escaped.replace("\n", "<br>")

    headers = _headers(table)
    if len(headers) == 1 and not table.columns:
        headers = ["Result"]
    lines = [
        [f"dice: {table.dice}", *map(cell, headers)],
        ["---"] * (len(headers) + 1),
        *(
            [label(row.spans), *map(cell, row.cells), *[""] * (len(headers) - len(row.cells))]
            for row in table.rows
        ),
    ]
    anchor = table.anchor or re.sub(r"[^a-z0-9]+", "-", table.title.lower()).strip("-") or "table"
    grid = "".join(f"| {' | '.join(line)} |\n" for line in lines)
    return f"## {cell(table.title)}\n\n{grid}^{anchor}\n"


def _foundry(table: Table) -> str:
    first, last = table.dice.outcomes[0], table.dice.outcomes[-1]
    spans = [(row, span) for row in table.rows for span in row.spans]
    results = [
        {
            "_id": sha256(f"{table.title}/{number}".encode()).hexdigest()[:16],
            "type": "text",
            "text": html.escape(table.text(row.cells), quote=False).replace("\n", "<br>"),
            "range": [min(first, high) if low == -OPEN else low, max(last, low) if high == OPEN else high],
            "weight": len(table.values((low, high))) or 1,
            "drawn": False,
        }
        for number, (row, (low, high)) in enumerate(spans)
    ]
    document = {
        "name": table.title,
        "formula": table.dice.formula,
        "replacement": True,
        "displayRoll": True,
        "results": results,
        "_stats": {"coreVersion": FOUNDRY_VERSION},
    }
    return json.dumps(document, indent=2, ensure_ascii=False) + "\n"


WRITERS: dict[str, Callable[[Table], str]] = {"yaml": _yaml, "md": _markdown, "foundry": _foundry}
