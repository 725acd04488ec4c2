"""Plain text made safe to stand in Markdown."""

import re

# Entities work wherever a backslash might not, such as after a URL or inside a wiki link.
ENTITIES = {"<": "&lt;", ">": "&gt;", "&": "&amp;", "\n": " ", "\r": " "}
MARKUP = re.compile(r"[\\`*_\[\]|#~$<>\n\r]|&(?=#?\w+;)|(?<=%)%|(?<==)=|:(?=//)|^[-+=](?=[\s=-])")
NUMBERED = re.compile(r"^(\d+)([.)])(?=\s)")


def escape(text: str) -> str:
    escaped = MARKUP.sub(lambda mark: ENTITIES.get(mark[0], f"\\{mark[0]}"), text)
    return NUMBERED.sub(r"\1\\\2", escaped) if escaped[:1].isdigit() else escaped


def mermaid_label(text: str) -> str:
    """Mermaid reads `#60;` as a character, and nothing else in a label as safely."""
    return re.sub(r"[^\w ,.'’?!-]|_", lambda mark: f"#{ord(mark[0])};", text)
