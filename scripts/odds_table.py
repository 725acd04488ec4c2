"""Regenerate Star Wreck's odds table from the simulators: python scripts/odds_table.py

Run it after changing a foe, a weapon, the simulators or the tuner. It takes about a minute.
"""

import sys

from generator.library.shelf import TABLES, built_in
from generator.systems.wreck.book import open_book
from generator.systems.wreck.odds_table import HEADING, TABLE, table_rows


def main() -> None:
    book = open_book(built_in())
    rows: list[str] = []
    for foe in book.foes:
        print(foe.name, file=sys.stderr)
        rows += table_rows(book, foe)
    path = TABLES / f"{TABLE}.yaml"
    path.write_text(HEADING + "".join(rows), "utf-8", newline="\n")
    print(f"Wrote {len(rows)} rows to {path}")


if __name__ == "__main__":
    main()
