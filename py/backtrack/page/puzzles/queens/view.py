from backtrack.page.modes.view import View
from backtrack.page.puzzles.queens import edit, fault, following, picture, play, solve, watch
from backtrack.queens import KIND

VIEW = View(
    kind=KIND,
    figure=picture.figure,
    task=picture.task,
    summary=picture.summary,
    fault=fault.picture,
    editor=edit.BoardEditor,
    solve=solve.Solve,
    scene=watch.Show,
    table=play.Table,
    follow=following.picture,
    narrate=following.say,
    another=play.another,
)
