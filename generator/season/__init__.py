"""Seasons: episodes that remember what the players did."""
