[Anonymous Tip, Backhander, Brown Envelope, Cousin's Favour, Deniable, Discreet Inquiry, Double Booking,
 Family Connection, Friend of a Friend, Gentle Reminder, Hidden Agenda, Inside Track, Just Passing,
 Little Bird, Long Lunch, Loyal Opposition, Mutual Friend, Nephew, Never Here, No Comment, Nod and Wink,
 Off the Record, Old School Tie, Open Secret, Perfectly Innocent, Plus One, Quiet Word, Reliable Source,
 Routine Patrol, Safe Seat, Second Cousin, Senator's Niece, Short List, Side Door, Small Consideration,
 Somebody Else, Strictly Between Us, Subcommittee, Token of Esteem, Ulterior Motive, Unmarked, Usual Channels,
 Vested Interest, Weather Balloon, White Lie]
