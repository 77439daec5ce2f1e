"""Permutations in the page."""
