"""Queens in the page."""
