"""From text as people have it to a puzzle. `read` is the way in."""
