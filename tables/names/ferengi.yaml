[Bozzik, Brank, Brelk, Brizz, Bront, Darg, Dask, Dobb, Drix, Durg, Fenk, Flink, Flot, Fozz, Frabb, Frusk,
 Gabbo, Gant, Garp, Gelk, Gibbik, Glomm, Gozz, Grat, Grebb, Grizzo, Hask, Hobbik, Hurk, Ilko, Irbo, Jark,
 Jeeb, Jolg, Jubb, Kazzo, Kelb, Kibb, Klig, Kolp, Krindo, Kurb, Larb, Leeko, Lipp, Lork, Lubbo, Marp, Meeg,
 Milko, Molk, Mubb, Murgo, Nabb, Narg, Neeb, Nisk, Nobbik, Nulk, Obbo, Olg, Orpik, Parg, Pelko, Pimm, Plink,
 Pogg, Prab, Prusk, Quabb, Quelk, Quimp, Quolt, Quorb, Rabbo, Relk, Rizzik, Rolp, Runk, Sarp, Skeeb, Skolt,
 Slibb, Smeek, Snurl, Sorb, Tarb, Teeg, Tolp, Trazz, Trubb, Turgo, Ulb, Urrik, Varb, Veeg, Vurp, Welk, Yarb,
 Yeggo]
