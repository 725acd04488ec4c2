[Aiolik, Ajvar, Allspyce, Anchovak, Anis, Basilik, Bearnaz, Bechamel, Bisk, Bouillon, Brynar, Buttar, Capar,
 Caraway, Cardamok, Cayenn, Chervil, Chilik, Chimichur, Chipotl, Chivek, Chowdar, Cilantrak, Cinnamok, Compot,
 Coriandar, Cornichon, Coulis, Crouton, Cumin, Custar, Dijon, Dillak, Dripping, Dukkah, Dumplin, Fennel,
 Fenugrek, Fondu, Galangal, Ganash, Gherkin, Gingar, Glayz, Goulash, Gravik, Gremolat, Guacamol, Harissak,
 Hoisin, Hollandaz, Horserad, Hummuk, Junipar, Kimchik, Lardon, Lovaj, Marinad, Marinar, Marjoram, Marmalad,
 Masalak, Mirin, Misok, Molass, Nutmek, Oregan, Paprikat, Parslek, Parsnik, Peppar, Pestok, Piccalil,
 Pimentok, Ponzuk, Ragout, Ranchak, Remoulad, Romesk, Rosemar, Roux, Saffrok, Sambal, Sauerkrat, Sesam,
 Shallot, Sorrel, Srirach, Suet, Syrrup, Tahinik, Tamarind, Tapenad, Tarragon, Teriyak, Treacl, Truffel,
 Turmerak, Tzatzik, Veloutay]
