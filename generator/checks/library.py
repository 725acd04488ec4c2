"""Checking tables, each in the way that suits it."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from generator.chance.chooser import Chooser
from generator.checks.findings import Finding
from generator.checks.plots import check_plot, check_premise
from generator.checks.threads import FOLDERS, check_arc, check_threads
from generator.checks.wording import expansion_fault, stand_ins
from generator.errors import ColdOpenError
from generator.export.formats import MODULES, export
from generator.export.pages import TEMPLATES
from generator.export.style import Style
from generator.library.dice_tables import ideas, numbered
from generator.library.packs import open_library
from generator.library.readers import read_tables
from generator.library.settings import load_setting
from generator.library.shelf import TABLES, Library, built_in
from generator.library.table import table_faults
from generator.library.words import SETTINGS, TAG, strings
from generator.story.options import Options
from generator.story.pipeline import make_episode
from generator.story.script import FINALES
from generator.systems import GAMES, load_game, make_kit


def check_path(path: Path | None) -> tuple[int, list[Finding]]:
    """How many tables were checked, and what was found. With no path, the built-in tables."""
    ours = (path or TABLES).resolve()
    if ours.is_relative_to(TABLES.resolve()) and ours.exists():
        prefix = ours.relative_to(TABLES.resolve()).as_posix().removesuffix(".yaml")
        tables = [t for t in built_in().ids() if prefix == "." or f"{t}/".startswith(f"{prefix}/")]
        return len(tables), check_tables(built_in(), tables)
    assert path is not None
    try:
        library = open_library([path])
    except ColdOpenError as error:
        if path.is_file() and "matches no table" in str(error):
            return _check_loose(path)
        raise
    findings = [Finding(note) for note in library.notes] + check_tables(library, list(library.layers))
    if not any(finding.fault for finding in findings):
        findings += _guarded(_try_out(library))
    return len(library.layers) + len(library.templates), findings


def check_tables(library: Library, tables: Sequence[str]) -> list[Finding]:
    return list(dict.fromkeys(finding for table in tables for finding in _guarded(_check(library, table))))


def _guarded(findings: Iterable[Finding]) -> list[Finding]:
    found = []
    try:
        for finding in findings:
            found.append(finding)
    except ColdOpenError as error:
        found += [Finding(line) for line in str(error).splitlines()]
    return found


def _check(library: Library, table: str) -> Iterator[Finding]:
    folder, _, rest = table.partition("/")
    if folder in ("plots", FINALES):
        yield from check_plot(library, table.removeprefix("plots/"))
    elif folder == "premises":
        yield from check_premise(library, table)
    elif folder in FOLDERS:
        yield from check_threads(library, table)
    elif folder == "arcs":
        yield from check_arc(library, table)
    elif folder in ("names", "ships", "places", "voices"):
        library.rows(table, str)
    elif folder in ("arrival", "complications", "meanwhile", "problems"):
        numbered(library, table)
    elif folder == "ideas":
        ideas(library)
    elif folder == "games":
        system = rest.partition("/")[0]
        load_game(system).entries(make_kit(library, system, Chooser("check")))
    if table.rpartition("/")[2] in ("lines", "lexicon"):
        yield from _check_lines(library, table)


def _check_lines(library: Library, table: str) -> Iterator[Finding]:
    """A line may use whatever the engine binds for the built-in lines beside it."""
    folder, owner, *_ = (*table.split("/"), "")
    setting = owner if folder == "settings" else SETTINGS[0]
    rules = load_setting(library, setting).rules
    if folder == "games":
        rules = make_kit(library, owner, Chooser("check")).voice.rules
    ours = [line for _, line in strings([built_in().lines(t) for t in ("lines", table) if built_in().has(t)])]
    bound = {tag[0] for line in ours for tag in TAG.findall(line) if tag[0].lower() not in rules}

    def unbound(line: str) -> str:
        return TAG.sub(lambda tag: "" if tag[1] in bound else tag[0], line)

    plain = {symbol: list(map(unbound, lines)) for symbol, lines in rules.items()}
    for source in library.sources(table):
        for trail, line in strings(source.data):
            if fault := expansion_fault(unbound(line), plain, {}):
                yield Finding(f"{source.where(trail)}: {fault}")


def _try_out(library: Library) -> Iterator[Finding]:
    """An episode in each game, and in each format if the pack has templates."""
    for name in library.templates:
        if not (TEMPLATES / name).is_file():
            yield Finding(f"templates/{name}: there is no such template to override. Check its name.")
    for system in GAMES:
        episode = make_episode(library, Options(seed="check", system=system))
        if library.templates:
            export(episode, MODULES, Style(warn=lambda _: None))


def _check_loose(path: Path) -> tuple[int, list[Finding]]:
    """A table that is only for rolling on."""
    tables = read_tables(path)
    findings = [Finding(fault) for table in tables for fault in table_faults(table)]
    findings += [Finding(note, fault=False) for table in tables for note in table.notes]
    rules = tables[0].rules or {}
    pushed = stand_ins([name for lines in rules.values() for line in lines for name in _pushes(line)])
    for symbol, lines in rules.items():
        faults = (expansion_fault(line, rules, pushed, prose=False) for line in lines)
        findings += [Finding(f"{path}: in '{symbol}': {fault}") for fault in dict.fromkeys(faults) if fault]
    return len(tables), findings


def _pushes(rule: str) -> list[str]:
    return [part.partition(":")[0] for part in rule.split("[")[1:] if ":" in part]
