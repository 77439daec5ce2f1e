"""Making mazes. `make` is the way in."""
