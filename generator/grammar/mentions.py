"""The ways to refer to an entity: by name, by pronoun, or by a verb that agrees with its pronoun."""

from generator.errors import unknown
from generator.grammar.english import MODIFIERS, capitalize, irregulars, singular_verb
from generator.text import Entity, Ref, Text

NAMES = ("short", "name", "formal", "full")
PRONOUNS = ("they", "them", "their", "theirs", "themself")
# `they(want)` is "she wants" or "they want"; `verb(want)` is the verb alone.
BASES = (*NAMES, *PRONOUNS, "verb")
# Opens a sentence: a capital, unless it would change a name that is spelled without one.
SENTENCE = "sentence"


def refer(entity: Entity, form: tuple[str, ...]) -> Ref:
    base, _, verb = form[0].removesuffix(")").partition("(")
    if base in NAMES:
        name = entity.short if base in ("short", "formal") else entity.name
        titled = entity.title and base in ("formal", "full")
        words = f"{entity.title} {name}" if titled else entity.name if base == "formal" else name
    else:
        pronouns = irregulars().pronouns[entity.pronouns]
        agreeing = verb if pronouns.plural or not verb else singular_verb(verb)
        words = agreeing if base == "verb" else f"{getattr(pronouns, base)} {agreeing}".rstrip()
    for modifier in form[1:]:
        if modifier != SENTENCE:
            words = MODIFIERS[modifier](words)
        elif base not in NAMES or entity.kind == "scene" or words.startswith(("the ", "a ", "an ")):
            words = capitalize(words)
    return Ref(entity.id, form, words)


def mention(entity: Entity, base: str = "short") -> Text:
    return Text(refer(entity, (base,)))


def pronouns_for(typed: str) -> str:
    """'she', 'She/Her' and 'she/her/hers' are all 'she/her'."""
    known = {key.split("/")[0]: key for key in irregulars().pronouns}
    first = typed.lower().split("/")[0].strip()
    if first not in known:
        raise unknown("set of pronouns", typed, known.values())
    return known[first]
