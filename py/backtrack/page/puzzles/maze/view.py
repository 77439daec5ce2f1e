from collections.abc import Callable

from backtrack.maze import KIND, Maze
from backtrack.page.modes.view import PictureReader, View
from backtrack.page.puzzles.maze import edit, fault, following, picture, play, solve, watch
from backtrack.page.puzzles.maze.pictures.backdrop import backdrop


def _reader(show: Callable[[Maze], object], resume: Callable[[], object]) -> PictureReader:
    from backtrack.page.puzzles.maze.pictures.reader import Reader

    return Reader(show, resume)


VIEW = View(
    kind=KIND,
    figure=picture.figure,
    task=picture.task,
    summary=picture.summary,
    fault=fault.picture,
    answer_note="route",
    editor=edit.MazeEditor,
    solve=solve.Solve,
    scene=watch.Show,
    table=play.Table,
    follow=following.picture,
    narrate=following.say,
    another=play.another,
    renewed=play.renewed,
    picture_reader=_reader,
    has_photo=lambda maze: bool(backdrop.under(maze)),
)
