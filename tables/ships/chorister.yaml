[A Cappella, All Together, Answering Voice, Antiphony, Canon Perpetual, Cantata, Chorale, Close Harmony,
 Continuo, Counterpoint, Crescendo, Da Capo, Dawn Chorus, Diapason, Endless Round, Evensong, Fermata,
 Full Voice, Ground Bass, Hymnal, Joining Song, Legato, Litany, Lullaby, Madrigal, Many Throats,
 Massed Voices, Nocturne, One Breath, Oratorio, Ostinato, Overtone, Perfect Pitch, Plainsong, Polyphony,
 Processional, Requiem, Resolution, Resonance, Sostenuto, Sympathetic String, Thousandth Verse, Tuning Fork,
 Tutti, Unbroken Note]
