name: Star Wreck
setting: pfleet
credit: "For the Star Wreck Roleplaying Game by Mike Pohjola (Energia Productions, 2006), used under Creative Commons Attribution–NonCommercial–ShareAlike. Star Wreck was created by Samuli Torssonen."
stations:
  captain: Captain
  pilot: Pilot
  tactical: Tactical Officer
  ops: Ops Officer
  science: Science Officer
  engineering: Chief Engineer
  medicine: Medical Officer
departments: [Helm, Tactical, Operations, Science, Engineering, Medicine]
