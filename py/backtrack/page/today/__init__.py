"""Today: four puzzles for each date. Only `screen.py` needs a browser."""
