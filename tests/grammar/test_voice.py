import pytest

from generator.chance.chooser import Chooser
from generator.errors import ColdOpenError
from generator.grammar.mentions import pronouns_for
from generator.grammar.voice import Voice
from generator.text import Entity

RULES = {"beast": ["owl"], "mood": ["calm", "cross", "sly", "glum"]}


def boss(pronouns="she/her"):
    return Entity("boss", "person", "Odile Varga", "Varga", "Admiral", pronouns)


@pytest.mark.parametrize(
    ("pronouns", "said"),
    [
        ("she/her", "She is late and tries to hide her part herself."),
        ("he/him", "He is late and tries to hide his part himself."),
        ("they/them", "They are late and try to hide their part themself."),
    ],
)
def test_verbs_agree_with_pronouns(pronouns, said):
    rule = "#boss.they(are)# late and #boss.verb(try)# to hide #boss.their# part #boss.themself#."
    assert Voice(RULES, Chooser("1")).say(rule, boss=boss(pronouns)) == said


def test_names_keep_their_references():
    said = Voice(RULES, Chooser("1")).say("#boss.full#, #boss.formal#, #boss.possessive#", boss=boss())
    assert said == "Admiral Odile Varga, Admiral Varga, Varga's"
    assert [ref.id for ref in said.refs] == ["boss"] * 3


def test_prose_mends_articles_and_capitals_and_keeps_brackets():
    voice = Voice(RULES, Chooser("1"))
    assert voice.say("#beast.s# hoot. A #beast# [sic] sees a #beast#. #beast# time!") == (
        "Owls hoot. An owl [sic] sees an owl. Owl time!"
    )
    assert voice.phrase("#beast#") == "owl"


@pytest.mark.parametrize("seed", "abcde")
def test_no_line_repeats_until_all_are_said(seed):
    voice = Voice(RULES, Chooser(seed))
    said = [voice.at(f"scene {n}").phrase("#mood#") for n in range(8)]
    assert sorted(said[:4]) == sorted(said[4:]) == sorted(RULES["mood"])


def test_an_unknown_symbol_names_the_file_and_the_nearest():
    with pytest.raises(ColdOpenError, match=r"mine.yaml.*Did you mean 'beast'"):
        Voice(RULES, Chooser("1")).reading("mine.yaml").say("#baest#")


def test_pronouns_are_read_as_people_type_them():
    assert {pronouns_for(typed) for typed in ("she", "She/Her", "she / her / hers")} == {"she/her"}
