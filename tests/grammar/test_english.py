import pytest

from generator.grammar.english import MODIFIERS, article, capitalize, past, plural, possessive, singular_verb


@pytest.mark.parametrize(
    "phrase",
    [
        *("an heir", "an hour", "an owl", "an 8", "an 11", "an 18,000", "an X-ray", "an MRI", "an 'old' map"),
        *("a used map", "a European", "a unit", "a one-off", "a UFO", "a 110", "a hat", "a NATO code"),
        *("an unidentified ship", "an uninvited guest", "an onerous task", "an urn", "an usher"),
        *("an unanswered call", "a unanimous vote", "an ULTIMATUM", "a U-turn"),
    ],
)
def test_the_article_follows_the_sound(phrase):
    assert article(phrase.split(" ", 1)[1]) == phrase


@pytest.mark.parametrize(
    ("one", "many"),
    [
        ("thief", "thieves"),
        ("Wolf", "Wolves"),
        ("box", "boxes"),
        ("colony", "colonies"),
        ("day", "days"),
        ("human", "humans"),
        ("watchman", "watchmen"),
        ("photon torpedo", "photon torpedoes"),
        ("Bird of Prey", "Birds of Prey"),
        ("she-wolf", "she-wolves"),
        ("monarch", "monarchs"),
        ("Korg", "Korg"),
        ("Mark 2", "Mark 2s"),
    ],
)
def test_plurals(one, many):
    assert plural(one) == many


def test_verbs():
    assert [singular_verb(verb) for verb in ("are", "try", "watch", "say")] == [
        "is",
        "tries",
        "watches",
        "says",
    ]
    verbs = ("go home", "carry", "save", "play", "scan", "open")
    assert [past(verb) for verb in verbs] == ["went home", "carried", "saved", "played", "scanned", "opened"]


def test_possessives_and_capitals():
    assert (possessive("Oda"), possessive("guards")) == ("Oda's", "guards'")
    assert capitalize("'halt'") == "'Halt'"
    assert MODIFIERS["capitalizeAll"]("the king's men") == "The King's Men"


@pytest.mark.parametrize("name", MODIFIERS)
def test_no_modifier_invents_a_word_from_empty_text(name):
    assert MODIFIERS[name]("").strip('",') == ""
