"""Dice, seeded streams and decks."""
