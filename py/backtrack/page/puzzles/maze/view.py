from backtrack.maze import KIND
from backtrack.page.modes.view import View
from backtrack.page.puzzles.maze import edit, picture, play, solve, watch

VIEW = View(
    kind=KIND,
    figure=picture.figure,
    task=picture.task,
    summary=picture.summary,
    editor=edit.MazeEditor,
    solve=solve.Solve,
    scene=watch.Show,
    table=play.Table,
    another=play.another,
)
