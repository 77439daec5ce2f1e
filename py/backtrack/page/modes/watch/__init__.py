"""The player, for every search."""
