"""File names that are safe on every system, whatever a title holds."""

import re
import unicodedata

MOST_LETTERS = 48
RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


def slug(title: str, fallback: str = "episode") -> str:
    """Lower-case ASCII words with hyphens between."""
    plain = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode().lower().replace("'", "")
    name = "-".join(re.findall(r"[a-z0-9]+", plain))[:MOST_LETTERS].strip("-") or fallback
    return f"{name}-{fallback}" if RESERVED_ON_WINDOWS.fullmatch(name) else name
