# The words that a setting owns. Every setting has the same keys; the comments say how to use each.
fleet: "P-Fleet"  # the crew's service, bare, as an adjective: "a #fleet# crew"
the_fleet: "the P-Fleet"  # the same as a noun
hq: "P-Fleet Command"  # who sends the crew their work; singular
union: "the P-Republic"  # the crew's nation; avoid making it the subject of a verb
home: "Earth"  # the crew's home world
capital: "Tampere"  # its chief city
council: "the P-Parliament"  # its government; singular
president: "President"  # the title of its head
admiral: "Admiral"  # the title of whoever gives the crew their work
superior: "flag officer"  # the same person as a common noun: "the #superior#", "their #superior#"
high_admiral: "Fleet Admiral"  # the title of someone above that
commander: "Commander"  # a senior officer's title
lieutenant: "Lieutenant"  # a middling officer's title
ensign: "Ensign"  # a junior's title
chief: "Chief"  # a senior hand's title
crewman: "Red Shirt"  # a nameless member of the crew
marine: "security officer"  # one of the service's police
uniform: "uniform"  # what the crew wear
orders: "orders"  # plural
order_sheet: "order"  # the document that sets the job
mission: "mission"
regulations: "P-Fleet regulations"  # plural
regulation: "Regulation"  # before a number
directive: "the Prime Directive"  # the rule against meddling with young peoples
court_martial: "court-martial"  # a noun only
promotion: "promotion"  # a countable noun: "a #promotion#"
promoted: "promoted"
demoted: "demoted"
commission: "commission"  # what lets an officer serve
academy: "the Academy"
starbase: "starbase"
brig: "brig"
sickbay: "sickbay"  # takes no article
counsellor: "morale officer"
transporter: "transporter"  # the machine that moves people in an instant
beam: "beam"  # the verb for it: "#beam# down"
beams: "beams"
beamed: "beamed"
beaming: "beaming"
holodeck: "halludeck"
hologram: "hallugram"  # a figure made by it
replicator: "Coffee-O-Matic"  # makes food and small goods
scanner: "Drycoder"
communicator: "communicator"
translator: "translator"
sidearm: "Twinkler"  # can be set to stun
guns: "Twinklers"  # the ship's; plural
torpedo: "Light Ball"
shields: "deflector plates"  # plural
tractor: "sucking beam"
cloak: "Stashing Gadget"
drive: "Twist drive"
warp: "Twist speed"  # "at #warp#", "go to #warp#"
core: "Twist core"
viewscreen: "main telly"
subspace: "subspace"  # as an adjective: "a #subspace# message"
wormhole: "maggot hole"
crawlway: "service tube"
lift: "lift"
money: "credits"  # after a number above one
drink: "blue vodka"  # uncountable
human: "Human"  # each people is a noun and an adjective; add .s for the plural
trader: "Ferret"  # merchants who price everything
trader_state: "the Ferret Corporation"  # each state is singular
trader_boss: "CEO"  # the title of one of their captains
warrior: "Plingon"  # proud fighters, in an uneasy peace with the crew's side
warrior_state: "the Plingon Empire"
warrior_boss: "Ship Master"
schemer: "Romuclan"  # spies and fixers, under a ceasefire
schemer_state: "the Romuclan Authority"
schemer_boss: "Commander"
logician: "Vulgar"  # cool-headed scholars, and allies
logician_state: "the Vulgar Church"
logician_boss: "Adept"
tyrant: "Lardassian"  # a police state, and the open enemy
tyrant_state: "the Lardassian Nation"
tyrant_boss: "Marshal"
pirate: "Torrion"  # raiders and smugglers
pirate_state: "the Torrion Brotherhood"
pirate_boss: "Captain"
android: "android"  # an artificial person
hive: "Korg"  # a hive mind that absorbs whom it meets
hive_state: "the Korg Commune"
