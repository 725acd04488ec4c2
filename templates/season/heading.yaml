# A Cold Open season. Edit it freely: your changes and comments are kept.
# party: the crew as they began. The records advance them, and `coldopen season show` prints them as they stand.
# heads, antagonists: where there are several names, the first who is alive holds the post.
# episodes: each takes an ending (from 1), lists of dead, allies and enemies, and a note.
