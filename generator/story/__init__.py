"""From dice to a finished episode. `pipeline.py` reads top to bottom; the rest are its steps."""
