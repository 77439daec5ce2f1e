"""From what people have to a `Draft`, and from a draft to a maze. `maze.read` is the way in."""
