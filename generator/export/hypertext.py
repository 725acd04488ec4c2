"""Prose as HTML, for the formats that are made of it."""

from collections.abc import Callable

from markupsafe import Markup, escape

from generator.episode import Episode
from generator.text import Ref, Text

Link = Callable[[str, str], Markup]  # from the id of a page or panel, and plain words


class Prose:
    """Escapes an episode's text, linking its scenes and people. Without `link` it links nothing."""

    def __init__(
        self, episode: Episode, link: Link | None = None, plain: Callable[[str], Markup] = escape
    ) -> None:
        self._link = link
        self._plain = plain
        self._ships = {entity.id for entity in episode.entities if entity.kind == "ship"}
        self._targets = {f"scene:{scene.id}": f"scene-{scene.number}" for scene in episode.scenes}
        self._targets |= {person.id: f"person-{n}" for n, person in enumerate(episode.cast, 1)}

    def __call__(self, text: str) -> Markup:
        spans = text.spans if isinstance(text, Text) else (text,)
        return Markup().join(self._ref(s) if isinstance(s, Ref) else self._plain(s) for s in spans)

    def _ref(self, ref: Ref) -> Markup:
        if ref.is_name and self._link and ref.id in self._targets:
            return self._link(self._targets[ref.id], ref.text)
        if ref.is_name and ref.id in self._ships:
            return Markup("<i>{}</i>").format(self._plain(ref.text))
        return self._plain(ref.text)


def stop(label: str) -> str:
    """The full stop that closes a label, unless it ends in a mark of its own."""
    return "" if label.rstrip("”’").endswith((".", "?", "!", "…", ":")) else "."
