"""Learn: backtracking in five minutes, on four queens. It needs no browser."""
