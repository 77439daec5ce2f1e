"""Levels: how hard a puzzle is by hand, and making one that is so hard."""
