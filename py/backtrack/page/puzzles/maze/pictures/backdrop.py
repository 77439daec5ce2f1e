"""The picture that a maze was read from, which lies under that maze and under its edits."""

from dataclasses import dataclass

from backtrack.maze import Maze
from backtrack.page.drawing.picture import Photo
from backtrack.page.state.tab import Tab


@dataclass
class Backdrop:
    is_shown: bool = True
    _photo: Photo | None = None
    _read: Maze | None = None
    _edited: Maze | None = None
    _place: str = ""  # in the browser's history, which the edits of one puzzle share

    def lay(self, photo: Photo, maze: Maze) -> None:
        self.is_shown, self._photo, self._read = True, photo, maze
        self._edited, self._place = None, ""

    def follow(self, tab: Tab[Maze]) -> None:
        maze, read = tab.puzzle, self._read
        if maze == read:
            self._place = tab.version.place
        fits = read and (maze.rows, maze.columns, maze.thin) == (read.rows, read.columns, read.thin)
        self._edited = maze if fits and tab.version.place == self._place else None

    def belongs_to(self, maze: Maze) -> bool:
        return maze in (self._edited, self._read)

    def under(self, maze: Maze) -> Photo | None:
        return self._photo if self.is_shown and self.belongs_to(maze) else None


backdrop = Backdrop()
