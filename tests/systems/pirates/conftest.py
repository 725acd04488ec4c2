import pytest

from generator.chance.chooser import Chooser
from generator.library.shelf import built_in
from generator.library.source import Source
from generator.systems import load_game, make_kit
from generator.systems.protocol import Challenge, Figure, SceneSketch, Sketch
from generator.text import Entity, Text

SYSTEM = "pirates"


@pytest.fixture
def game():
    return load_game(SYSTEM)


@pytest.fixture
def kit():
    return lambda seed=1, library=None, **more: make_kit(
        library or built_in(), SYSTEM, Chooser(str(seed), **more)
    )


@pytest.fixture
def read(game):
    """A party file's text as a party."""
    return lambda text: Source.parse("party.yaml", text).validate(game.party_model(), context=built_in())


@pytest.fixture
def sketch():
    """An opening, one scene made to order, and a finale."""

    def scene(number, kind, challenges=(), **parts):
        ref = Entity(f"scene:s{number}", "scene", f"scene {number}", f"scene {number}")
        return SceneSketch(f"s{number}", ref, kind, challenges, (), **parts)

    def figure(name, *tags):
        return Figure(Entity(name.lower(), "person", name, name), "human", tags, *[Text("a stranger")] * 3)

    def make(
        kind="talk",
        skill="notice",
        action="Try it",
        hard=False,
        players=4,
        difficulty="standard",
        party=None,
        **parts,
    ):
        challenges = (Challenge(Text(action), skill, hard, Text("It works."), Text("It breaks.")),)
        characters = party.characters if party else ()
        return Sketch(
            scenes=(scene(1, "opening"), scene(2, kind, challenges, **parts), scene(3, "finale", challenges)),
            cast=(figure("Varga", "authority"), figure("Oracle", "entity")),
            themes=("feud",),
            arrival=3,
            inbound=False,
            ship=Entity("ship", "ship", "Nest Egg", "Nest Egg"),
            players=players,
            difficulty=difficulty,
            party=party,
            characters=tuple(Entity(f"pc{n}", "person", c.name, c.name) for n, c in enumerate(characters)),
            question=Text("Who waits at home?"),
            prize=Text("a crate of turnips"),
        )

    return make
