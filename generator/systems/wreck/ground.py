"""Physical combat, played out. docs/games/wreck.md gives the rulings."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from generator.systems.wreck.dice import LAST_ROUND, SCREW_UP, TRIUMPH, TwoDice, needed
from generator.systems.wreck.rows import Weapon

OUT = 12  # the Weakness at which a fighter drops
MELEE_DAMAGE = 2
# The roll needed against each total of Weakness and damage; anything past the end needs a Triumph.
_TO_WITHSTAND = [needed(total) for total in range(TRIUMPH)]


@dataclass(frozen=True)
class Fighter:
    clumsiness: int
    weakness: int
    obliviousness: int
    stupidity: int
    weapon: Weapon
    melee_armour: int = 0
    ranged_armour: int = 0
    defence: int = 0
    breathes: bool = True
    energy_only: bool = False
    turns: int = 1


class Result(NamedTuple):
    """One fight, from the party's side."""

    won: bool
    lost: bool
    rounds: int
    down: int  # officers, or ships
    spent: int  # Red Shirts, or Crew


class _Side:
    __slots__ = ("energy_only", "members", "points", "standing")

    def __init__(self, fighters: Sequence[Fighter]) -> None:
        self.members = [_Combatant(fighter, self) for fighter in fighters]
        self.standing = list(self.members)
        self.points = 0
        self.energy_only = all(fighter.energy_only for fighter in fighters)

    def muster(self, points: int) -> None:
        self.points = points
        self.standing[:] = self.members
        for member in self.members:
            member.weakness, member.up, member.fired = member.fighter.weakness, True, 0


class _Combatant:
    """A fighter's state, and the numbers that the inner loop would otherwise work out every turn."""

    def __init__(self, fighter: Fighter, side: _Side) -> None:
        weapon = fighter.weapon
        self.fighter, self.side = fighter, side
        self.weakness, self.up, self.fired = fighter.weakness, True, 0
        self.to_hit = needed(fighter.clumsiness, weapon.bonus)
        self.to_parry = needed(fighter.clumsiness, fighter.defence)
        self.to_operate = needed(fighter.stupidity) if weapon.baffling else 0
        self.shots, self.airborne, self.massed = weapon.shots, weapon.airborne, weapon.massed
        self.melee, self.telepathic = weapon.mode == "melee", weapon.mode == "telepathy"
        self.damage, self.pierces, self.knocks_out = weapon.damage or 0, weapon.pierces, weapon.knocks_out
        self.energy = weapon.energy or weapon.mode == "ranged"
        self.fussy = bool(weapon.shots or weapon.baffling)


class Skirmish:
    """Two sides, ready to fight any number of times. `chance` gives a number from 0 to 1, to pick targets."""

    def __init__(
        self, party: Sequence[Fighter], foes: Sequence[Fighter], roll: TwoDice, chance: Callable[[], float]
    ) -> None:
        self.party, self.foes = _Side(party), _Side(foes)
        self.roll, self.chance = roll, chance
        everyone = sorted(self.party.members + self.foes.members, key=lambda one: one.fighter.clumsiness)
        self.attacks = [
            (one, self.foes if one.side is self.party else self.party)
            for one in everyone
            for _ in range(one.fighter.turns * one.fighter.weapon.strikes)
        ]

    def fight(self, red_shirts: int, foe_points: int, last_round: int = LAST_ROUND) -> Result:
        self.party.muster(red_shirts)
        self.foes.muster(foe_points)
        rounds = self._play(last_round)
        ours, theirs = self.party.standing, self.foes.standing
        down = len(self.party.members) - len(ours)
        return Result(not theirs, not ours, rounds, down, red_shirts - self.party.points)

    def _play(self, last_round: int) -> int:
        roll, chance = self.roll, self.chance
        for number in range(1, last_round + 1):
            for attacker, side in self.attacks:
                if not attacker.up or (attacker.fussy and not self._ready(attacker)):
                    continue
                dice = 0 if attacker.airborne else roll()
                if dice == SCREW_UP:
                    side = attacker.side
                elif 0 < dice < attacker.to_hit:
                    continue
                if side.points:
                    if attacker.energy or not side.energy_only:
                        side.points -= 1
                    continue
                targets = side.standing
                if dice == SCREW_UP and not (targets := [one for one in targets if one is not attacker]):
                    continue
                target = targets[int(chance() * len(targets))]
                if self._fells(attacker, target, dice == TRIUMPH):
                    target.up = False
                    side.standing.remove(target)
                    if not side.standing:
                        return number
        return last_round

    def _ready(self, attacker: _Combatant) -> bool:
        """Whether a weapon that must be reloaded or puzzled out fires this turn."""
        if attacker.shots and attacker.fired == attacker.shots:
            attacker.fired = 0
            return False
        if attacker.to_operate and self.roll() < attacker.to_operate:
            return False
        attacker.fired += 1
        return True

    def _fells(self, attacker: _Combatant, target: _Combatant, triumph: bool) -> bool:
        """Land a hit, and say whether it puts the target out."""
        body = target.fighter
        if (body.energy_only and not attacker.energy) or (attacker.airborne and not body.breathes):
            return False
        if attacker.knocks_out:
            return True
        if attacker.telepathic:
            return self.roll() < needed(body.obliviousness)
        damage = attacker.damage
        if attacker.massed:
            damage = min(damage, sum([one.massed for one in attacker.side.standing]))
        if attacker.melee:
            damage += MELEE_DAMAGE
        if triumph:
            damage *= 2
        if not attacker.pierces:
            damage -= body.melee_armour if attacker.melee else body.ranged_armour
        if damage <= 0:
            return False
        dice = self.roll()
        if attacker.melee:
            if dice < target.to_parry:
                target.weakness += damage
            return dice == SCREW_UP or target.weakness >= OUT
        total = target.weakness + damage
        target.weakness += 1
        return dice < (_TO_WITHSTAND[total] if 0 <= total < TRIUMPH else TRIUMPH) or target.weakness >= OUT
