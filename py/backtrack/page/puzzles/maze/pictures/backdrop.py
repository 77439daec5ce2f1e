"""The picture that a maze was read from, which lies under that maze and under its edits."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from backtrack.maze import Cell, Maze
from backtrack.page.drawing.picture import Photo, Point
from backtrack.page.state.tab import Tab

MOST_READINGS = 5  # of one picture, which Undo can go back through


@dataclass
class Laid:
    """One reading of the picture."""

    photo: Photo
    maze: Maze
    point_of: Callable[[Cell], Point]  # in the picture as it was given
    of_walls: str  # how they were read
    of_ends: str
    dropped_mends: bool = False  # that were made to the reading before
    places: set[str] = field(default_factory=set)  # in the browser's history; edits stay in one

    def note(self, maze: Maze) -> str:
        """What is still true of this edit of it."""
        has_its_ends = (maze.start, maze.goals) == (self.maze.start, self.maze.goals)
        undo = "Undo brings back your changes." if self.dropped_mends and maze == self.maze else ""
        return " ".join(filter(None, [self.of_walls, self.of_ends if has_its_ends else "", undo]))

    def is_mended_in(self, maze: Maze) -> bool:
        """Whether more has changed than the places of a mouse and a lone cheese."""
        goals = self.maze.goals if len(maze.goals) == 1 else maze.goals
        return maze.tiles != self.maze.tiles or (
            replace(maze, start=self.maze.start, goals=goals) != self.maze
        )


@dataclass
class Backdrop:
    is_shown: bool = True
    on_board: tuple[Maze, Laid] | None = None
    _readings: list[Laid] = field(default_factory=list)  # the latest first

    def lay(self, reading: Laid, is_new_picture: bool) -> None:
        earlier = [] if is_new_picture else self._readings[: MOST_READINGS - 1]
        self.is_shown, self.on_board, self._readings = True, None, [reading, *earlier]

    def follow(self, tab: Tab[Maze]) -> None:
        maze, place = tab.puzzle, tab.version.place
        here = (each for each in self._readings if place in each.places)
        reading = next(here, None) or self._read_as(maze)
        if reading:
            reading.places.add(place)
        self.on_board = (maze, reading) if reading and _grid(maze) == _grid(reading.maze) else None

    def reading_of(self, maze: Maze) -> Laid | None:
        if self.on_board and self.on_board[0] == maze:
            return self.on_board[1]
        return self._read_as(maze)

    def under(self, maze: Maze) -> Photo | None:
        reading = self.reading_of(maze)
        return reading.photo if reading and self.is_shown else None

    def _read_as(self, maze: Maze) -> Laid | None:
        return next((each for each in self._readings if each.maze == maze), None)


def _grid(maze: Maze) -> tuple[object, ...]:
    return maze.rows, maze.columns, maze.thin, maze.shape


backdrop = Backdrop()
