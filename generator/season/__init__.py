"""What carries over between episodes."""
