"""Episode to files."""
