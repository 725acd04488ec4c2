"""Tracery's syntax, parsed by Tracery once for each rule."""

import re
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import tracery

from generator.errors import ColdOpenError
from generator.grammar.mentions import SENTENCE

# Tracery's parser loses text round a second backslash, so escapes are hidden from it in these.
HIDDEN = 0xF0000
ESCAPE = re.compile(r"\\([\x00-\xff])")
UNHIDE = {HIDDEN + code: code for code in range(256)}
ARTICLE_BEFORE = re.compile(r"(?:^|(?<=[\s“\"(]))(a|an|A|An) $")
SENTENCE_ENDS = re.compile(r"(?:[.?!]|\.[”\"]) [“\"]?$")


class Action(NamedTuple):
    """`[target:rule,rule]`, `[target:POP]`, or `[#rule#]` with no target."""

    target: str
    rules: tuple[str, ...]


class Tag(NamedTuple):
    symbol: str
    modifiers: tuple[str, ...]
    actions: tuple[Action, ...]


Part = str | Tag | Action


@lru_cache(maxsize=50_000)
def parse(rule: str, prose: bool = False) -> tuple[Part, ...]:
    """A rule's parts.

    In `prose`, square brackets are text, 'a #tag#' takes the right article, and a tag that opens a
    sentence takes a capital.
    """
    if "#" not in rule and "\\" not in rule and (prose or "[" not in rule):
        return (rule,)
    hidden = ESCAPE.sub(lambda match: chr(HIDDEN + ord(match[1])), rule)
    if prose:
        hidden = hidden.replace("[", chr(HIDDEN + ord("["))).replace("]", chr(HIDDEN + ord("]")))
    sections, errors = tracery.parse(hidden)
    if errors:
        fault = errors[0].split(": ")[-1]
        mark = fault[-1] if fault[-1] in "[]" else "#"
        has = fault if mark != "#" else f"an {fault}"
        raise ColdOpenError(f"'{rule[:80]}' has {has}. Write \\{mark} for a plain {mark}.")
    parts: list[Part] = []
    for section in sections:
        if section["type"] == 0:
            parts.append(section["raw"].translate(UNHIDE))
        elif section["type"] == 2:
            parts.append(_action(section["raw"]))
        elif prose and parts and isinstance(parts[-1], str):
            parts[-1:] = _fit(parts[-1], _tag(section["raw"]))
        else:
            parts.append(_tag(section["raw"]))
    return tuple(parts)


@lru_cache(maxsize=10_000)
def _tag(raw: str) -> Tag:
    sections, _ = tracery.parse(raw)
    symbol, *modifiers = "".join(section["raw"] for section in sections if section["type"] == 0).split(".")
    actions = tuple(_action(section["raw"]) for section in sections if section["type"] == 2)
    return Tag(symbol, tuple(modifiers), actions)


def _action(raw: str) -> Action:
    target, colon, rules = raw.partition(":")
    if not colon or "#" in target:
        return Action("", (raw,))
    return Action(target, _choices(rules))


def _choices(rules: str) -> tuple[str, ...]:
    """Split at the commas that are not inside a tag or another action."""
    cuts, depth, in_tag = [-1], 0, False
    for mark in re.finditer(r"[\[\]#,]", rules):
        depth += (mark[0] == "[") - (mark[0] == "]")
        in_tag ^= mark[0] == "#" and not depth
        if mark[0] == "," and not depth and not in_tag:
            cuts.append(mark.start())
    return tuple(rules[start + 1 : end] for start, end in pairwise([*cuts, len(rules)]))


def _fit(before: str, tag: Tag) -> tuple[str, Tag]:
    if article := ARTICLE_BEFORE.search(before):
        added = ("a", "capitalize") if article[1][0] == "A" else ("a",)
        return before[: article.start()], tag._replace(modifiers=tag.modifiers + added)
    if SENTENCE_ENDS.search(before):
        return before, tag._replace(modifiers=(*tag.modifiers, SENTENCE))
    return before, tag
