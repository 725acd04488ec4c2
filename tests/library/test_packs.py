import json

import pytest

from generator.errors import ColdOpenError
from generator.library.dice_tables import numbered
from generator.library.packs import open_library
from generator.library.shelf import built_in
from generator.library.source import Model

LEXICON = "settings/pfleet/lexicon"


@pytest.fixture
def pack(tmp_path):
    def make(files):
        for name, text in files.items():
            path = tmp_path / "pack" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, "utf-8")
        return open_library([tmp_path / "pack"])

    return make


def test_no_packs_gives_the_built_in_tables():
    assert open_library([]) is built_in()


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("meanwhile.txt", "A goat gets loose"),
        ("Meanwhile.CSV", "d1,Event\n1,A goat gets loose"),
        ("tables/meanwhile.md", "- A goat gets loose"),
        ("mine.md", "# Meanwhile\n\n1. A goat gets loose"),
        ("meanwhile.yaml", "- A goat gets loose"),
        ("meanwhile.yaml", "- {roll: 1, text: A goat gets loose}"),
        ("mine.yml", "id: meanwhile\nrows: [A goat gets loose]"),
        ("x.json", '{"name": "Meanwhile", "results": [{"text": "A goat gets loose", "range": [1, 6]}]}'),
    ],
)
def test_a_row_is_added_after_ours_from_any_format(pack, name, text):
    library = pack({name: text, "README.md": "Hello", ".notes/x.txt": "a"})
    assert numbered(library, "meanwhile") == {**numbered(built_in(), "meanwhile"), 21: "A goat gets loose"}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("meanwhile.replace.txt", "1-2 Goat\n3 Flood"),
        (
            "a.yaml",
            "id: meanwhile\nreplace: true\nrows:\n- {roll: 1-2, text: Goat}\n- {roll: 3, text: Flood}",
        ),
    ],
)
def test_a_replacing_file_keeps_its_own_numbers(pack, name, text):
    assert numbered(pack({name: text}), "meanwhile") == {1: "Goat", 2: "Goat", 3: "Flood"}


def test_one_file_can_feed_several_tables_by_heading(pack):
    library = pack({"mine.md": "# Meanwhile\n- Goat\n- Flood\n# names/human\n- Oda\n- Ulf"})
    assert numbered(library, "meanwhile")[22] == "Flood"
    assert library.rows("names/human", str)[-2:] == ("Oda", "Ulf")


def test_a_file_or_inner_folder_given_alone_keeps_its_place(pack, tmp_path):
    pack({"ships/korg.txt": "Brick", "ships/otter.txt": "Holt"})
    assert open_library([tmp_path / "pack/ships/korg.txt"]).rows("ships/korg", str)[-1] == "Brick"
    assert open_library([tmp_path / "pack/ships"]).rows("ships/otter", str) == ("Holt",)


def test_a_plot_is_filed_by_its_premise_and_idea(pack):
    library = pack({"deep/story.yaml": "premise: 3-1\nidea: particles\ntitle: Dust"})
    assert library.document("plots/3-1/particles", dict)["title"] == "Dust"


def test_a_spreadsheet_gives_records_with_lists_and_errors_by_line(pack):
    class Foe(Model):
        id: str
        combat: int
        loot: list[str]

    text = 'ID,Combat,Loot\notter,4,"vest, armour"\n'
    (source,) = pack({"games/pirates/foes.replace.csv": text}).sources("games/pirates/foes")
    assert source.validate(list[Foe]) == [Foe(id="otter", combat=4, loot=["vest", "armour"])]
    with pytest.raises(ColdOpenError, match=r"foes.replace.csv:3: combat"):
        pack({"games/pirates/foes.replace.csv": text + "eel,lots,vest"}).rows("games/pirates/foes", Foe)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("lexicon.csv", "Key,Text\nhome,Mars\ncapital,Olympus"),
        ("lexicon.csv", "home,Mars\ncapital,Olympus"),
        ("lexicon.txt", "home: Mars\ncapital: Olympus"),
        (f"{LEXICON}.json", json.dumps({"home": ["Mars"], "capital": "Olympus"})),
    ],
)
def test_two_columns_or_a_grammar_fill_a_lexicon(pack, name, text):
    words = pack({name: text}).lines(LEXICON)
    assert (words["home"], words["capital"], words["fleet"]) == (["Mars"], ["Olympus"], ["P-Fleet"])


def test_a_stray_hash_in_a_lexicon_cell_is_only_a_hash(pack):
    words = pack({"lexicon.csv": "Key,Text\nhome,Dock #3 of #union#"}).lines(LEXICON)
    assert words["home"] == ["Dock \\#3 of #union#"]


def test_gaps_in_a_pack_are_noted(pack):
    (note,) = pack({"meanwhile.txt": "1-3 Goat\n5-6 Flood"}).notes
    assert "meanwhile.txt:2: no row has 4" in note


def test_templates_are_kept_by_path_but_not_through_links_out_of_the_pack(pack, tmp_path):
    pack({"templates/md/brief.j2": "{{ title }}"})
    (tmp_path / "private.txt").write_text("mine")
    (tmp_path / "pack/templates/link.j2").symlink_to(tmp_path / "private.txt")
    assert open_library([tmp_path / "pack"]).templates == {"md/brief.j2": "{{ title }}"}


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("meanwile.txt", "Goat", "Did you mean 'meanwhile'"),
        ("a.yaml", "id: ../meanwhile\nrows: [Goat]", "a.yaml:1: this file matches no table"),
        ("korg.txt", "Brick", "could be names/korg or ships/korg"),
        ("names/human.csv", "Name,Age\nOda,9", "human.csv:2: .* one column"),
        ("bplots/1.txt", "Goat", "header row|as YAML"),
        ("README.md", "Hello", "no table files"),
    ],
)
def test_a_file_that_fits_nothing_is_refused(pack, name, text, message):
    with pytest.raises(ColdOpenError, match=message):
        pack({name: text})
