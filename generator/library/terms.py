"""The abstract words that plots are written in, and that every game turns into its own."""

from typing import Literal

Skill = Literal[
    "force",  # lift, break, hold, brawl
    "agility",  # climb, dodge, catch, fine handwork
    "sneak",
    "endure",
    "shoot",
    "pilot",
    "charm",  # persuade honestly, comfort, bargain
    "bluff",
    "command",  # order, threaten, argue a case
    "notice",  # search, read a face
    "science",  # scan, analyse, recall
    "repair",
    "signals",  # computers, codes, communications
    "medicine",
]
Station = Literal["captain", "pilot", "tactical", "ops", "science", "engineering", "medicine"]
SceneKind = Literal["talk", "search", "hazard", "fight", "ship"]
# A setting gives each of these a people of its own. `new` is a people that nobody has met before.
Kin = Literal[
    "human", "trader", "warrior", "schemer", "logician", "tyrant", "pirate", "android", "hive", "new"
]
GroundFoe = Literal[
    "troops",  # guards or crew
    "elite",  # officers, commandos, bodyguards
    "mob",  # rebels, zealots, angry civilians
    "machines",
    "beast",
    "burrower",
    "psychic",
    "mineral",
    "energy",
]
SpaceFoe = Literal[
    "warship", "scout", "merchant", "space-beast", "space-cloud", "space-machine", "space-crystal"
]
FoeKind = GroundFoe | SpaceFoe
# What kind of turn a scene's twist is; these are the seven GM moves of the Apocalypse World hack.
Move = Literal["toys", "vision", "ship", "isolate", "humanity", "hurt", "outsource"]
RoleTag = Literal[
    "authority",
    "officer",
    "trader",
    "scientist",
    "medic",
    "diplomat",
    "criminal",
    "worker",
    "local",
    "visitor",  # has no long tie to the place, so someone from an earlier episode can be cast
    "entity",  # a god, a computer, a ghost: speaks, but has no body to stat
    "creature",  # does not speak
]
# What an episode is about, for a game's experience triggers, loot and the like.
Theme = Literal[
    "secrets",  # a sensitive problem aboard
    "feud",  # local quarrels and old enmities
    "shortage",  # technology fails, or supplies run low
    "orders",  # obeying has a personal cost
    "foes",  # conflict with a known enemy
    "thrills",  # someone's wish for new experience brings trouble
    "malfunction",  # faults or infestations
    "unreason",  # beings beyond reasoning with
    "unrest",  # crime and social unrest
    "specimen",  # a new life form or sample proves dangerous
    "weird",  # psychic or uncanny phenomena
    "hunted",  # someone is after one of the crew
    "civilians",  # civilians cause problems
]
Difficulty = Literal["easy", "standard", "hard"]
Length = Literal["short", "standard", "long"]
