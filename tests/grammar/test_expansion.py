import pytest
import tracery
from tracery.modifiers import base_english

from generator.errors import ColdOpenError
from generator.grammar.expansion import Expansion
from generator.text import Text


def expand(origin, facts=None, **rules):
    rules = {symbol: [rule] for symbol, rule in {"origin": origin, **rules}.items()}
    return Text(*Expansion(rules, lambda _, choices: choices[0], facts).expand("#origin#"))


@pytest.mark.parametrize(
    "origin",
    [
        "#beast# and #pair#",
        "#beast.a.capitalize# met #beast.s#",
        "#pair.capitalizeAll# #pair.firstS# #verb.ed#",
        "#beast.uppercase.lowercase# #pair.replace(owl,eel)#",
        "[hero:#beast#]#hero# and #hero#",
        "[beast:fox]#beast#[beast:POP] #beast#",
        "[beast:fox][beast:eel]#beast#[beast:POP] #beast#",
        "#[#cast#]story#",
        "[#cast#]#story#",
        "number \\#3",
    ],
)
def test_agrees_with_tracery(origin):
    rules = {
        "beast": "owl",
        "pair": "#beast# nest",
        "verb": "carry",
        "cast": "[hero:Oda]",
        "story": "#hero# ran",
    }
    theirs = tracery.Grammar({"origin": origin, **rules})
    theirs.add_modifiers(base_english)
    assert expand(origin, **rules) == theirs.flatten("#origin#")


def test_an_action_inside_a_tag_ends_with_the_tag():
    assert expand("#[foe:ogre]cry#, then #foe#", cry="#foe#!", foe="rat") == "ogre!, then rat"


def test_a_pushed_value_keeps_its_colons_and_commas():
    assert expand("[x:#y#]#x#", y="a: b, c") == "a: b, c"


def test_an_action_may_hold_another():
    assert expand("[x:[y:a,b]#y#!]#x#") == "a!"


def test_a_fact_is_never_parsed():
    assert expand("#name#", {"name": "A door [locked] #3#"}) == "A door [locked] #3#"


@pytest.mark.parametrize(
    ("origin", "rules", "message"),
    [
        ("#Höhle#", {}, "Höhle"),
        ("#a.plural#", {"a": "x"}, "modifier 'plural'"),
        ("#a", {"a": "x"}, "plain #"),
        ("#origin#", {}, "'origin' goes past the limit"),
        ("[x:#origin#]", {}, "past the limit"),
        ("#a#" * 30, {"a": "#b#" * 30, "b": "#c#" * 30, "c": ""}, "10,000 draws"),
        ("#a#" * 200, {"a": "x" * 10_000}, "1 MB"),
        ("#a" + ".replace(x,xxxxxxxxxx)" * 9 + "#", {"a": "x"}, "1 MB"),
    ],
    ids=range(8),
)
def test_refuses_with_the_cause(origin, rules, message):
    with pytest.raises(ColdOpenError, match=message):
        expand(origin, **rules)
