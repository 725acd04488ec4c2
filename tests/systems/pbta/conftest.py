import pytest

from generator.chance.chooser import Chooser
from generator.library.shelf import built_in
from generator.library.source import Source
from generator.systems import load_game, make_kit
from generator.systems.party_file import as_yaml, party_data, party_in
from generator.systems.protocol import Challenge, Figure, SceneSketch, Sketch, Threat
from generator.text import Entity, Text

SYSTEM = "pbta"


@pytest.fixture
def game():
    return load_game(SYSTEM)


@pytest.fixture
def kit():
    return lambda seed=1, **options: make_kit(built_in(), SYSTEM, Chooser(str(seed), **options))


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
