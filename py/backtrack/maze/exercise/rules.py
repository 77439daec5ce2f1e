"""What the judge asks of a maze."""

from backtrack.core.exercises.rules import Rules
from backtrack.maze.check import comparing
from backtrack.maze.exercise.forms import read
from backtrack.maze.exercise.routes import Cause, Walk, fault, listing
from backtrack.maze.exercise.trials import trials
from backtrack.maze.model import Maze
from backtrack.maze.moves import Route

RULES: Rules[Maze, Walk] = Rules(
    noun="route",
    forms="the cells with both ends, moves such as DOWN RIGHT or DR, or a matrix of 0 and 1",
    trials=trials,
    read=read,
    fault=fault,
    listing=listing,
    spell=lambda task, walk: str(Route.through(tuple(walk), task.puzzle.shape)),
    unfinished=(Cause.END, Cause.UNMARKED_END),
    moves=lambda walk: len(walk) - 1,
    length=lambda task, walk: len(walk) if "counts-cells" in task.conventions else len(walk) - 1,
    appraising=lambda maze, walk: comparing(maze, Route.through(tuple(walk), maze.shape)),
)
