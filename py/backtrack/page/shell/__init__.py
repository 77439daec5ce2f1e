"""What surrounds the puzzles: tabs, the address, storage, opening, sharing and printing."""
