"""Play, for every puzzle."""
