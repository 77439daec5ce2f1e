"""Make: new puzzles, and sheets of them."""
