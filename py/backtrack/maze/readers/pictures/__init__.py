"""From pixels to a maze. `read` is the way in."""
