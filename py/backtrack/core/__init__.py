"""What the four puzzles have in common. It knows none of them but by name."""
