[Kovrin, Lodrek, Mestrik, Nivok, Oratek, Sadrek, Sakket, Salvok, Samek, Sanvik, Sarrol, Sathek, Savrin,
 Sedrak, Selket, Semik, Senvar, Seprok, Serol, Setrik, Sevok, Sidak, Silvek, Sinak, Sirrok, Sitrek, Skavel,
 Skorin, Sodek, Sokel, Solvik, Somak, Sonrek, Sorrik, Sotek, Sovrik, Spelak, Stavek, Stelok, Stenik, Storvik,
 Sudrak, Sulvek, Sumek, Sunvok, Surrel, Suvrak, Syrek, Syvok, T'Alin, T'Ashe, T'Bren, T'Dara, T'Devi, T'Elar,
 T'Fenn, T'Hala, T'Ilar, T'Jessa, T'Kael, T'Kiri, T'Leya, T'Lira, T'Lorn, T'Maia, T'Mel, T'Mora, T'Nara,
 T'Neth, T'Nuri, T'Orla, T'Parel, T'Peva, T'Pira, T'Prel, T'Rava, T'Resh, T'Rilla, T'Sela, T'Sira, T'Sova,
 T'Thel, T'Uma, T'Vara, T'Vel, T'Vesh, T'Yara, T'Zel, Tavrik, Tekol, Telvak, Tovrek, Turrik, V'Nel, V'Resh,
 V'Sai, Valek, Varith, Vessik, Vorel]
