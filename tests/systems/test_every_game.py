import json
import re

import pytest

from generator import generate
from generator.chance.chooser import Chooser
from generator.library.shelf import built_in
from generator.systems import load_game, make_kit
from generator.systems.party_file import party_data
from generator.systems.protocol import Outcome

GAMES = ["wreck", "ops", "pirates", "pbta", "fate"]


def episode(seed, **options):
    return generate(seed=str(seed), plot="3-1/evil-admiral", **options)


@pytest.mark.parametrize("system", GAMES)
def test_a_brief_says_briefly_what_the_storys_words_mean(system):
    said = set()
    for seed in range(1, 9):
        (text,) = [n.text for n in episode(seed, system=system).glance if n.label == "Rulings"]
        assert all(word in text.lower() for word in ("clue", "hurt", "hard"))
        assert len(re.findall(r"\d", text)) >= 2
        assert len(text.split()) <= 32
        said.add(text)
    assert len(said) >= 6


def test_the_tests_that_lift_a_problem_are_never_key_tests():
    for seed in range(1, 13):
        opening = episode(seed, system="wreck", problem=7).scenes[0]
        assert opening.tests
        assert all(len(test.outcomes) == 2 for test in opening.tests)


def test_wreck_casts_mostly_have_mixed_classes_and_spell_out_a_power_once():
    mixed = 0
    for seed in range(1, 13):
        people = [b for b in episode(seed, system="wreck").stat_blocks if b.group == "People"]
        mixed += len({block.about.split()[-1] for block in people}) > 1
        powers = [n.text for block in people for n in block.notes if n.label == "Special power"]
        spelled = [text for text in powers if not text.startswith("As for")]
        assert len(spelled) == len(set(spelled))
    assert mixed >= 9


def crew_of(system):
    kit = make_kit(built_in(), system, Chooser("1"))
    return load_game(system).crew(kit, 3, False, {}), kit


@pytest.mark.parametrize(
    ("system", "wanted"),
    [("wreck", "Sparrow"), ("pbta", "Luna"), ("fate", "Nova"), ("ops", "Cutter")],
)
def test_a_crews_ship_may_be_chosen(run, system, wanted):
    ship = json.loads(run("crew", "--system", system, "--class", wanted.lower(), "--json").out)["ship"]
    assert any(wanted in str(value) for key, value in ship.items() if key != "name")


@pytest.mark.parametrize(
    ("system", "key"),
    [
        ("wreck", "weapons"),
        ("pbta", "moves"),
        ("fate", "stunts"),
        ("pirates", "followers"),
        ("ops", "skills"),
    ],
)
def test_a_list_left_blank_in_a_party_file_is_empty(reread, system, key):
    data = party_data(crew_of(system)[0])
    data["characters"][1][key] = ""
    assert getattr(reread(data).characters[1], key) in ((), {})


@pytest.mark.parametrize("system", GAMES)
def test_a_missing_name_is_refused_on_its_line(run, tmp_path, system):
    run("crew", "--system", system, "--seed", 1, "--save", "party.yaml")
    lines = (tmp_path / "party.yaml").read_text(encoding="utf-8").split("\n")
    at = lines.index("characters:") + 1
    lines[at : at + 2] = [f"- {lines[at + 1].strip()}"]
    (tmp_path / "party.yaml").write_text("\n".join(lines), encoding="utf-8")
    assert f"party.yaml:{at + 1}: 'name' is missing" in run("new", "--party", "party.yaml", code=2).err


@pytest.mark.parametrize("system", GAMES)
def test_the_dead_are_known_in_any_letter_case(system):
    def after(spell):
        crew, kit = crew_of(system)
        outcome = Outcome(3, False, True, True, 0, (spell(crew.characters[1].name),))
        return party_data(load_game(system).advance(crew, outcome, kit).party)

    assert after(str.upper) == after(str) != after(lambda name: "Nobody")


@pytest.mark.parametrize("system", ["wreck", "ops", "pirates"])
def test_foes_met_twice_are_drawn_once(system):
    made = generate("1", plot="12-2/alien-politics", system=system, problem=8)
    drawn = [key for key in made.choices["picks"] if re.fullmatch("encounters/.*/foe", key)]
    assert "finale" in [fight.scene for fight in made.encounters]
    assert len(drawn) == len(made.encounters) - 1


def test_a_crew_that_is_alone_fights_without_its_followers():
    made = generate("1", plot="10-3/halludeck", system="pirates", length="long", problem=8)
    assert made.encounters
    assert all("without followers" in fight.text for fight in made.encounters)


@pytest.mark.parametrize("system", GAMES)
def test_any_other_ship_has_numbers(system):
    (block,) = [block for block in episode(1, system=system).stat_blocks if block.name == "Any other ship"]
    assert block.stats


def test_spotlights_follow_the_sheets():
    shown, usual = [], []
    for seed in range(10):
        made = episode(seed, system="pbta")
        tests = [test for scene in made.scenes[1:] for test in scene.tests]
        stat = {test.action: re.search(r"\+(\w+)", test.roll)[1] for test in tests}
        actions = re.findall("“(.+?)”", next(note.text for note in made.glance if note.label == "Spotlights"))
        for sheet, action in zip(made.handouts[-1].sheets, actions, strict=False):
            scores = {note.label: int(note.text.replace("−", "-")) for note in sheet.stats[:4]}
            shown.append(scores[stat[action]])
            usual += [scores[name] for name in stat.values()]
    assert sum(shown) / len(shown) > sum(usual) / len(usual) + 0.5
