[Cube 114, Cube 1207, Cube 219, Cube 2390, Cube 307, Cube 3516, Cube 4072, Cube 426, Cube 583, Cube 5841,
 Cube 671, Cube 748, Cube 7718, Cube 862, Cube 935, Diamond 128, Diamond 31, Diamond 352, Diamond 6,
 Diamond 74, Probe 165, Probe 17, Probe 248, Probe 39, Probe 433, Probe 690, Probe 771, Probe 82, Scout 209,
 Scout 44, Scout 517, Scout 638, Scout 905, Sphere 1180, Sphere 142, Sphere 23, Sphere 277, Sphere 365,
 Sphere 491, Sphere 529, Sphere 58, Sphere 703, Sphere 816, Sphere 954, Sphere 96]
