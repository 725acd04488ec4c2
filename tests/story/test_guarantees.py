"""The checker must notice each kind of fault."""

from dataclasses import replace

import pytest

from generator import generate
from generator.story.guarantees import broken_guarantees
from generator.text import Text

EPISODE = generate("sound", plot="3-1/evil-admiral")


def with_scenes(change):
    return replace(EPISODE, scenes=tuple(map(change, EPISODE.scenes)))


def with_exits(keep):
    return with_scenes(
        lambda s: replace(
            s,
            exits=tuple(end for end in s.exits if keep(s.id, end)),
            leads=tuple(lead for lead in s.leads if keep(s.id, lead.to)),
        )
    )


SECOND, LAST_BUT_ONE = EPISODE.scenes[1].id, EPISODE.scenes[-2].id
FAULTS = {
    "can't be reached from the opening": with_exits(lambda _, end: end != SECOND),
    "finale can't be reached": with_exits(lambda start, _: start != SECOND),
    "cuts off the finale": with_exits(lambda start, end: end != "finale" or start == LAST_BUT_ONE),
    "fewer than three scenes": replace(EPISODE, clues=EPISODE.clues[:4]),
    "has no lead": with_scenes(lambda s: replace(s, leads=())),
    "does not exist": replace(EPISODE, entities=EPISODE.entities[1:]),
    "not in the cast": replace(EPISODE, cast=EPISODE.cast[1:]),
    "never used": replace(EPISODE, cast=(*EPISODE.cast, replace(EPISODE.cast[0], id="extra"))),
    "never given out": with_scenes(lambda s: replace(s, handouts=())),
    "has no stat block": replace(EPISODE, stat_blocks=()),
    "gives away": replace(
        EPISODE,
        handouts=(replace(EPISODE.handouts[0], text=Text("PS. ", EPISODE.truth)), *EPISODE.handouts[1:]),
    ),
    "ship in play": with_scenes(lambda s: replace(s, ship=False)),
    "become a fight": replace(EPISODE, encounters=()),
}


def test_a_generated_episode_is_sound():
    assert broken_guarantees(EPISODE) == []


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_is_named(fault):
    assert fault in "; ".join(broken_guarantees(FAULTS[fault]))
