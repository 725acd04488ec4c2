[Abacus, Ampere, Autosave, Backup, Bakelite, Bevel, Calliper, Capslock, Cog, Compass, Default, Desktop, Digit,
 Diode, Dynamo, Eighty, Epsilon, Errata, Farad, Ferrule, Filament, Flange, Gasket, Gauge, Gimbal, Grommet,
 Helix, Index, Inkjet, Input, Joule, Kelvin, Lathe, Lumen, Mainspring, Manual, Micron, Nickel, Ohm, Pinion,
 Platen, Preset, Quartz, Ratchet, Readme, Rivet, Rotor, Servo, Solder, Spindle, Sprocket, Stylus, Tally,
 Tappet, Toggle, Torque, Tungsten, Vernier, Washer, Zinc]
