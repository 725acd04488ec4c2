[Abandonware, Ad Blocker, Bad Sector, Blue Screen, Broken Link, Buffer Overrun, Burnt Copy, Cam Rip,
 Cease and Desist, Cracked Edition, Dead Pixel, Director's Cut, Fair Use, File Not Found, Free Trial,
 Guest Account, Hidden Folder, Incognito, Jolly Router, Last Seeder, Leaked Finale, Low Resolution,
 Magnet Link, Neighbour's Wireless, Ninety-Nine Per Cent, No Rights Reserved, Open Port, Packet Loss,
 Password One, Peer Pressure, Personal Backup, Public Domain, Read Only, Region Free, Remind Me Later,
 Right Click, Safe Mode, Save As, Shared Login, Skip Intro, Spoiler, Takedown, Unknown Publisher,
 Untitled Folder, Wrong Subtitles]
