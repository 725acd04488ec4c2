"""What an episode of a season does to the party: levels, one change of rank, and Pity Karma."""

from generator.systems.protocol import Kit, Outcome, Progress
from generator.systems.wreck.book import open_book
from generator.systems.wreck.creation import level_up, make_officer
from generator.systems.wreck.party import Officer, WreckParty, posts

EPISODES_A_LEVEL = 2


def advance(party: WreckParty, outcome: Outcome, kit: Kit) -> Progress:
    """The dead are replaced at their stations. The B-plot's officer takes the credit or the blame."""
    kit.namer.taken.update(word for one in party.characters for word in (one.name, *one.name.split()))
    notes: list[str] = [kit.voice.say("#advance_karma_all#")] if outcome.failed else []
    officers = []
    stations = posts(open_book(kit.library), party)
    for index, (officer, station) in enumerate(zip(party.characters, stations, strict=True)):
        key = f"party/{index + 1}/episode-{outcome.number}"
        if outcome.killed(officer):
            officers.append(make_officer(kit, key, {"station": station}, issued=True))
            notes.append(kit.voice.say("#advance_replaced#", recruit=officers[-1].name, officer=officer.name))
            continue
        career = _Career(kit, key, officer, notes)
        if outcome.failed:
            career.pity()
        if index == outcome.spotlight:
            career.pity()
            career.note("#advance_karma#", number=career.officer.pity_karma)
            career.review(outcome, station)
        if outcome.number % EPISODES_A_LEVEL == 0:
            career.gain_level()
        officers.append(career.officer)
    return Progress(party.model_copy(update={"characters": tuple(officers)}), tuple(map(str, notes)))


class _Career:
    """One officer's changes, each with a note."""

    def __init__(self, kit: Kit, key: str, officer: Officer, notes: list[str]) -> None:
        self.kit, self.key, self.officer, self.notes = kit, key, officer, notes
        self.book = open_book(kit.library)

    def note(self, rule: str, **facts: str | int) -> None:
        self.notes.append(self.kit.voice.at(self.key).say(rule, officer=self.officer.name, **facts))

    def pity(self) -> None:
        self.officer = self.officer.model_copy(update={"pity_karma": self.officer.pity_karma + 1})

    def review(self, outcome: Outcome, station: str) -> None:
        """Down a rank for failure; up for a peaceful ending, but never out of the job."""
        ranks = self.book.ranks
        held = ranks.rows.index(ranks[self.officer.rank])
        ceiling = ranks.rows.index(ranks[self.book.stations[station].ceiling])
        if outcome.failed and held > 0:
            rank, rule = ranks.rows[held - 1], "#advance_demoted#"
        elif outcome.peaceful and not outcome.failed and held < ceiling:
            rank, rule = ranks.rows[held + 1], "#advance_promoted#"
        else:
            return
        self.officer = self.officer.model_copy(update={"rank": rank.name})
        self.note(rule, rank=rank.name)

    def gain_level(self) -> None:
        before = self.officer
        after = self.officer = level_up(self.book, before, self.kit.chooser.stream(self.key))
        for inability, score in after.scores.items():
            if score != before.scores[inability]:
                self.note(
                    "#advance_level#", number=after.level, inability=self.book.labels[inability], score=score
                )
        for talent in after.talents[len(before.talents) :]:
            self.note("#advance_talent#", talent=talent)
