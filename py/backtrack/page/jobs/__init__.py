"""Running jobs without freezing the page."""
