"""Rolling on a table, and finishing the row: its tags, its inline dice and the tables that it calls."""

import re
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import NamedTuple

from generator.chance.dice import NotDice, parse_dice
from generator.errors import ColdOpenError
from generator.grammar.expansion import MOST_CHARACTERS, MOST_DRAWS, Expansion
from generator.library.table import TAG, Row, Table, as_rule, label
from generator.text import Text

# Foundry's [[1d4]] and [[/r 1d4]]; Dice Roller's `dice: 1d4` and `dice: [[Note#^block]]`.
INLINE = re.compile(
    r"`dice: ?\[\[[^\[\]^]{0,200}\^(?P<anchor>[\w-]{1,100})\]\]`"
    r"|`dice: ?(?P<roller>[^`]{1,100})`"
    r"|\[\[(?:/\w{1,12} )?(?P<foundry>[^\[\]#]{1,100})(?:#[^\[\]]{0,100})?\]\]"
)
MOST_TABLES_DEEP = 50

Rules = Mapping[str, Sequence[str]]


class Result(NamedTuple):
    value: int
    text: str
    columns: dict[str, str]  # the cells by header, where the row has several


class Roller:
    """`tables` are those of one file. `words` gives the lexicon, and is called only if a row has a tag.

    With `strict` off, a tag that only an episode can fill, such as a role, stays as written.
    """

    def __init__(
        self,
        chance: Random,
        tables: Sequence[Table] = (),
        words: Callable[[], Rules] = dict,
        strict: bool = True,
    ) -> None:
        self.chance = chance
        self.anchors = {table.anchor: table for table in tables}
        self.words = words
        self.strict = strict
        self.draws = 0
        self.characters = 0

    def roll(self, table: Table) -> Result:
        self.draws = self.characters = 0
        return self._result(table, table.roll(self.chance), depth=1)

    def look_up(self, table: Table, value: int) -> Result:
        """For a GM who rolled real dice: the row's own dice are left for them to roll too."""
        if not table.look_up(value):
            covered = label([(table.spans[0][0], max(high for _, high, _ in table.spans))])
            raise ColdOpenError(
                f"{table.where()}: no row has {value}. The rows run {covered}, on {table.dice}."
            )
        return self._result(table, value, depth=0)

    def _result(self, table: Table, value: int, depth: int) -> Result:
        rows = [[self._cell(table, row, cell, depth) for cell in row.cells] for row in table.look_up(value)]
        named = table.named(rows[0]) if len(rows) == 1 and len(table.columns) > 1 else []
        columns = {header or str(number): cell for number, (header, cell) in enumerate(named, 1)}
        return Result(value, "; ".join(map(table.text, rows)), columns)

    def _cell(self, table: Table, row: Row, cell: str, depth: int) -> str:
        try:
            if table.rules is not None and not (table.tagged and "origin" not in table.rules):
                return self._expand(table.rules, cell, prose=False)
            if table.tagged and ("\\" in cell or TAG.search(cell)):
                rules = {**self.words(), **(table.rules or {})}
                cell = self._expand(rules, as_rule(cell), prose=True)
        except ColdOpenError as error:
            raise ColdOpenError(f"{table.where(row)}: {error}") from error
        if depth > MOST_TABLES_DEEP:
            raise ColdOpenError(
                f"{table.where(row)}: this row calls its own table for ever. Add one that doesn't."
            )
        return INLINE.sub(lambda match: self._inline(table, row, match, depth), cell) if depth else cell

    def _expand(self, rules: Rules, rule: str, prose: bool) -> str:
        def known(text: str) -> str:
            def keep(tag: re.Match[str]) -> str:
                return tag[0] if tag[1][0].lower() + tag[1][1:] in rules else tag[0].replace("#", "\\#")

            return text if self.strict else TAG.sub(keep, text)

        expansion = Expansion(rules, lambda _, choices: known(self.chance.choice(choices)), prose=prose)
        return str(Text(*expansion.expand(known(rule))))

    def _inline(self, table: Table, row: Row, match: re.Match[str], depth: int) -> str:
        text = match[0]
        if match["anchor"] is None:
            try:
                dice = parse_dice(match["roller"] or match["foundry"], digits=not match["foundry"])
            except NotDice:
                return text
            except ColdOpenError as error:
                raise ColdOpenError(f"{table.where(row)}: {error}") from error
            self.draws += sum(term.number for term in dice.terms)
            text = str(dice.roll(self.chance))
        elif called := self.anchors.get(match["anchor"]):
            self.draws += 1
            text = self._result(called, called.roll(self.chance), depth + 1).text
        self.characters += len(text)
        if self.draws > MOST_DRAWS or self.characters > MOST_CHARACTERS:
            raise ColdOpenError(f"{table.where(row)}: this row goes past the limit of 10,000 draws or 1 MB.")
        return text
