"""A GM's packs: which table each of their files belongs to, laid over the built-in ones."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePosixPath

from generator.errors import ColdOpenError, unknown
from generator.library.shelf import Layer, Library, built_in
from generator.library.source import Source, read_text

# A file under one of these folders may start a table that we don't have.
OPEN_FOLDERS = (
    "plots",
    "premises",
    "names",
    "ships",
    "places",
    "bplots",
    "hitches",
    "setpieces",
    "arcs",
    "finales",
)
PASSED_OVER = re.compile(r"(readme|licen[cs]e|copying|changelog|thumbs\.db|desktop\.ini)\b|.*\.schema\.json$")
TABLE_ID = re.compile(r"[\w-]+(/[\w-]+)*")
YAML = (".yaml", ".yml")


def open_library(paths: Sequence[Path]) -> Library:
    """The built-in tables with each pack laid over them in turn. A pack is a file or a folder."""
    if not paths:
        return built_in()
    layers: dict[str, list[Layer]] = {}
    templates: dict[str, str] = {}
    notes: list[str] = []
    for pack in paths:
        for path, place in pack_files(pack):
            if place.parts[:2] == ("templates", "pdf"):
                raise ColdOpenError(
                    f"{path}: Typst has no sandbox, so a pack can't override the PDF. Remove it."
                )
            if place.parts[0] == "templates":
                templates[place.relative_to("templates").as_posix()] = read_text(path)
                continue
            for table, layer in _layers(path, place, notes):
                layers.setdefault(table, []).append(layer)
    return Library(layers, templates, notes)


def pack_files(pack: Path) -> list[tuple[Path, PurePosixPath]]:
    """Each file of a pack, in order, with its place in the pack. Links that lead out of it are left."""
    try:
        if not pack.exists():
            raise ColdOpenError(f"There is no file or folder {pack}. Check the path.")
        root = pack.resolve()
        if not pack.is_dir():
            return [(pack, _folder_place(root.parent) / pack.name)]
        found = [
            (path, _folder_place(root) / path.relative_to(pack).as_posix())
            for path in sorted(pack.rglob("*"), key=Path.as_posix)
            if not any(part.startswith((".", "~$", "__")) for part in path.relative_to(pack).parts)
            and not PASSED_OVER.match(path.name.lower())
            and path.is_file()
            and path.resolve().is_relative_to(root)
        ]
    except OSError as error:
        raise ColdOpenError(f"Can't read {pack}: {error.strerror}.") from error
    if not found:
        raise ColdOpenError(f"{pack} has no table files in it. Add one, such as meanwhile.txt.")
    return found


def _folder_place(folder: Path) -> PurePosixPath:
    """Where a folder sits when it is itself part of a pack: `mine/names` is `names`."""
    ours = {parent.as_posix() for table in built_in().ids() for parent in PurePosixPath(table).parents}
    tails = ("/".join(folder.parts[-depth:]) for depth in (3, 2, 1))
    return PurePosixPath(next((tail for tail in tails if tail in ours or tail in OPEN_FOLDERS), ""))


def _layers(path: Path, place: PurePosixPath, notes: list[str]) -> Iterator[tuple[str, Layer]]:
    """What one file does to which tables. Its gaps, overlaps and guesses are added to `notes`."""
    from generator.library.fitting import fit_table, fit_yaml
    from generator.library.readers import read_tables
    from generator.library.readers.structured import Wrapper, is_foundry
    from generator.library.table import table_faults

    name = place.with_suffix("").as_posix().removeprefix("tables/")
    replace = name.lower().endswith(".replace")
    name = name[: -len(".replace")] if replace else name
    if path.suffix.lower() in YAML and not is_foundry((source := Source.read(path)).data):
        title, targets = "", [] if "finales" in place.parts else _plot_id(source)
        if not targets and isinstance(source.data, dict) and "rows" in source.data:
            wrapper = source.validate(Wrapper)
            if wrapper.id and not (targets := _by_id(wrapper.id)):
                raise _unmatched(source.where(["id"]), wrapper.id)
            title, replace, source = wrapper.title, replace or wrapper.replace, source.within("rows")
        for table in targets or _find(str(path), name, title):
            yield table, Layer(fit_yaml(source, table, replace, notes), replace)
        return
    tables = read_tables(path)
    if tables[0].rules is not None:
        tables = tables[:1]  # each carries the whole grammar
    seen: set[str] = set()
    for read in tables:
        notes += [*read.notes, *table_faults(read)]
        headed = _by_id(read.title) if len(tables) > 1 else []
        for table in headed or _find(read.where(), name, read.title):
            yield table, Layer(fit_table(read, table, replace), replace and table not in seen)
            seen.add(table)


def _plot_id(source: Source) -> list[str]:
    if not (isinstance(source.data, dict) and "premise" in source.data and "idea" in source.data):
        return []
    for key, example in (("premise", "3-1"), ("idea", "time-travel")):
        if not (isinstance(source.data[key], str) and re.fullmatch(r"[\w-]+", source.data[key])):
            raise ColdOpenError(f"{source.where([key])}: the {key} should be an id, such as {example}.")
    return [f"plots/{source.data['premise']}/{source.data['idea']}"]


def _find(where: str, name: str, title: str) -> list[str]:
    """The tables that a file is meant for: by its path, else its stem, else its title."""
    parts = name.split("/")
    for candidate in (*("/".join(parts[start:]) for start in range(len(parts))), title):
        if found := _by_id(candidate, where):
            return found
    raise _unmatched(where, name)


def _by_id(typed: str, where: str = "") -> list[str]:
    """An id as people type it: in any case, with spaces for dashes, or by its last part alone."""
    wanted = re.sub(r"[\s_]+", "-", typed.strip().lower())
    ours = built_in().ids()
    if exact := [table for table in ours if wanted in (table, table.replace("/", "-"))]:
        return exact[:1]
    folder, slash, _ = wanted.partition("/")
    if slash and folder in OPEN_FOLDERS and TABLE_ID.fullmatch(wanted):
        return [wanted]
    ending = [table for table in ours if table.endswith(f"/{wanted}")]
    if len(ending) == 1 or all(table.startswith("settings/") for table in ending):
        return ending
    if where:
        raise ColdOpenError(
            f"{where}: '{typed}' could be {' or '.join(ending[:6])}. Put the file at one of those paths."
        )
    return []


def _unmatched(where: str, name: str) -> ColdOpenError:
    ours = built_in().ids()
    inside = [table for table in ours if table.startswith(f"{name.lower()}/")]
    examples = f" Those under {name.lower()}/ include {', '.join(inside[:4])}." if inside else ""
    return ColdOpenError(
        f"{where}: this file matches no table. {unknown('table', name, ours)}{examples} "
        "Name the file after the table that it adds to; `coldopen tables` lists them."
    )
