"""Code: run a learner's own program on the board, and test it."""
