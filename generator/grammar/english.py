"""Articles, plurals, possessives, capitals and verbs that agree."""

import re
from collections.abc import Callable
from functools import cache

from generator.library.shelf import built_in
from generator.library.source import Model

FIRST_LETTER = re.compile(r"[^\W_]")
LAST_WORD = re.compile(r"(?<![\w-])[^\W_][\w'-]{0,80}(?= of | *$)")
# Said letter by letter, these begin with a vowel: an S-bend, an MRI.
VOWEL_INITIALS = re.compile(r"[AEFHILMNORSX](?:[B-DF-HJ-NP-TV-XZ][A-Z]{0,2})?\b")
VOWEL_NUMBERS = re.compile(r"8|1[18](?:,?\d{3})*\b")


class Pronouns(Model):
    they: str
    them: str
    their: str
    theirs: str
    themself: str
    plural: bool = False


class Irregulars(Model):
    pronouns: dict[str, Pronouns]
    verbs: dict[str, str]
    takes_an: tuple[str, ...]
    takes_a: tuple[str, ...]
    plurals: dict[str, str]
    endings: dict[str, str]
    pasts: dict[str, str]


@cache
def irregulars() -> Irregulars:
    return built_in().document("english", Irregulars)


def article(text: str) -> str:
    """'an heir', 'a used map', 'an 8'."""
    start = FIRST_LETTER.search(text)
    if start is None:
        return text
    word = text[start.start() :]
    lower = word.lower()
    if lower.startswith(irregulars().takes_an) or VOWEL_INITIALS.match(word) or VOWEL_NUMBERS.match(word):
        return f"an {text}"
    said_you = f"{lower} ".startswith(irregulars().takes_a) or re.match(r"U[A-Z]{0,3}\b", word)
    return f"an {text}" if lower[0] in "aeiouàáäéèíóöúü" and not said_you else f"a {text}"


def _add_s(word: str) -> str:
    if word.endswith(("s", "x", "z", "ch", "sh")):
        return f"{word}es"
    return f"{word[:-1]}ies" if re.search(r"[^aeiou]y$", word) else f"{word}s"


def plural(text: str) -> str:
    """Pluralises the head noun: 'thieves', 'Birds of Prey'."""

    def one_word(match: re.Match[str]) -> str:
        word, known = match[0], irregulars().plurals
        if word in known:
            return known[word]
        if word.lower() in known:
            return capitalize(known[word.lower()])
        before, hyphen, last = word.rpartition("-")
        if last in known:
            return before + hyphen + known[last]
        for ending, many in irregulars().endings.items():
            if word.endswith(ending):
                return word.removesuffix(ending) + many
        return _add_s(word)

    return LAST_WORD.sub(one_word, text, count=1)


def singular_verb(verb: str) -> str:
    """The form that follows 'she', given the form that follows 'they'."""
    return irregulars().verbs.get(verb) or (verb if verb.endswith("n't") else _add_s(verb))


def past(text: str) -> str:
    """Puts the first word in the past tense."""
    verb, space, rest = text.partition(" ")
    regular = re.sub(r"(?<=[^aeiou])y$", "i", verb).removesuffix("e") + "ed" if verb else ""
    if re.fullmatch(r"[^aeiou]+[aeiou][bdgmnprt]", verb):
        regular = f"{verb}{verb[-1]}ed"
    return irregulars().pasts.get(verb, regular) + space + rest


def possessive(text: str) -> str:
    return f"{text}'" if text.endswith("s") else f"{text}'s" if text else text


def capitalize(text: str) -> str:
    """Raises the first letter, even behind a quotation mark, and leaves the rest."""
    return FIRST_LETTER.sub(lambda letter: letter[0].upper(), text, count=1)


def capitalize_all(text: str) -> str:
    return " ".join(map(capitalize, text.split(" ")))


def first_s(text: str) -> str:
    first, space, rest = text.partition(" ")
    return plural(first) + space + rest


MODIFIERS: dict[str, Callable[[str], str]] = {
    "a": article,
    "s": plural,
    "firstS": first_s,
    "ed": past,
    "possessive": possessive,
    "capitalize": capitalize,
    "capitalizeAll": capitalize_all,
    "uppercase": str.upper,
    "lowercase": str.lower,
    "inQuotes": lambda text: f'"{text}"',
    "comma": lambda text: text if text.endswith((",", ".", "?", "!")) else f"{text},",
}
