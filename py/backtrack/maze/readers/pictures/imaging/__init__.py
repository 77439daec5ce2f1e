"""Work on pixels, before anything is taken for a wall or an end."""
