"""Space battles, played out. docs/games/wreck.md gives the rulings."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.systems.wreck.dice import LAST_ROUND, SCREW_UP, TRIUMPH, TwoDice, needed
from generator.systems.wreck.ground import Result
from generator.systems.wreck.rows import Ship

LIGHT_BALL_PENALTY = -5
EVADED = 10
USUAL_ROLL = 7


@dataclass(frozen=True)
class Craft:
    """A ship or space monster as it enters a battle."""

    ship: Ship
    to_guns: float = 1  # the share of its power; the rest goes to the plates
    turns: int = 1


class _Hull:
    """A craft's state in one battle."""

    def __init__(self, craft: Craft) -> None:
        ship = self.ship = craft.ship
        self.armed = ship.armed
        self.to_guns, self.powered, self.turns = craft.to_guns, not ship.fodder, craft.turns
        hit = ship.hit or 0
        self.beams = [(ship.beams, needed(hit))] * ship.strikes
        self.balls = [(ship.balls, needed(hit, LIGHT_BALL_PENALTY))]
        if ship.both != "never":
            self.balls.insert(0, (ship.beams, needed(hit, ship.both_penalty)))
        self.to_evade = 0 if ship.evasion is None else needed(ship.evasion)
        self.refit()

    def refit(self) -> None:
        self.crew, self.deflectors, self.bursts = self.ship.crew, self.ship.deflectors, self.ship.bursts
        self.openers = list(self.ship.openers)
        self.jammed = False
        self.soak = 0

    def gun_power(self) -> int:
        return int(self.crew * self.to_guns) if self.powered else 0

    def plates(self) -> int:
        return self.deflectors + self.crew - self.gun_power() if self.powered else 0

    def volley(self, light_balls: bool) -> list[tuple[int, int]]:
        """One turn's shots, as Gun Points and the roll needed to hit. Spends what they use."""
        if self.openers:
            return [(self.openers.pop(0), self.beams[0][1])]
        if self.bursts and (light_balls or self.ship.both == "always"):
            self.bursts -= 1
            return self.balls
        return self.beams


class Battle:
    """Two sides, ready to fight any number of times."""

    def __init__(self, party: Sequence[Craft], foes: Sequence[Craft], roll: TwoDice) -> None:
        self.party = [_Hull(craft) for craft in party]
        self.foes = [_Hull(craft) for craft in foes]
        self.regrowing = [hull for hull in self.party + self.foes if hull.ship.regains]
        self.roll = roll

    def fight(self, last_round: int = LAST_ROUND) -> Result:
        for hull in self.party + self.foes:
            hull.refit()
        ours, theirs, rounds = list(self.party), list(self.foes), 0
        while ours and theirs and rounds < last_round:
            rounds += 1
            self._turn(ours, theirs)
            if theirs:
                self._turn(theirs, ours)
            for hull in self.regrowing:
                if hull.crew:
                    hull.crew = min(hull.crew + hull.ship.regains, hull.ship.crew)
                    hull.deflectors = min(hull.deflectors + hull.ship.regains, hull.ship.deflectors)
        spent = sum([hull.ship.crew - hull.crew for hull in self.party])
        return Result(not theirs, not ours, rounds, len(self.party) - len(ours), spent)

    def _turn(self, side: list[_Hull], targets: list[_Hull]) -> None:
        """One side fires. Targets that are put out leave the list."""
        for target in targets:
            target.soak = target.plates()
        firing = [hull for hull in side if hull.armed and not hull.jammed]
        for hull in side:
            hull.jammed = False
        usual = sum([hull.ship.beams + hull.gun_power() + USUAL_ROLL for hull in firing])
        light_balls = usual <= targets[0].soak
        for hull in firing:
            power = hull.gun_power()
            for _ in range(hull.turns):
                for gun_points, to_hit in hull.volley(light_balls):
                    if self._shoot(hull, targets[0], gun_points + power, to_hit):
                        power = 0
                    if not targets[0].crew:
                        del targets[0]
                        if not targets:
                            return

    def _shoot(self, hull: _Hull, target: _Hull, strength: int, to_hit: int) -> bool:
        """One shot. Says whether it got as far as the damage dice."""
        aim = self.roll()
        if aim < to_hit:
            hull.jammed |= aim == SCREW_UP
            return False
        dodge = self.roll() if target.to_evade else 0
        if dodge == TRIUMPH:
            return False
        dice = self.roll()
        strength = max(0, strength + dice - (EVADED if dodge and dodge >= target.to_evade else 0))
        soaked = min(strength, target.soak)
        target.soak -= soaked
        damage = (strength - soaked) * (2 if aim == TRIUMPH else 1) * (2 if dodge == SCREW_UP else 1)
        if dice == SCREW_UP:
            damage //= 2
        elif dice == TRIUMPH:
            target.deflectors = max(0, target.deflectors - damage)
        target.crew = max(0, target.crew - damage)
        return True
