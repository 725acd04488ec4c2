"""A job's fee, costs and loot. The first two follow from the crew, so a season books the same sums."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.episode import Note, Section
from generator.systems.pirates.data import Item, Tables, tables
from generator.systems.pirates.fights import Fight
from generator.systems.pirates.party import Crew, aboard
from generator.systems.protocol import Kit, Sketch
from generator.systems.wording import Wording
from generator.text import Text


@dataclass(frozen=True)
class Terms:
    fee: int
    advance: int
    followers: int
    upkeep: int
    fighters: int
    reloads: int


def terms(data: Tables, crew: Crew) -> Terms:
    house, officers = data.house, crew.characters
    fee = sum(house.fee_per_officer + house.fee_per_reputation * officer.reputation for officer in officers)
    followers = aboard(officers) - len(officers)
    fighters = len(officers) + crew.troops(data.troops["crewman"].name)
    return Terms(
        fee,
        fee * house.advance_percent // 100,
        followers,
        followers * house.wage + house.berthing,
        fighters,
        fighters * data.items["reload"].street_price,
    )


@dataclass(frozen=True)
class Accounts:
    fee: Note
    closing: tuple[Note, ...]
    section: Section


def draw_up(kit: Kit, words: Wording, sketch: Sketch, crew: Crew, fights: Sequence[Fight]) -> Accounts:
    data = tables(kit.library)
    job, renown = terms(data, crew), data.house.renown
    finds = _finds(kit, words, sketch)
    spoils = [(data.items[item], n, words.line("loot_foes", who=f.who)) for f in fights for item, n in f.loot]
    prize = sketch.prize or words.labels["prize"]
    value = int(kit.chooser.pick("job/prize", data.house.prize))
    sums = {
        "fee": job.fee,
        "advance": job.advance,
        "balance": job.fee - job.advance,
        "upkeep": job.upkeep,
        "reloads": job.reloads,
        "loud": job.upkeep + job.reloads,
        "value": value,
        "rest": sum(item.resale * count for item, count, _ in finds),
    }
    words = words.at("job", prize=prize, **{key: f"{number:,}" for key, number in sums.items()})
    fame = words.note("job_fame", **renown.model_dump(), feared=data.house.dread)
    takings: list[Sequence[str | int]] = [
        (words.voice.say("#prize#"), words.line("loot_prize"), 1, f"{value:,}")
    ]
    takings += [(item.name, where, count, f"{item.resale:,}") for item, count, where in finds + spoils]
    blocks = (
        words.table("item where number each", takings, words.line("loot_caption")),
        words.table("expense when credits", _costs(data, words, job), words.line("cost_caption")),
    )
    closing = (words.note("job_loot"), words.note("job_costs"), fame)
    return Accounts(words.note("job_fee"), closing, Section(words.labels["accounts"], blocks))


def _finds(kit: Kit, words: Wording, sketch: Sketch) -> list[tuple[Item, int, Text]]:
    data, dice = tables(kit.library), kit.chooser.stream("job/finds")
    loot: list[tuple[Item, int, Text]] = []
    for scene in sketch.scenes:
        on_offer = data.finds[scene.kind].items if scene.kind in data.finds else ()
        if fresh := [item for item in on_offer if all(item != found.id for found, _, _ in loot)]:
            loot.append((data.items[dice.choice(fresh)], 1, words.voice.say("#scene#", scene=scene.ref)))
    return loot


def _costs(data: Tables, words: Wording, job: Terms) -> list[tuple[str, Text, str]]:
    always, wage, reload = words.line("when_always"), data.house.wage, data.items["reload"].street_price
    costs: list[tuple[str, Text, int]] = [
        (words.line("cost_wages", number=job.followers, price=wage), always, job.followers * wage),
        (words.line("cost_berthing"), always, data.house.berthing),
        (
            words.line("cost_reloads", number=job.fighters, price=reload),
            words.line("when_fought"),
            job.reloads,
        ),
    ]
    for item, when in (
        ("armour-spares", "when_armour"),
        ("robot-spares", "when_robot"),
        ("ammo-pod", "when_guns"),
    ):
        costs.append((data.items[item].name, words.line(when), data.items[item].street_price))
    return [(what, when, f"{price:,}") for what, when, price in costs]
