"""From dice to a finished, checked episode."""
