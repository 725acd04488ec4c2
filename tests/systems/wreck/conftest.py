import pytest

from generator.library.shelf import built_in
from generator.systems.protocol import Challenge, Figure, SceneSketch, Sketch, Threat
from generator.systems.wreck import GAME
from generator.systems.wreck.book import open_book
from generator.text import Entity, Text

SKILLS = ("force", "charm", "science", "pilot", "notice", "repair", "bluff", "sneak", "signals", "command")


@pytest.fixture
def book():
    return open_book(built_in())


@pytest.fixture
def threat():
    def make(kind="troops", kin="warrior", **flags):
        return Threat(kind, kin, Text("the bailiffs"), Text("They fight."), **flags)

    return make


@pytest.fixture
def dressed(kit):
    """The rules for a story of six scenes and eleven tests, with the given threats from scene 2 on."""

    def make(*threats, seed="1", players=4, difficulty="standard", party=None, using=None, skills=SKILLS):
        def scene(number, tests):
            challenges = tuple(
                Challenge(Text("Try"), skills[(number * 2 + n) % 10], n == 1, Text("Won."), Text("Lost."))
                for n in range(tests)
            )
            ref = Entity(f"scene:s{number}", "scene", f"scene {number}", f"scene {number}")
            threat = threats[number - 2] if 2 <= number < len(threats) + 2 else None
            twist = Text("The lights go out, and the only torch belongs to somebody who wants it back.")
            return SceneSketch(f"s{number}", ref, "talk", challenges, ("boss",), twist=twist, threat=threat)

        def figure(role, name, kin, *tags):
            entity = Entity(role, "person", name, name, "", "she/her")
            return Figure(entity, kin, tags, Text("someone"), Text("Peace"), Text("Tired"))

        members = party.characters if party else ()
        sketch = Sketch(
            scenes=tuple(scene(number, tests) for number, tests in enumerate((0, 2, 2, 2, 2, 3), 1)),
            cast=(
                figure("boss", "Varga", "trader", "authority"),
                figure("digger", "Oolo", "new", "local"),
                figure("god", "Zed", "new", "entity"),
            ),
            themes=(),
            arrival=3,
            inbound=False,
            ship=Entity("ship", "ship", "Afterthought", "Afterthought", "CPP"),
            players=len(members) or players,
            difficulty=difficulty,
            party=party,
            characters=tuple(Entity(f"pc{n}", "person", m.name, m.name) for n, m in enumerate(members)),
            question=Text("Why?"),
            prize=Text("a fern"),
        )
        return GAME.dress(sketch, using or kit(seed))

    return make
