"""Rules to sentences: the Tracery adapter, English modifiers and pronouns."""
