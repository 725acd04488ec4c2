"""One fight as a brief prints it: the paragraph, the stat blocks, the trackers, and how to check the odds."""

from dataclasses import asdict, replace

from generator.episode import Encounter, Foe, Note, Odds, Roll, StatBlock, Tracker
from generator.grammar.mentions import mention
from generator.systems.protocol import SceneSketch, Threat
from generator.systems.wreck.blocks import Scribe, printed_dice
from generator.systems.wreck.casting import Opposition
from generator.systems.wreck.dice import Pool
from generator.systems.wreck.matchup import AS_PRINTED, FIGHTS, Estimate, as_met, fodder
from generator.systems.wreck.rows import Enemy, Ship
from generator.text import Text, joined


def percent(share: float) -> int:
    return round(share * 100)


class Fight:
    def __init__(self, scribe: Scribe, scene: SceneSketch, threat: Threat, opposition: Opposition) -> None:
        self.scribe, self.scene, self.threat = scribe, scene, threat
        self.foe, self.count, self.dials = opposition.foe, opposition.count, opposition.dials
        self.odds, self.quarry = opposition.odds, opposition.quarry
        self.voice = scribe.kit.voice.at(f"encounters/{scene.id}")

    def encounter(self) -> Encounter:
        foes = [Foe(self.foe.name, self.count), *([Foe(self.quarry.name, 1)] if self.quarry else [])]
        foe = self.scribe.line(
            "fight_many" if self.count > 1 else "fight_one",
            number=self.count,
            foe=self.foe.name.removeprefix("The "),
        )
        stats = self.voice.say(
            "#fight_escort#" if self.quarry else "#fight_foes#",
            who=self.threat.who,
            standin=joined([foe, *self._dials()], "; "),
            quarry=self.quarry.name if self.quarry else "",
        )
        chances = self._chances(self.odds) if self.odds else self.voice.say("#fight_unbeatable#")
        odds = Odds(*self.odds[:4]) if self.odds else None
        return Encounter(self.scene.id, tuple(foes), odds, joined([self.threat.text, stats, chances]))

    def _dials(self) -> list[Text]:
        if isinstance(self.foe, Ship):
            points = "dial_bulk" if self.foe.fodder else "dial_crew"
        elif self.dials.points == 0:
            points = "dial_no_points"
        else:
            points = "dial_one_point" if self.dials.points == 1 else "dial_points"
        settings = {
            points: self.dials.points,
            "dial_deflectors": self.dials.deflectors,
            "dial_unarmoured": self.dials.unarmoured or None,
            "dial_wounds": self.dials.wounds or None,
            "dial_turns": self.dials.turns if self.dials.turns > 1 else None,
        }
        return [self.scribe.line(symbol, number=n) for symbol, n in settings.items() if n is not None]

    def _chances(self, odds: Estimate) -> Text:
        line, rounds, down = self.scribe.line, round(odds.rounds), round(odds.down)
        if isinstance(self.foe, Ship):
            toll = line("toll_crew", number=round(odds.spent))
        else:
            toll = line("toll_officers" if down else "toll_nobody", number=down)
        length = line("fight_round" if rounds == 1 else "fight_rounds", number=rounds)
        return self.voice.say("#fight_odds#", win=percent(odds.win), length=length, toll=toll)

    def _pool(self, enemy: Enemy) -> Pool:
        return fodder([enemy] * self.count, self.dials)[0]

    def blocks(self) -> list[StatBlock]:
        """The foes exactly as the odds have them."""
        scribe, foe, dials = self.scribe, self.foe, self.dials
        remarks = {"met_endless": not self.odds, "met_wounds": dials.wounds, "met_turns": dials.turns > 1}
        if isinstance(foe, Enemy):
            points = printed_dice(self._pool(foe)) if self.odds else scribe.labels["endless"]
            worn = foe.model_copy(update={"armour": ""}) if dials.unarmoured else foe
            block = scribe.enemy(worn, points, dials.wounds)
            remarks["met_shared"] = self.count > 1 and self.odds is not None
        else:
            met = as_met(foe, dials)
            block = scribe.ship(met)
            remarks["met_damaged"] = met.crew < foe.crew or met.deflectors < foe.deflectors
            remarks["block_no_regains"] = met.regains < foe.regains
            remarks["met_stretched"] = met.crew > foe.crew
        numbers = {"met_wounds": dials.wounds, "met_turns": dials.turns}
        said = joined(
            scribe.line(key, number=numbers.get(key, self.count)) for key in remarks if remarks[key]
        )
        about = scribe.line("foe_in_scene", foe=self.threat.who, where=self.scene.ref)
        name = Text(block.name, f" ×{self.count}" if self.count > 1 else "")
        notes = (*block.notes, *([scribe.note("house", said)] if said else []))
        if not self.quarry:
            return [replace(block, name=name, about=about, notes=notes)]
        escort = replace(block, name=name, about=mention(self.scene.ref), notes=notes)
        return [replace(scribe.ship(self.quarry), about=about), escort]

    def trackers(self) -> list[Tracker]:
        if not self.odds:
            return []
        if isinstance(self.foe, Enemy):
            points = self._pool(self.foe)
            return [self._tracker(self.foe.name, "points", points.usual, points.most)] if points.most else []
        ship = as_met(self.foe, self.dials)
        names = [f"{ship.name} {n + 1}" for n in range(self.count)] if self.count > 1 else [ship.name]
        kept = {"points": ship.crew} if ship.fodder else {"crew": ship.crew, "deflectors": ship.deflectors}
        return [self._tracker(name, label, n, n) for name in names for label, n in kept.items() if n]

    def _tracker(self, name: str, label: str, start: int, most: int) -> Tracker:
        title = self.scribe.line("foe_tracker", foe=name, what=self.scribe.labels[label])
        return Tracker(title, start, 0, most, self.scene.id)

    def dice(self) -> list[Roll]:
        if not (self.odds and isinstance(self.foe, Enemy) and self._pool(self.foe).dice):
            return []
        label = self.scribe.line("foe_tracker", foe=self.foe.name, what=self.scribe.labels["points"])
        return [Roll(str(label), str(self._pool(self.foe)))]

    def workings(self, party_flag: str) -> list[Note]:
        """The whole odds, if there are any, and the command that gives them."""
        if not self.odds:
            return []
        printed = asdict(AS_PRINTED)
        flags = [
            f"--{dial}" if n is True else f"--{dial} {n}"
            for dial, n in asdict(self.dials).items()
            if n != printed[dial]
        ]
        command = " ".join(
            [f'coldopen odds "{self.foe.name}:{self.count}"', *flags, party_flag, f"--fights {FIGHTS}"]
        )
        win, loss, stalemate = map(percent, self.odds[:3])
        text = self.scribe.line("odds_line", win=win, loss=loss, stalemate=stalemate, command=command)
        return [Note(self.voice.say("#where#", where=self.scene.ref), text)]
