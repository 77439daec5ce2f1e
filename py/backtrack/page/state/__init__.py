"""What the page remembers, as plain Python: nothing here knows of the browser."""
