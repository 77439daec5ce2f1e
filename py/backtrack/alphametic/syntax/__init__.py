"""Letters, tokens and the grammar of an equation."""
