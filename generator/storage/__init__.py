"""Episodes on disk. Nothing here loses a file, or leaves one half written."""
