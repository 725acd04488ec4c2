[Applet, Avatar, Backdoor, Bandwidth, Banner, Baud, Beta, Bitmap, Bitrate, Blip, Bootleg, Botnet, Buffer,
 Burner, Byte, Cache, Captcha, Checksum, Cipher, Codec, Cookie, Crossfade, Cursor, Daemon, Darknet, Dialup,
 Dither, Dongle, Download, Emoji, Ether, Favicon, Firewall, Floppy, Freeware, Gateway, Giga, Glyph, Gopher,
 Hash, Hexa, Hotlink, Hotspot, Jitter, Kernel, Keygen, Kilobit, Lag, Latency, Leech, Lossy, Lurker, Macro,
 Magnet, Mashup, Mirror, Mixtape, Modem, Nibble, Node, Octet, Overclock, Packet, Parity, Patch, Phish, Ping,
 Pixel, Playlist, Plugin, Podcast, Qwerty, Raster, Reboot, Remix, Reseed, Ripper, Rootkit, Router, Sandbox,
 Screener, Seeder, Shareware, Sideload, Socket, Spoof, Sprite, Subnet, Subtitle, Swarm, Tarball, Telnet,
 Tilde, Token, Tracker, Unzip, Upload, Warez, Widget, Zipfile]
