import pytest

from generator.chance.chooser import Chooser
from generator.library.shelf import built_in
from generator.library.source import Source
from generator.systems import load_game, make_kit
from generator.systems.party_file import as_yaml, party_data, party_in
from generator.systems.protocol import Challenge, Figure, SceneSketch, Sketch, Threat
from generator.text import Entity, Text


@pytest.fixture
def system(request):
    """The game whose folder a test is in."""
    return request.path.parent.name


@pytest.fixture
def game(system):
    return load_game(system)


@pytest.fixture
def kit(system):
    return lambda seed=1, library=None, **options: make_kit(
        library or built_in(), system, Chooser(str(seed), **options)
    )


@pytest.fixture
def reread():
    """A party, or its data, written to a file and read back."""

    def read(party):
        text = as_yaml(party if isinstance(party, dict) else party_data(party))
        return party_in(Source.parse("party.yaml", text), built_in())

    return read


@pytest.fixture
def sketch():
    """An opening, and a ship scene with two tests and a fight."""

    def make(skill="force", action="Haul him up", kind="troops", kin="warrior", threat=None, **changes):
        challenges = tuple(
            Challenge(Text(action), skill, hard, Text("He is up."), Text("He falls."))
            for hard in (False, True)
        )
        yard = SceneSketch(
            "yard",
            Entity("scene:yard", "scene", "scene 2", "scene 2"),
            "ship",
            challenges,
            ("boss",),
            cost=Text("The rope is lost."),
            twist=Text("The lights fail."),
            move="toys",
            aspects=(Text("Slick With Oil"), Text("One Way Out")),
            threat=Threat(kind, kin, Text("the bailiffs"), Text("They fight if pushed."), **(threat or {})),
            hazard=Text("the debris field"),
            goal=Text("reach the wreck"),
        )
        opening = SceneSketch(
            "start", Entity("scene:start", "scene", "scene 1", "scene 1"), "opening", (), ()
        )
        cast = tuple(
            Figure(
                Entity(role, "person", name, name),
                "human",
                (tag,),
                Text("mayor"),
                Text("Peace"),
                Text("In Debt"),
            )
            for role, name, tag in (("boss", "Varga", "authority"), ("god", "The Voice", "entity"))
        )
        fields = {
            "scenes": (opening, yard),
            "cast": cast,
            "themes": ("feud", "weird"),
            "arrival": 3,
            "inbound": False,
            "ship": Entity("ship", "ship", "Curie", "Curie"),
            "players": 4,
            "difficulty": "standard",
            "party": None,
            "characters": (),
            "question": Text("Who owns land at home?"),
            "prize": Text("a chart"),
        }
        return Sketch(**fields | changes)

    return make


@pytest.fixture
def read():
    """A party file's text as a party."""
    return lambda text: party_in(Source.parse("party.yaml", text), built_in())


@pytest.fixture
def job():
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
