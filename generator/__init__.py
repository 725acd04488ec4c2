"""Cold Open: whole starship episodes from a few dice."""
