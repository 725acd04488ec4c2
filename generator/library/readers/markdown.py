"""Markdown and plain text: pipe tables, and the lists between them, each under its heading."""

import html
import re
from collections.abc import Callable, Iterator

from generator.library.readers.draft import Draft
from generator.library.readers.grid import Line, read_grid
from generator.library.readers.pasted import Typed, read_lines

RULE = re.compile(r"(?=.*\|)(?=.*-)[-+|:–— \t]+")
HEADING = re.compile(r"#{1,6}[ \t]+(.*)")
UNDERLINE = re.compile(r"={3,}|-{3,}")
BREAK = re.compile(r"(?:[-*_=] ?){3,}|```.*|~~~.*")
ANCHOR = re.compile(r"\^([\w-]+)")
FRONT_MATTER = re.compile(r"\A---\n[\w-]+:.*?\n---$", re.DOTALL | re.MULTILINE)
COMMENT = re.compile(r"<!--(?:(?!<!--).){0,2000}?-->|%%.{0,2000}?%%", re.DOTALL)
QUOTE_MARKS = re.compile(r"(?:> ?)+(?![=\d])|(?:> )+")
# A pipe inside a wikilink, code or braces belongs to the cell.
CELL_PIECE = re.compile(r"\\.|\[\[[^\[\]]{0,200}\]\]|`[^`|]{0,100}\|[^` |][^`|]{0,100}`|\{[^{}]{0,200}\}|\|")
MARKUP = re.compile(
    r"\\(?P<escaped>[!-/:-@\[-`{-~])"
    r"|(?P<kept>`dice:[^`]{1,200}`|\[\[[^\[\]]{0,200}\]\])"
    r"|!?\[(?P<link>[^\[\]]{1,300})\]\([^()\s]{0,500}(?: \"[^\"]{0,200}\")?\)"
    r"|(?<![\w*])(?P<mark>\*{1,3}|_{1,3})(?P<stressed>[^\s*_](?:[^*_]{0,500}[^\s*_\\])?)(?P=mark)(?![\w*])"
    r"|(?P<br><br ?/?>)|(?P<entity>&#?\w{2,8};)"
)


def read_markdown(name: str, text: str) -> list[Draft]:
    for hidden in (FRONT_MATTER, COMMENT):
        text = hidden.sub(lambda match: "\n" * match[0].count("\n"), text)
    return _read(name, text, unmark)


def read_plain(name: str, text: str) -> list[Draft]:
    """Text pasted from elsewhere may have Markdown's shapes, but its words stay as typed."""
    return _read(name, text, str)


def has_pipe_table(text: str) -> bool:
    return any(RULE.fullmatch(line) for line in text[:100_000].split("\n"))


def unmark(text: str) -> str:
    """Without emphasis, link targets and escapes. Wikilinks and Dice Roller's inline rolls stay."""

    def plain(match: re.Match[str]) -> str:
        if inner := match["link"] or match["stressed"]:
            return unmark(inner)
        if match["kept"]:
            return match["kept"].replace("\\|", "|")
        return match["escaped"] or ("\n" if match["br"] else html.unescape(match["entity"]))

    return MARKUP.sub(plain, text)


def _read(name: str, text: str, clean: Callable[[str], str]) -> list[Draft]:
    found: list[Draft] = []
    prose: list[Draft] = []
    heading, above = "", list[str]()
    for kind, lines in _blocks(text):
        if kind == "anchor":
            for draft in (found or prose)[-1:]:
                draft.anchor = lines[0][1]
            continue
        if kind == "table":
            grid = [Line(number, [unmark(cell).strip() for cell in _cells(line)]) for number, line in lines]
            drafts = read_grid(name, grid, " | ", headed=True)
        elif kind == "text":
            drafts = read_lines(name, [(number, clean(line)) for number, line in lines], bool(heading))
        else:
            heading, drafts = clean(lines[0][1]), []
        for draft in drafts:
            draft.context[:0] = [heading, *above[-2:]]
            draft.title = heading if heading and draft is drafts[0] else draft.title or heading
            (prose if draft.loose else found).append(draft)
        if all(draft.loose for draft in drafts):
            above += [line for _, line in lines[-4:] if line]
        else:
            heading, above = "", []
    # Bare lines are a list where there is nothing better, and otherwise the prose round the tables.
    return found or prose


def _blocks(text: str) -> Iterator[tuple[str, list[Typed]]]:
    raw = [line.rstrip() for line in text.split("\n")]
    lines = [line[marks.end() :] if (marks := QUOTE_MARKS.match(line)) else line for line in raw]
    kind, block = "text", list[Typed]()
    for index, line in enumerate(lines):
        bare, after = line.strip(), lines[index + 1].strip() if index + 1 < len(lines) else ""
        if "|" in bare and RULE.fullmatch(bare):
            continue
        piped = "|" in bare and (kind == "table" or bare[0] == "|" == bare[-1] or RULE.fullmatch(after))
        if heading := HEADING.fullmatch(bare):
            now, line = "heading", heading[1].rstrip("# ")
        elif anchor := ANCHOR.fullmatch(bare):
            now, line = "anchor", anchor[1]
        elif bare and not piped and UNDERLINE.fullmatch(after) and not (block and block[-1][1]):
            now = "heading"
        elif kind == "table" and not bare and after.startswith("|") and not _starts_table(lines, index + 1):
            continue
        else:
            now, line = ("table" if piped else "text"), "" if BREAK.fullmatch(bare) else line
        if block and (now != kind or now in ("heading", "anchor")):
            yield kind, block
            block = []
        kind = now
        block.append((index + 1, line))
    if block:
        yield kind, block


def _starts_table(lines: list[str], index: int) -> bool:
    return any(RULE.fullmatch(line) for line in lines[index + 1 : index + 2])


def _cells(line: str) -> list[str]:
    line = line.strip()
    cuts = [piece.start() for piece in CELL_PIECE.finditer(line) if piece[0] == "|"]
    cells = [line[start + 1 : end] for start, end in zip([-1, *cuts], [*cuts, len(line)], strict=True)]
    return cells[1:] if line.startswith("|") else cells
