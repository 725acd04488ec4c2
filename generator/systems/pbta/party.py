"""The party file, held to the rules for stats, moves and advancements."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field, ValidationInfo, field_validator

from generator.systems.lookup import library_of, one_of, word_of
from generator.systems.party import MOST_PLAYERS, Member, Name, Party, Unique, Vessel
from generator.systems.pbta import data

OWN = ":"  # perks and issues are only suggestions, so 'Name: what it does' will do


def _in_range(score: int, info: ValidationInfo) -> int:
    numbers = data.numbers(library_of(info))
    if not numbers.lowest <= score <= numbers.highest:
        raise ValueError(f"a stat runs from {numbers.lowest} to +{numbers.highest}, not {score}")
    return score


def _taken(info: ValidationInfo, gives: str) -> int:
    rows = data.advancements(library_of(info))
    return sum(row.gives == gives and row.name in info.data["advancements"] for row in rows)


Score = Annotated[int, AfterValidator(_in_range)]
SpecialtyName = Annotated[str, one_of("specialty", data.specialties)]
MoveName = Annotated[str, one_of("move", lambda library: list(data.file_moves(library).values()))]
AdvancementName = Annotated[str, one_of("advancement", data.advancements)]


class Character(Member):
    rank: str = ""
    people: str = ""
    playbook: Annotated[str, one_of("playbook", data.playbooks)]
    specialty: SpecialtyName
    experience: Annotated[int, Field(ge=0)] = 0
    advancements: Annotated[tuple[AdvancementName, ...], Unique] = ()
    stats: dict[Annotated[str, word_of("stat", lambda library: data.numbers(library).stats)], Score]
    moves: Annotated[tuple[MoveName, ...], Unique] = ()
    # Another file, whose shared trigger they use.
    trigger: Annotated[str, one_of("playbook", data.playbooks, unless="^$")] = ""
    conditions: tuple[Name, ...] = ()
    enemy: str = ""

    @field_validator("stats")
    @classmethod
    def _spread(cls, stats: dict[str, int], info: ValidationInfo) -> dict[str, int]:
        numbers = data.numbers(library_of(info))
        if missing := [name for name in numbers.stats if name not in stats]:
            raise ValueError(f"give a score for {', '.join(missing)}")
        if "advancements" in info.data and sum(stats.values()) > sum(numbers.spread) + _taken(info, "stat"):
            raise ValueError(
                f"these add up to more than {sum(numbers.spread):+d} and 1 for each advancement that "
                "raises a stat. Lower one, or list the advancement"
            )
        return {name: stats[name] for name in numbers.stats}

    @field_validator("moves")
    @classmethod
    def _allowed(cls, moves: tuple[str, ...], info: ValidationInfo) -> tuple[str, ...]:
        if not {"playbook", "advancements"} <= info.data.keys():
            return moves
        library = library_of(info)
        numbers, known = data.numbers(library), data.file_moves(library)
        playbook = data.playbook(library, info.data["playbook"])
        own = [*playbook.moves, *([] if playbook.no_chair else [numbers.chair])]
        counted = list(moves)
        for files in (numbers.borrowing[move] for move in moves if move in numbers.borrowing):
            granted = [move for move in counted if move not in own and known[move].playbook in files]
            counted = [move for move in counted if move not in granted[:1]]
        borrowed = [move for move in counted if move not in own]
        if len(borrowed) > _taken(info, "borrowed"):
            raise ValueError(
                f"'{borrowed[-1]}' is not a move of {playbook.name}. List the advancement that borrows it"
            )
        if len(counted) > (most := numbers.moves + _taken(info, "move") + _taken(info, "borrowed")):
            raise ValueError(f"there is room for {most} moves. Remove one, or list its advancement")
        return moves


class Ship(Vessel):
    mission: Annotated[str, one_of("mission type", data.missions)]
    ship_class: Name
    shields: Score = 1
    morale: Score = 1
    perks: Annotated[tuple[Annotated[str, one_of("perk", data.perks, unless=OWN)], ...], Unique] = ()
    issues: Annotated[tuple[Annotated[str, one_of("issue", data.issues, unless=OWN)], ...], Unique] = ()
    heads: dict[SpecialtyName, Name] = Field(default_factory=dict)  # of departments that no player leads


class PbtaParty(Party):
    system: Literal["pbta"] = "pbta"
    ship: Ship
    characters: Annotated[tuple[Character, ...], Field(min_length=1, max_length=MOST_PLAYERS)]

    def department_heads(self) -> dict[str, str]:
        return self.ship.heads

    @field_validator("characters")
    @classmethod
    def _one_captain(cls, crew: tuple[Character, ...], info: ValidationInfo) -> tuple[Character, ...]:
        chair = data.numbers(library_of(info)).chair
        if len(captains := [c.name for c in crew if chair in c.moves]) > 1:
            raise ValueError(f"only one character can have {chair}, not {' and '.join(captains)}")
        return crew
