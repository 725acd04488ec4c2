"""Jinja, in its sandbox whenever a pack has brought templates of its own."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from jinja2 import ChoiceLoader, DictLoader, Environment, FileSystemLoader, StrictUndefined
from jinja2.sandbox import ImmutableSandboxedEnvironment

from generator.errors import ColdOpenError

TEMPLATES = Path(str(files("generator.templates")))


class Pages:
    """One format's templates. `finalize` is applied to every value printed, and is where it is escaped."""

    def __init__(
        self,
        filters: Mapping[str, Callable[..., Any]] | None = None,
        finalize: Callable[[Any], Any] | None = None,
        autoescape: bool = False,
    ) -> None:
        @lru_cache(maxsize=4)
        def environment(overrides: tuple[tuple[str, str], ...]) -> Environment:
            made = (ImmutableSandboxedEnvironment if overrides else Environment)(
                loader=ChoiceLoader([DictLoader(dict(overrides)), FileSystemLoader(TEMPLATES)]),
                undefined=StrictUndefined,
                trim_blocks=True,
                lstrip_blocks=True,
                keep_trailing_newline=True,
                auto_reload=False,
                autoescape=autoescape,
                finalize=finalize,
            )
            made.filters.update(filters or {})
            return made

        self._environment = environment

    def render(self, name: str, overrides: Mapping[str, str], /, **values: Any) -> str:
        """`name` is a path under `templates/`; `overrides` is the episode's `templates`."""
        try:
            return self._environment(tuple(overrides.items())).get_template(name).render(values)
        except Exception as error:
            if not overrides:
                raise
            line = f" at line {error.lineno}" if hasattr(error, "lineno") else ""
            raise ColdOpenError(
                f"A pack's template ({', '.join(overrides)}) failed{line}: {error}"
            ) from error
