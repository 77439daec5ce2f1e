"""The half of tracing that runs beside the program. The page imports none of it."""
