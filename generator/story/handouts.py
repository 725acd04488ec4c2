"""A plot's documents, as pages for the players."""

from itertools import groupby

from generator.episode import Block, Handout, Note
from generator.grammar.voice import Voice
from generator.library.plots import Paper
from generator.library.words import in_setting
from generator.text import BLANK, Text, joined


def write_handout(key: str, paper: Paper, voice: Voice) -> Handout:
    lines = [in_setting(line, voice.setting) for line in paper.body]
    blocks: list[Block] = []
    for mark, group in groupby(lines, key=lambda line: line[:2] if line[:2] in ("| ", "- ") else ""):
        if mark == "| ":
            rows = [[voice.say(cell.strip()) for cell in line.strip("|").split("|")] for line in group]
            width = max(map(len, rows))
            blocks.append(Block("table", rows=tuple((*row, *[BLANK] * (width - len(row))) for row in rows)))
        elif mark == "- ":
            blocks.append(Block("list", items=tuple(Note(BLANK, voice.say(line[2:])) for line in group)))
        else:
            blocks += [Block("paragraph", voice.say(line)) for line in group]
    heading, signed = voice.say(paper.heading), voice.say(paper.signed)
    text = joined([heading, *map(_plain, blocks), signed], "\n\n")
    return Handout(key, voice.say(paper.title), paper.kind, text, heading, tuple(blocks), signed)


def _plain(block: Block) -> Text:
    rows = [joined(row, " · ") for row in block.rows]
    return joined([block.text, *(item.text for item in block.items), *rows], "\n")
