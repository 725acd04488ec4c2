"""Experience, and the advancements that it buys."""

from random import Random
from typing import Any

from generator.systems.blocks import signed
from generator.systems.pbta import data, making
from generator.systems.pbta.party import Character, PbtaParty, Ship
from generator.systems.protocol import Kit, Outcome, Progress
from generator.systems.starfleet.service import service


def _options(kit: Kit, character: Character, gives: str) -> list[str]:
    """What an advancement could give. Leaving the ship is never chosen for a player."""
    library = kit.library
    if gives == "stat":
        return [name for name, score in character.stats.items() if score < data.numbers(library).highest]
    if gives == "specialty":
        return [row.name for row in data.specialties(library) if row.name != character.specialty]
    if gives == "promotion":
        return []
    own = gives == "move"
    files = [
        r
        for r in data.playbooks(library)
        if (r.name == character.playbook) == own and (own or not r.civilian)
    ]
    return [move for row in files for move in making.ready_moves(library, row) if move not in character.moves]


def _take(
    kit: Kit, key: str, stream: Random, character: Character, ship: Ship, row: data.Advancement
) -> tuple[Character, Ship, str]:
    numbers = data.numbers(kit.library)
    choice = stream.choice(_options(kit, character, row.gives))
    details = [choice]
    changes: dict[str, Any] = {
        "advancements": (*character.advancements, row.name),
        "experience": character.experience - numbers.experience,
    }
    if row.gives == "stat":
        changes["stats"] = {**character.stats, choice: character.stats[choice] + 1}
    elif row.gives == "specialty":
        changes["specialty"] = choice
    else:
        changes["moves"] = (*character.moves, choice)
    if row.catch == "condition":
        details.append(stream.choice(numbers.conditions))
        changes["conditions"] = tuple(dict.fromkeys((*character.conditions, details[-1])))
    elif row.catch == "enemy":
        details.append(kit.namer.person(f"{key}/enemy", stream.choice(service(kit.library).rivals)).name)
        changes["enemy"] = details[-1]
    elif row.catch == "trigger" and choice in data.file_moves(kit.library):
        details.append(data.file_moves(kit.library)[choice].playbook)
        changes["trigger"] = details[-1]
    elif row.catch == "issue" and (
        spare := [i.name for i in data.issues(kit.library) if i.name not in ship.issues]
    ):
        details.append(stream.choice(spare))
        ship = ship.model_copy(update={"issues": (*ship.issues, details[-1])})
    return character.model_copy(update=changes), ship, "; ".join(details)


def _between_missions(kit: Kit, ship: Ship, outcome: Outcome, said: list[str]) -> Ship:
    """Shields are mended, Morale follows the result, and dead heads of department are replaced."""
    numbers, voice = data.numbers(kit.library), kit.voice
    swing = -1 if outcome.failed else int(outcome.peaceful)
    morale = max(numbers.lowest, min(numbers.highest, ship.morale + swing))
    if morale != ship.morale:
        said.append(voice.say("#pbta_morale#", score=signed(morale)))
    if ship.shields < numbers.shields:
        said.append(voice.say("#pbta_shields#", score=signed(numbers.shields)))
    heads = dict(ship.heads)
    for department, name in ship.heads.items():
        if any(f" {name}".endswith(f" {dead}") for dead in outcome.dead):
            row = data.specialty(kit.library, department)
            heads[department] = making.titled(making.head(kit, f"party/{outcome.number}/head-{row.id}", row))
            said.append(voice.say("#pbta_new_head#", name=heads[department], department=department))
    shields = max(ship.shields, numbers.shields)
    return ship.model_copy(update={"morale": morale, "shields": shields, "heads": heads})


def advance(party: PbtaParty, outcome: Outcome, kit: Kit) -> Progress:
    """Advancements are taken in the table's order. A player who wants another edits the file."""
    numbers, voice = data.numbers(kit.library), kit.voice
    rates, ship = numbers.earned, party.ship
    said: list[str] = []
    characters = list(party.characters)
    for index, character in enumerate(party.characters):
        if outcome.killed(character):
            continue
        earned = rates.episode + rates.failed * outcome.failed + rates.finale * outcome.finale
        earned += rates.spotlight * (index == outcome.spotlight)
        character = character.model_copy(update={"experience": character.experience + earned})
        said.append(
            voice.say("#pbta_earned#", name=character.name, earned=earned, total=character.experience)
        )
        key = f"party/{outcome.number}/pc{index + 1}"
        stream = kit.chooser.stream(key)
        for row in data.advancements(kit.library):
            if character.experience < numbers.experience or row.name in character.advancements:
                continue
            if row.gives == "promotion":
                said.append(voice.say("#pbta_promotion#", name=character.name))
            elif _options(kit, character, row.gives):
                character, ship, detail = _take(kit, key, stream, character, ship, row)
                said.append(
                    voice.say("#pbta_advanced#", name=character.name, advance=row.name.lower(), detail=detail)
                )
        characters[index] = character
    ship = _between_missions(kit, ship, outcome, said)
    return Progress(
        party.model_copy(update={"characters": tuple(characters), "ship": ship}), tuple(map(str, said))
    )
