"""Arrangements that take only some of the letters: k of n. They are imported on first use."""
