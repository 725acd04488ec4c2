import re
import subprocess
import sys
import unicodedata
from dataclasses import replace
from hashlib import sha256
from io import BytesIO
from pathlib import Path

import pytest
from pypdf import PdfReader

from generator import edit, generate
from generator.episode import Block, Handout, Note
from generator.errors import ColdOpenError
from generator.export.pdf import export
from generator.export.style import Style
from generator.text import Text

BOOKLET, PLAYERS = "gm-booklet.pdf", "handouts/players.pdf"
HOSTILE = '<img src=x onerror=alert(1)> #strong[x] | ]] $x$ "\\'
KINDS = ["orders", "letter", "log", "docket", "menu", "notice", "transcript", "report", "note"]
STRICT = Style(warn=pytest.fail)


def squeezed(text):
    """Without case or spacing, which typesetting changes."""
    return re.sub(r"[\s\xad]", "", unicodedata.normalize("NFKC", text)).casefold()


def pages(pdf):
    return [squeezed(page.extract_text()) for page in PdfReader(BytesIO(pdf)).pages]


@pytest.fixture(scope="module")
def episode():
    return generate(seed="1")


@pytest.mark.parametrize(
    ("system", "length", "paper"),
    [
        ("wreck", "standard", "a4"),
        ("pbta", "long", "letter"),
        ("fate", "short", "a4"),
        ("pirates", "long", "a4"),
        ("ops", "standard", "letter"),
    ],
)
def test_the_booklet_is_whole_and_the_players_see_no_secret(system, length, paper):
    episode = generate(seed="2", system=system, length=length)
    files = export(episode, replace(STRICT, paper=paper))
    assert list(files) == [BOOKLET, PLAYERS]
    booklet, players = pages(files[BOOKLET]), "".join(pages(files[PLAYERS]))

    glance = [episode.title, episode.truth, episode.choice, *(step.text for step in episode.clock)]
    for text in glance + [scene.title for scene in episode.scenes] + [note.text for note in episode.glance]:
        assert squeezed(text) in booklet[0]
    for scene in episode.scenes:
        parts = [*scene.read, scene.text, *(it.text for it in (*episode.clues_in(scene), *scene.leads))]
        parts += [outcome.text for test in scene.tests for outcome in test.outcomes]
        assert any(all(squeezed(part) in page for part in parts) for page in booklet), scene.title
    for block in episode.stat_blocks:
        assert squeezed(block.name) in "".join(booklet)

    for secret in [episode.truth, *(p.secret for p in episode.cast), *(e.then for e in episode.endings)]:
        assert squeezed(secret) in "".join(booklet)
        assert squeezed(secret) not in players
    for sheet in (sheet for handout in episode.handouts for sheet in handout.sheets):
        assert all(squeezed(text) in players for text in [sheet.name, *(note.text for note in sheet.notes)])

    width = PdfReader(BytesIO(files[PLAYERS])).pages[0].mediabox.width
    assert round(width) == {"a4": 595, "letter": 612}[paper]


@pytest.mark.parametrize("setting", ["pfleet", "starfleet", "freeport"])
def test_every_kind_of_handout_has_one_page_with_all_its_words(episode, setting):
    blocks = (
        Block("paragraph", Text("Opening words.")),
        Block("list", Text("Caption"), items=(Note(Text("Noon"), Text("Soup")), Note(Text(), Text("Bread")))),
        Block("table", rows=((Text("Goods"), Text("Count")), (Text("Turnips"), Text("412")))),
    )
    handouts = tuple(
        Handout(kind, Text(kind), kind, Text(), Text(f"Head of {kind}"), blocks, Text("Varga"))
        for kind in KINDS
    )
    files = export(replace(episode, setting=setting, handouts=handouts + episode.handouts), STRICT)
    for kind, page in zip(KINDS, pages(files[PLAYERS])[: len(KINDS)], strict=True):
        for words in (
            f"Head of {kind}",
            "Opening words.",
            "Caption",
            "Noon",
            "Soup",
            "Bread",
            "412",
            "Varga",
        ):
            assert squeezed(words) in page


def test_a_scene_too_long_for_a_page_runs_on_and_loses_nothing(episode):
    lines = [f"Line {number} goes on for a while." for number in range(400)]
    scenes = (replace(episode.scenes[0], text=Text(" ".join(lines))), *episode.scenes[1:])
    booklet = pages(export(replace(episode, scenes=scenes), STRICT)[BOOKLET])
    first, last = (next(n for n, page in enumerate(booklet) if squeezed(lines[i]) in page) for i in (0, -1))
    assert first < last


def test_markup_in_a_name_is_printed_as_typed(episode):
    files = export(edit(episode, {"title": HOSTILE, f"cast.{episode.cast[0].id}.name": HOSTILE}), STRICT)
    booklet = pages(files[BOOKLET])
    assert squeezed(HOSTILE) in booklet[0]
    assert booklet[1].count(squeezed(HOSTILE)) >= 2  # the foot of the page, and the cast


def test_another_process_makes_the_same_bytes_with_no_date(episode):
    script = (
        "import hashlib, generator; from generator.export import pdf, style;"
        "files = pdf.export(generator.generate(seed='1'), style.Style());"
        "print(hashlib.sha256(b''.join(files.values())).hexdigest())"
    )
    other = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    files = export(episode, STRICT)
    assert other.stdout.strip() == sha256(b"".join(files.values())).hexdigest()
    assert PdfReader(BytesIO(files[BOOKLET])).metadata.creation_date is None


def test_a_missing_character_is_named_once_with_the_way_to_mend_it(episode):
    warnings = []
    export(replace(episode, title=Text("Zoë Жук 日日 🙂")), Style(warn=warnings.append))
    [warning] = warnings
    assert re.findall(r"U\+(\w+)", warning) == ["65E5", "1F642"]
    assert "--font" in warning


@pytest.mark.parametrize("as_folder", [False, True])
def test_a_given_font_supplies_what_is_missing(episode, tmp_path, as_folder):
    font = next(Path("/usr/share/fonts").rglob("DejaVuSans.ttf"), None)
    if font is None:
        pytest.skip("DejaVu Sans is not installed")
    episode = replace(episode, title=Text("ᐃᓄᒃ"))
    with pytest.warns(UserWarning, match="ᐃ"):
        export(episode, Style())
    (tmp_path / font.name).write_bytes(font.read_bytes())
    files = export(episode, replace(STRICT, fonts=(tmp_path if as_folder else font,)))
    assert "ᐃᓄᒃ" in pages(files[BOOKLET])[0]


@pytest.mark.parametrize(("name", "cause"), [("absent.ttf", "can't be read"), ("notes.txt", "holds no font")])
def test_a_path_with_no_font_is_refused(episode, tmp_path, name, cause):
    (tmp_path / "notes.txt").write_text("Not a font.")
    with pytest.raises(ColdOpenError, match=f"{name} {cause}"):
        export(episode, Style(fonts=(tmp_path / name,)))
