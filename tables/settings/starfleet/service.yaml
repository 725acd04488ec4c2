# Who serves aboard, for both Starfleet games. A people listed twice is drawn twice as often.
ranks: [Ensign, Lieutenant Junior Grade, Lieutenant, Lieutenant Commander, Commander, Captain, Admiral]
officers: [Ensign, Lieutenant, Lieutenant, Lieutenant Commander]
commanding: Captain
crew: [human, human, human, human, human, logician, logician, warrior, trader, android, new]
rivals: [warrior, schemer, tyrant, pirate, trader]
