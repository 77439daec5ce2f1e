"""Working an equation out: exactly, between bounds, or in bulk."""
