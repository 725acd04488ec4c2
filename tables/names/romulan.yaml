[Aelhar, Aeval, Arrenik, Aurvek, Avrel, Belisar, Belorak, Berrus, Caelith, Cassurak, Ceval, Chavek, Corvel,
 Dalerus, Decara, Dhaval, Dorvia, Drevus, Duvrel, Ekkoran, Elvarek, Emarra, Falvus, Galvus, Haleth, Hathar,
 Havrana, Herrek, Hiran, Ilvara, Iravek, Ishvek, Jaeleth, Jhavel, Jorrek, Jovral, Kaleris, Kavral, Kessara,
 Khaiel, Laerek, Lavrus, Lethara, Liviek, Lorvath, Lucarra, Maelek, Marrus, Mavrek, Mendara, Mirvath, Morvek,
 Naeris, Nalvek, Nerrus, Nevala, Norvath, Nuvarus, Oralek, Orrun, Ovrath, Palvek, Pardara, Perrath, Praval,
 Quellus, Raelis, Ralvek, Rethara, Rhiava, Rovath, Ruvel, Saeleth, Salvara, Sarvus, Selvath, Serrik, Sevrana,
 Sovarra, Taelus, Talvath, Tarvek, Tebrel, Terrath, Thalera, Tirvek, Tovarra, Trevus, Ulmarek, Vaelis,
 Valdara, Varrus, Velerek, Verrana, Vethar, Virrek, Volara, Vorrus, Vrenath, Xerrik]
