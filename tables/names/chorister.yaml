[Bright Anthem, Broken Triad, Common Time, Deep Burden, Early Matins, Eighth Echo, Faint Reprise, Far Carol,
 Fifth Descant, First Alto, Fourth Bass, Grace Note, Greater Round, Half Tone, Held Breath, High Canticle,
 Inner Harmony, Last Chord, Late Vesper, Lesser Fugue, Long Breve, Low Antiphon, Minor Third, Near Cadence,
 Ninth Refrain, Open Fifth, Outer Unison, Plain Chant, Quiet Largo, Rising Scale, Second Treble,
 Seventh Drone, Sixth Cantor, Slow Motet, Soft Coda, Still Octave, Tenth Verse, Thin Reed, Third Tenor,
 Twelfth Rest]
