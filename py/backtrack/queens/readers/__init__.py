"""From text as people have it to a board. `read` is the way in."""
