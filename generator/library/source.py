"""Reading a file that a person typed: bytes to text, YAML to checked data, errors with file and line."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError

from generator.errors import ColdOpenError

MOST_BYTES = 5_000_000
MOST_ROWS = 100_000
MOST_DEPTH = 40
MOST_ERRORS_SHOWN = 8
# Keeps every scalar a string, so that `no`, `on` and `010` stay as typed.
LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
SWALLOWED_TAG = re.compile(r"[ \t]+(#[^\s#]+#)")

# By what is seen near a syntax error.
YAML_MENDS = {
    "\t": "There is a tab here: use spaces.",
    "\xa0": "There is a no-break space here: type an ordinary one.",
    "```": "Remove the ``` lines round it.",
    "": "Indent with spaces, and put double quotes round text that has a colon or a # in it.",
}

T = TypeVar("T")
Trail = Sequence[str | int]


class Model(BaseModel):
    """The base of everything read from YAML: immutable, and strict about unknown keys."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, populate_by_name=True)


def read_text(path: Path) -> str:
    """A user's file as text with plain line ends, whether saved as UTF-8, UTF-16 or Windows-1252."""
    from charset_normalizer import from_bytes

    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise ColdOpenError(f"Can't read {path}: {error.strerror}.") from error
    if len(data) > MOST_BYTES:
        raise ColdOpenError(f"{path} is over the limit of 5 MB for a table file.")
    match = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    if match is None:
        raise ColdOpenError(f"{path} is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.")
    return re.sub(r"\r\n?", "\n", str(match))


@dataclass(frozen=True)
class Source:
    """Data from one file, able to say which line any part of it came from."""

    name: str
    data: Any
    text: str = ""  # the YAML, where that is what it was
    root: Trail = ()  # where `data` sits in that YAML

    @classmethod
    def read(cls, path: Path) -> "Source":
        return cls.parse(str(path), read_text(path))

    @classmethod
    def parse(cls, name: str, text: str) -> "Source":
        try:
            return cls(name, _build(name, text), text)
        except yaml.MarkedYAMLError as error:
            mark = error.context_mark or error.problem_mark
            line = mark.line if mark else 0
            near = "\n".join(text.split("\n")[max(line - 1, 0) : line + 1])
            mend = next(mend for sign, mend in YAML_MENDS.items() if sign in near)
            raise ColdOpenError(
                f"{name}:{line + 1}: this is not valid YAML ({error.problem}). {mend}"
            ) from error
        except yaml.YAMLError as error:
            raise ColdOpenError(f"{name}: this is not valid YAML ({str(error).splitlines()[0]}).") from error

    def within(self, key: str) -> "Source":
        return Source(self.name, self.data[key], self.text, (*self.root, key))

    def where(self, trail: Trail = ()) -> str:
        """`file:line` for the value at the end of a trail of keys, or for as much of the trail as exists."""
        node = yaml.compose(self.text, LOADER)
        if node is None:
            return self.name
        line = node.start_mark.line
        for step in (*self.root, *trail):
            if isinstance(node, yaml.MappingNode):
                for key, value in node.value:
                    if key.value == str(step):
                        node, line = value, key.start_mark.line
                        break
            elif isinstance(node, yaml.SequenceNode) and isinstance(step, int) and step < len(node.value):
                node = node.value[step]
                line = node.start_mark.line
        return f"{self.name}:{line + 1}"

    def validate(self, shape: type[T], context: Any = None) -> T:
        """The data as `shape`, or an error that lists what is wrong and where."""
        try:
            checked: T = _adapter(shape).validate_python(self.data, context=context)  # type: ignore[arg-type]
        except ValidationError as error:
            faults = error.errors()
            missing = [str(fault["loc"][-1]) for fault in faults if fault["type"] == "missing"]
            lines = [f"{self.where(f['loc'])}: {_explain(f, missing)}" for f in faults[:MOST_ERRORS_SHOWN]]
            raise ColdOpenError("\n".join(dict.fromkeys(lines))) from error
        return checked


@cache
def _adapter(shape: Any) -> TypeAdapter[Any]:
    return TypeAdapter(shape)


def _explain(fault: Any, missing: list[str]) -> str:
    key = next((step for step in reversed(fault["loc"]) if isinstance(step, str) and "[" not in step), "")
    if fault["type"] == "missing":
        return f"'{key}' is missing. Add it."
    if fault["type"] == "extra_forbidden":
        nearest = get_close_matches(key.lower(), missing, n=1)
        mend = f"Did you mean '{nearest[0]}'?" if nearest else "Check its spelling and its indent."
        return f"'{key}' is not a key here. {mend}"
    if fault["type"] == "string_too_short":
        return f"'{key}' is empty. Fill it in."
    if fault["type"] in ("model_type", "dict_type"):
        message = "this should be a set of 'key: value' lines"
    elif fault["type"] in ("list_type", "tuple_type"):
        message = "this should be a list, with a dash before each item"
    else:
        message = fault["msg"].removeprefix("Value error, ").replace("Input should", "this should")
    typed = isinstance(fault["input"], str) and fault["type"] != "value_error"
    found = f", not '{fault['input'][:60]}'" if typed else ""
    return f"{key + ': ' if key else ''}{message.rstrip('.')}{found}".removesuffix("?") + (
        "?" if message.endswith("?") else "."
    )


def _build(name: str, text: str) -> Any:
    """Plain lists, dicts and strings from YAML events, refusing what YAML would let pass in silence."""
    lines = text.split("\n")
    documents: list[Any] = []
    stack: list[Any] = [documents]
    keys: list[str | None] = [None]

    def refuse(event: Any, message: str) -> ColdOpenError:
        return ColdOpenError(f"{name}:{event.start_mark.line + 1}: {message}")

    for event in yaml.parse(text, LOADER):
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            value, end = event.value, event.end_mark
            unquoted = not event.style and end is not None and end.line < len(lines)
            if unquoted and end and (tag := SWALLOWED_TAG.match(lines[end.line], end.column)):
                raise refuse(event, f"YAML reads {tag[1]} as a comment. Put double quotes round the text.")
        elif isinstance(event, yaml.CollectionStartEvent):
            value = {} if isinstance(event, yaml.MappingStartEvent) else []
        elif isinstance(event, yaml.CollectionEndEvent):
            stack.pop()
            keys.pop()
            continue
        elif isinstance(event, yaml.AliasEvent):
            raise refuse(event, "YAML aliases are not allowed. Write the value out, or quote the *.")
        else:
            continue
        parent = stack[-1]
        if isinstance(parent, list):
            parent.append(value)
            if len(parent) > MOST_ROWS:
                raise refuse(event, "this is over the limit of 100,000 rows.")
        elif keys[-1] is not None:
            parent[keys[-1]] = value
            keys[-1] = None
        elif not isinstance(value, str):
            raise refuse(event, "a key must be plain text. Put double quotes round this line's text.")
        elif value in parent:
            raise refuse(event, f"'{value}' is given twice. Remove or rename one.")
        else:
            keys[-1] = value
        if not isinstance(value, str):
            stack.append(value)
            keys.append(None)
            if len(stack) > MOST_DEPTH:
                raise refuse(event, f"this is nested deeper than the limit of {MOST_DEPTH} levels.")
    documents = [document for document in documents if document]
    if len(documents) != 1:
        raise ColdOpenError(f"{name} is empty." if not documents else f"{name} holds several YAML documents.")
    return documents[0]
