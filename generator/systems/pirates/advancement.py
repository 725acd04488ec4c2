"""What a job does to a crew: credits, Reputation, Dread, practice and empty berths."""

from generator.systems.blocks import signed
from generator.systems.lookup import find
from generator.systems.pirates.accounts import terms
from generator.systems.pirates.data import SYSTEM, Tables, tables
from generator.systems.pirates.muster import new_officer
from generator.systems.pirates.party import MOST_CHARISMA, MOST_LEADERSHIP, MOST_RATING, Crew, Officer
from generator.systems.protocol import Kit, Outcome, Progress
from generator.systems.wording import Wording


def advance(crew: Crew, outcome: Outcome, kit: Kit) -> Progress:
    data, words = tables(kit.library), Wording.of(kit, SYSTEM)
    job, renown = terms(data, crew), data.house.renown
    forced = not outcome.peaceful and not outcome.failed
    fee = job.advance if outcome.failed else job.fee
    costs = job.upkeep + (job.reloads if forced else 0)
    credits = crew.credits + fee - costs
    fame = renown.failed if outcome.failed else renown.done + renown.fought * forced
    fame *= 2 if outcome.finale else 1
    dread = data.house.dread * forced

    notes: list[str] = [
        words.line("gain_paid", fee=f"{fee:,}", costs=f"{costs:,}", credits=f"{credits:,}"),
        words.line("gain_fame", number=fame),
        *([words.line("gain_dread", number=dread)] if dread else []),
    ]
    officers = list(crew.characters)
    lost = [index for index, officer in enumerate(officers) if outcome.killed(officer)]
    for index, officer in enumerate(officers):
        if index not in lost:
            own = words.at("advance", officer=officer.name)
            officer = _renowned(data, own, officer, fame, dread, notes)
            officer = _practised(data, own, officer, notes)
            if outcome.finale and not outcome.failed:
                officer = _seasoned(own, officer, forced and index == outcome.spotlight, notes)
            officers[index] = officer
    _replace(kit, words, officers, lost, outcome.number, notes)
    after = crew.model_copy(update={"characters": tuple(officers), "credits": credits})
    return Progress(after, tuple(map(str, notes)))


def _renowned(
    data: Tables, words: Wording, officer: Officer, fame: int, dread: int, notes: list[str]
) -> Officer:
    band = data.numbers.band(officer.reputation + fame)
    if band != data.numbers.band(officer.reputation):
        notes.append(words.line("gain_band", band=band))
    return officer.model_copy(
        update={"reputation": officer.reputation + fame, "dread": officer.dread + dread}
    )


def _practised(data: Tables, words: Wording, officer: Officer, notes: list[str]) -> Officer:
    days, skills, trade = (
        officer.practice_days + data.house.job_days,
        dict(officer.skills),
        officer.trade(data),
    )
    if days > data.numbers.practice_days and skills[trade] < MOST_RATING:
        days -= data.numbers.practice_days
        skills[trade] += 1
        notes.append(words.line("gain_skill", skill=trade, number=skills[trade]))
    return officer.model_copy(update={"practice_days": days, "skills": skills})


def _seasoned(words: Wording, officer: Officer, led_the_attack: bool, notes: list[str]) -> Officer:
    charisma = min(MOST_CHARISMA, officer.charisma + 1)
    leadership = min(MOST_LEADERSHIP, officer.leadership + led_the_attack)
    if charisma > officer.charisma:
        notes.append(words.line("gain_charisma", number=charisma))
    if leadership > officer.leadership:
        notes.append(words.line("gain_leadership", number=signed(leadership)))
    return officer.model_copy(update={"charisma": charisma, "leadership": leadership})


def _replace(
    kit: Kit, words: Wording, officers: list[Officer], lost: list[int], number: int, notes: list[str]
) -> None:
    """The First Officer succeeds a dead Captain. A recruit takes each empty post, and its followers."""
    posts = tables(kit.library).posts
    captain, first = posts["captain"].name, posts["first"].name
    for index in lost:
        gone, post = officers[index], officers[index].post
        heirs = [i for i, officer in enumerate(officers) if officer.post == first and i not in lost]
        if post == captain and heirs:
            officers[heirs[0]], post = officers[heirs[0]].model_copy(update={"post": captain}), first
            notes.append(words.line("gain_successor", heir=officers[heirs[0]].name))
        recruit = new_officer(kit, f"party/recruit{number}-{index}", find("post", post, posts.values()))
        charisma = max(recruit.charisma, sum(gone.followers.values()))
        officers[index] = recruit.model_copy(update={"charisma": charisma, "followers": gone.followers})
        notes.append(words.line("gain_recruit", officer=gone.name, recruit=recruit.name, post=post))
