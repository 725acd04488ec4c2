"""Tables in the formats that GMs already have. A reader turns one format's text into drafts."""

import re
from collections.abc import Callable
from pathlib import Path

from generator.errors import ColdOpenError
from generator.library.readers.draft import Draft, finish, over_the_row_limit
from generator.library.readers.grid import SPARE_ROWS
from generator.library.readers.markdown import read_markdown, read_plain
from generator.library.readers.spreadsheet import read_spreadsheet, read_text_file
from generator.library.readers.structured import read_json, read_yaml
from generator.library.source import MOST_ROWS, read_text
from generator.library.table import Table

READERS: dict[str, Callable[[str, str], list[Draft]]] = {
    ".yaml": read_yaml,
    ".yml": read_yaml,
    ".json": read_json,
    ".db": read_json,
    ".md": read_markdown,
    ".markdown": read_markdown,
    ".csv": read_spreadsheet,
    ".tsv": read_spreadsheet,
    ".tab": read_spreadsheet,
}
SAVE_AS = dict.fromkeys((".xlsx", ".xls", ".ods", ".numbers"), "CSV") | dict.fromkeys(
    (".pdf", ".docx", ".doc", ".odt", ".rtf", ".html", ".htm"), "plain text"
)
# A row may take a few lines, so the count of lines alone only settles the plainest cases.
MOST_LINES = 3 * MOST_ROWS
ROW_LIKE = re.compile(r"^(?:\|(?! ?:?-)|[-*] |\d)", re.MULTILINE)
INVISIBLE = re.compile(r"[\ufeff\u200b\u00ad\x1a]|\x1b(?:\[[\d;]{0,20}m)?")
JSON_START = re.compile(r'\s*(?:\{\s*"|\[\s*["{])')


def read_tables(path: Path) -> list[Table]:
    """Every table in a file, in order: always at least one."""
    if kind := SAVE_AS.get(path.suffix.lower()):
        raise ColdOpenError(f"{path}: {path.suffix} files can't be read. Save or paste the table as {kind}.")
    return parse_tables(str(path), read_text(path))


def parse_tables(name: str, text: str) -> list[Table]:
    """The same for text with plain line ends. The format follows from the name's ending, else the text."""
    text = INVISIBLE.sub("", text).replace("\xa0", " ").replace("\f", "")
    if "\0" in text:
        raise ColdOpenError(f"{name} is not a text file. Save the table as CSV or plain text, in UTF-8.")
    reader = READERS.get(Path(name).suffix.lower()) or (read_json if JSON_START.match(text) else _read_other)
    if reader not in (read_json, read_yaml):
        text = text.rstrip("\n")
        if text.count("\n") > MOST_LINES or ROW_LIKE.subn("", text)[1] > MOST_ROWS + SPARE_ROWS:
            raise over_the_row_limit(name)
    tables = finish(name, reader(name, text))
    if not tables:
        raise ColdOpenError(f"{name} has no table in it. Write one row on each line, such as '1-3 A hall'.")
    return tables


def _read_other(name: str, text: str) -> list[Draft]:
    return read_text_file(name, text) or read_plain(name, text)
