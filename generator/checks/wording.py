"""Checks on each text of a table: its tags expand, its verbs agree, and it suits every setting."""

import re
from collections.abc import Collection, Iterator, Mapping
from typing import Any

from generator.chance.chooser import Chooser
from generator.checks.findings import Finding, Standards, standards
from generator.errors import ColdOpenError, unknown
from generator.grammar.expansion import Expansion, Fact
from generator.library.settings import load_setting
from generator.library.shelf import Library
from generator.library.source import Source
from generator.library.words import SETTINGS, TAG, Variants, in_setting, strings
from generator.text import Entity

AFTER_PRONOUN = re.compile(r"#(\w+)\.they#('\w+| (?:\w+ly |never |also |still |only |now )?[\w']+)")
BRACKETED = re.compile(r"\.(?:they|verb)\(([^)]*)\)")
SAFE_AFTER_PRONOUN = ("always", "sometimes", "as", "perhaps", "this", "its", "his")
# Keys that hold ids and terms, and no prose.
NOT_PROSE = {
    "id",
    "borrows",
    "idea",
    "premise",
    "content",
    "with",
    "names",
    "tags",
    "kin",
    "role",
    "at",
    "fates",
    "hook",
}


def stand_ins(symbols: Collection[str], scenes: Collection[str] = ()) -> dict[str, Fact]:
    facts: dict[str, Fact] = {key: Entity(key, "person", "Name", "Name") for key in (*symbols, "ship")}
    return facts | {"scene": {key: Entity(key, "scene", "scene 1", "scene 1") for key in scenes}}


def check_wording(
    library: Library, source: Source, data: Any, facts: Mapping[str, Fact], root: tuple[int | str, ...] = ()
) -> Iterator[Finding]:
    rules = standards(library)
    lexicon = load_setting(library, SETTINGS[0]).rules
    for symbol in facts:
        if symbol in lexicon:
            yield Finding(f"{source.name}: '{symbol}' is already a word in the lexicon. Choose another id.")
    for trail, text in strings(data, root):
        if "content" in trail and text not in library.mapping("content", str):
            fault = unknown("content tag", text, library.mapping("content", str))
            yield Finding(f"{source.where(trail)}: {fault}")
        elif not NOT_PROSE.intersection(map(str, trail[-2:])):
            for finding in _check_text(library, text, facts, rules, trail[-1] == "read"):
                yield Finding(f"{source.where(trail)}: {finding.text}", finding.fault)


def expansion_fault(
    rule: str, rules: Mapping[str, Any], facts: Mapping[str, Fact], prose: bool = True
) -> str:
    stream = Chooser("check").stream(rule)
    try:
        Expansion(rules, lambda _, choices: stream.choice(choices), facts, prose).expand(rule)
    except ColdOpenError as error:
        return str(error)
    return ""


def _check_text(
    library: Library, text: str, facts: Mapping[str, Fact], rules: Standards, read_aloud: bool
) -> Iterator[Finding]:
    for setting in SETTINGS if isinstance(text, Variants) else SETTINGS[:1]:
        if fault := expansion_fault(in_setting(text, setting), load_setting(library, setting).rules, facts):
            yield Finding(fault)
            return
    shared = in_setting(text, "any")
    for verb in BRACKETED.findall(text):
        if verb in ("is", "has", "was", "does") or (verb.endswith("ed") and not verb.endswith("eed")):
            yield Finding(f"in brackets, '{verb}' should be the present tense after 'they'.", fault=False)
    for role, after in AFTER_PRONOUN.findall(text):
        verb = after.split()[-1]
        present = verb.endswith("s") and not verb.endswith("ss") and verb not in SAFE_AFTER_PRONOUN
        if present or verb in rules.agreeing_verbs or verb in ("'re", "'ve"):
            yield Finding(f"'{verb}' won't agree with every pronoun. Write #{role}.they(VERB)#.", fault=False)
    for word in re.findall(r"(?<![\w-])[A-Za-z]+", TAG.sub("", shared)):
        if (symbol := rules.owned.get(word.lower().removesuffix("s"))) and word != "earth":
            yield Finding(f"'{word}' belongs to one setting. Write #{symbol}#.", fault=False)
    if step := re.search(r"\bstep [1-6](?!,?\d)", shared, re.IGNORECASE):
        yield Finding(f"'{step[0]}' varies with the game and length. Say what happens at it.", fault=False)
    least, most = rules.read_aloud_words
    if read_aloud and shared and not least <= len(shared.split()) <= most:
        yield Finding(
            f"read-aloud text has {len(shared.split())} words. Aim for {least} to {most}.", fault=False
        )
