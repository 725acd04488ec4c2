import json
import re

import jsonschema
import pytest
import yaml

from generator import brief, generate, load


@pytest.fixture
def pack(run, tmp_path):
    run("tables", "--starter", "mine")
    return tmp_path / "mine"


def test_the_starter_is_sound_and_fits_its_schema(run, pack):
    assert "No faults" in run("check", "mine", "--strict").out
    plot = yaml.safe_load((pack / "my-plot.yaml").read_text("utf-8"))
    schema = json.loads((pack / "schemas/plot.schema.json").read_text("utf-8"))
    jsonschema.validate(plot, schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(plot | {"truht": "x"}, schema)
    assert "already there" in run("tables", "--starter", "mine", code=2).err


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("#grower.name#, the", "#growr.name#, the", "Did you mean 'grower'"),
        ("with: [grower]", "with: [gardener]", "no role 'gardener'"),
        ("content: []", "content: [deth]", "Did you mean 'death'"),
        ("skill: science, win", "skill: sciense, win", "'science'"),
        ("at: glasshouse", "at: greenhouse", "Did you mean 'glasshouse'"),
        ('pitch: "The crew brings', 'pitch: The crew #ship# "brings', "as a comment"),
        ("#scene.glasshouse#", "#scene.shed#", "no scene 'shed'"),
    ],
)
def test_a_fault_is_given_with_its_line(run, pack, old, new, message):
    text = (pack / "my-plot.yaml").read_text("utf-8")
    (pack / "my-plot.yaml").write_text(text.replace(old, new, 1), "utf-8")
    said = run("check", "mine", code=2).err
    line = text[: text.index(old)].count("\n") + 1
    assert re.search(rf"my-plot.yaml:{line}: .*{re.escape(message)}", said), said


def test_clues_that_cannot_be_placed_are_found(run, pack):
    text = (pack / "my-plot.yaml").read_text("utf-8")
    text = re.sub(r'      (C: |record: "the cleaning).*\n', "", text)
    (pack / "my-plot.yaml").write_text(text, "utf-8")
    assert re.search(r"my-plot.yaml:\d+.*clues for C can't be placed", run("check", "mine", code=2).err)


def test_a_handout_that_gives_the_truth_away_is_found(run, pack):
    text = (pack / "my-plot.yaml").read_text("utf-8")
    leak = "The 412 settlers are now three millimetres tall, and sheltering."
    (pack / "my-plot.yaml").write_text(text.replace("Please be on time.", leak), "utf-8")
    assert re.search(r"my-plot.yaml:\d+.*'invitation' gives away", run("check", "mine", code=2).err)


def test_a_plot_with_no_failure_still_plays(run, pack):
    text = (pack / "my-plot.yaml").read_text("utf-8")
    (pack / "my-plot.yaml").write_text(text.replace("kind: failure", "kind: costly"), "utf-8")
    assert "and ending 3." in run("new", "--tables", "mine", "--plot", "3-1/particles", "--stdout").out


def test_a_clock_step_named_by_number_gets_advice(run, pack):
    text = (pack / "my-plot.yaml").read_text("utf-8")
    (pack / "my-plot.yaml").write_text(text.replace("The crew brings", "At step 5 the crew brings"), "utf-8")
    assert "'step 5' varies" in run("check", "mine").out


def test_advice_fails_only_when_strict(run, pack):
    text = (pack / "my-plot.yaml").read_text("utf-8")
    (pack / "my-plot.yaml").write_text(text.replace("#agent.they(thank)#", "#agent.they# thanks"), "utf-8")
    assert "won't agree" in run("check", "mine").out
    run("check", "mine", "--strict", code=2)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("loot.txt", "1-2 Rope\n4-6 Lamp\n", r"loot.txt:2.*3"),
        ("loot.txt", "1-3 Rope\n3-6 Lamp\n", r"loot.txt:2.*3"),
        ("story.json", '{"origin": ["#origin# again"]}', "calls itself"),
        ("lexicon.yaml", 'home: "#home# Prime"\n', r"lexicon.yaml:1.*calls itself"),
    ],
)
def test_gaps_overlaps_and_endless_rules_are_found(run, tmp_path, name, text, message):
    (tmp_path / name).write_text(text)
    assert re.search(message, run("check", name, code=2).err)


@pytest.mark.parametrize(("table", "pin"), [("meanwhile", {"meanwhile": 21}), ("problems", {"problem": 9})])
def test_one_plain_line_gives_a_usable_brief(tmp_path, table, pin):
    (tmp_path / f"{table}.txt").write_text("The goat [Nanny] is #1 suspect.\n")
    episode = generate("1", tables=[tmp_path / f"{table}.txt"], **pin)
    assert "The goat [Nanny] is #1 suspect. " in " ".join(note.text for note in episode.scenes[0].notes)


def test_an_episode_renders_without_its_pack(run, pack, tmp_path):
    (pack / "templates/markdown").mkdir(parents=True)
    (pack / "templates/markdown/brief.md.j2").write_text("Mine: {{ episode.truth }}")
    run("new", "--tables", "mine", "--plot", "3-1/particles")
    (folder,) = (tmp_path / "out").iterdir()
    pack.rename(tmp_path / "moved")
    (folder / "brief.md").unlink()
    run("render", folder)
    assert (folder / "brief.md").read_text("utf-8").startswith("Mine: ")
    assert "needs the pack" in run("reroll", folder, "cast", code=2).err
    run("reroll", folder, "cast", "--tables", "moved")


def test_a_reroll_keeps_its_choices_when_the_tables_have_changed(run, pack, tmp_path):
    run("new", "--tables", "mine", "--plot", "3-1/particles", "--seed", "1")
    (folder,) = (tmp_path / "out").iterdir()
    old = load(folder)
    plot = pack / "my-plot.yaml"
    plot.write_text(plot.read_text("utf-8").replace("prize marrow", "prize pumpkin"), "utf-8")
    (pack / "names").mkdir()
    (pack / "names/human-family.txt").write_text("Aa\nBb\nCc\n")
    assert "wording has moved" in run("reroll", folder, "title").err
    assert (load(folder).cast, load(folder).scenes) == (old.cast, old.scenes)
    assert "pumpkin" in brief(load(folder))


def test_a_template_cannot_leave_the_sandbox(run, pack):
    (pack / "templates/markdown").mkdir(parents=True)
    (pack / "templates/markdown/brief.md.j2").write_text("{{ episode.__class__.__init__.__globals__ }}")
    assert "unsafe" in run("new", "--tables", "mine", code=2).err
