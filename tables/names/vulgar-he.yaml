[Sardonik, Sarkastik, Scholastik, Scientifik, Seasik, Semantik, Setbak, Shak, Shamrok, Shellak, Shoprak,
 Sidekik, Sidetrak, Sixpak, Skeptik, Skylark, Slak, Slapstik, Sleek, Slik, Smirk, Smok, Smokestak, Snak,
 Snork, Snowpak, Sok, Sonik, Soundchek, Speak, Specifik, Spek, Spellchek, Spoonrak, Spork, Squawk, Squeak,
 Stak, Statik, Stoik, Stok, Stopclok, Stork, Streak, Sunblok, Sundek, Syllabik, Symmetrik, Synthetik,
 Systematik]
