[Abraxa, Acheron, Aldermoor, Amethyst, Anvari, Arachne, Argent, Ashlar, Azimuth, Balthazar, Basilisk,
 Belisande, Bellwood, Boreas, Calliope, Caravel, Carnelian, Cassander, Cerulean, Charybdis, Chimera, Cinnabar,
 Cobalt, Corvid, Dagmar, Damask, Desolane, Dragonfly, Eidolon, Erebus, Esker, Fafnir, Fandango, Ferrous,
 Gossamer, Grendel, Gryphon, Halberd, Harlequin, Hecate, Hellebore, Hyacinth, Icarus, Indigo, Iskander,
 Jasper, Jericho, Jotun, Kalevala, Karst, Kraken, Labrys, Lazuli, Leviathan, Lorelei, Louhi, Malachite,
 Mandrake, Manticore, Marduk, Medusa, Minotaur, Moraine, Nautilus, Nightshade, Nimbus, Oberon, Obsidian, Onyx,
 Opaline, Orpheus, Palisade, Pelican, Peregrine, Porphyry, Quetzal, Quicklime, Ravel, Rorqual, Saffron,
 Salamander, Sargasso, Scylla, Seraph, Simurgh, Sphinx, Tantalus, Tarantella, Tempest, Tiamat, Tourmaline,
 Tuonela, Umbra, Undine, Valerian, Vermilion, Viridian, Wormwood, Wyvern, Xanadu]
