from backtrack.page.modes.view import View
from backtrack.page.puzzles.queens import edit, picture, play, solve, watch
from backtrack.queens import KIND

VIEW = View(
    kind=KIND,
    figure=picture.figure,
    task=picture.task,
    summary=picture.summary,
    editor=edit.BoardEditor,
    solve=solve.Solve,
    scene=watch.Show,
    table=play.Table,
    another=play.another,
)
