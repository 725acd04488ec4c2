"""What the two Starfleet games, `pbta` and `fate`, have in common. It is not a game itself."""
