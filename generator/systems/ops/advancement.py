"""Experience and skill ranks. These are house rules, since the game has none of its own."""

from generator.systems.lookup import find
from generator.systems.ops.data import SYSTEM, Tables, tables
from generator.systems.ops.muster import new_hand
from generator.systems.ops.party import MOST_RANK, Crew, Hand
from generator.systems.protocol import Kit, Outcome, Progress
from generator.systems.wording import Wording


def advance(crew: Crew, outcome: Outcome, kit: Kit) -> Progress:
    data, words = tables(kit.library), Wording.of(kit, SYSTEM)
    gain = 1 + outcome.finale
    star = crew.characters[outcome.spotlight % len(crew.characters)]
    told = "gain_experience_all" if outcome.killed(star) else "gain_experience"
    notes = [words.line(told, number=gain, star=star.name)]
    hands = []
    for index, hand in enumerate(crew.characters):
        if outcome.killed(hand):
            station = find("station", hand.station, data.stations.values())
            hands.append(new_hand(kit, f"party/recruit{outcome.number}-{index}", station))
            notes.append(
                words.line("gain_recruit", hand=hand.name, recruit=hands[-1].name, station=hand.station)
            )
            continue
        experience, skills = hand.experience + gain + (hand is star), dict(hand.skills)
        if skill := _next_skill(data, hand):
            rank = skills.get(skill, 0) + 1
            if experience >= (price := rank * data.house.experience_per_rank):
                experience, skills[skill] = experience - price, rank
                notes.append(words.line("gain_rank", hand=hand.name, skill=skill, number=rank))
        hands.append(hand.model_copy(update={"experience": experience, "skills": skills}))
    return Progress(crew.model_copy(update={"characters": tuple(hands)}), tuple(map(str, notes)))


def _next_skill(data: Tables, hand: Hand) -> str:
    """Their station's skill until it is mastered, then any other that they have, then a new one."""
    station = find("station", hand.station, data.stations.values())
    own = max(
        (data.skills[skill].name for skill in station.skills), key=lambda name: hand.skills.get(name, 0)
    )
    wanted = [own, *hand.skills, *(skill.name for skill in data.skills.values())]
    return next((skill for skill in wanted if hand.skills.get(skill, 0) < MOST_RANK), "")
