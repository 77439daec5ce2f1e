"""Watch: one player for every search."""
