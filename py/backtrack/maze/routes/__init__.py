"""All the routes that enter no cell twice. `survey` is the way in for a maze.

The other modules know only a plain graph, so they serve cells of any shape.
"""
