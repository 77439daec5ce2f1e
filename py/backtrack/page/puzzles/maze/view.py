from collections.abc import Callable
from typing import TYPE_CHECKING

from backtrack.maze import KIND, Maze
from backtrack.page.modes.view import PictureReader, View
from backtrack.page.puzzles.maze import edit, picture, settings, solve
from backtrack.page.puzzles.maze.pictures.backdrop import backdrop


def _reader(show: Callable[[Maze], object], resume: Callable[[], object]) -> PictureReader:
    from backtrack.page.puzzles.maze.pictures.reader import Reader

    return Reader(show, resume)


VIEW = View(
    kind=KIND,
    figure=picture.figure,
    task=picture.task,
    summary=picture.summary,
    answer_note="route",
    editor=edit.MazeEditor,
    solve=solve.Solve,
    renewed=settings.renewed,
    picture_reader=_reader,
    has_photo=lambda maze: bool(backdrop.under(maze)),
)

if TYPE_CHECKING:
    from backtrack.page.modes import later_files
    from backtrack.page.puzzles.maze import fault, following, play, watch

    later_files.check(KIND, watch, play, following, fault)
