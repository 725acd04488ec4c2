[B'dger, B'gel, B'llow, B'nk, B'rp, B'sh, B'tter, B'zooka, Bark, Bash'r, Belch, Blud'jon, Bonk, Brawl,
 Brisket, Ch'mp, Ch'nk'r, Ch'pper, Clang, Clobb'r, Clonk, Cudg'l, D'ngh, Dent, Dregg, Drubb, Fl'tten, Flail,
 G'rgle, G'rlok, Gnash, Gnaw, Gr'vel, Gr'vy, Grist'l, Groan, Grogg, Growl, Grudj, Gruff, Grunt, H'ckle,
 H'ddock, H'tchet, Hakk, Harrumph, Honk, Howl, K'bab, K'boom, K'bosh, K'ching, K'lamity, K'lash, K'lout,
 K'napsak, K'nuckle, K'pow, K'put, K'rash, K'rate, K'razy, K'rumpet, K'runch, K'tankerus, K'tapult, K'thump,
 K'ttle, K'yak, K'zoo, Kerfuffl, Klaxx, Klunk, Krag, M'llet, M'ngle, M'tton, Maul, Mosh, P'mmel, Pl'nk,
 R'ckus, R'mpus, Riff, Roargh, Scowl, Shredd, Skulk, Sl'dge, Smakk, Snarl, Stomp, T'ntrum, Thrash, Throttl,
 Thud, Thwak, W'llop, Whakk, Wrekk]
