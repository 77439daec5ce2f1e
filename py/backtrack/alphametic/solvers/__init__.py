"""The fast methods. `solve` is the way in."""
