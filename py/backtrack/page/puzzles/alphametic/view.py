from backtrack.alphametic import KIND
from backtrack.page.modes.view import View
from backtrack.page.puzzles.alphametic import edit, fault, following, picture, play, solve, watch

VIEW = View(
    kind=KIND,
    figure=picture.figure,
    task=picture.task,
    summary=picture.summary,
    fault=fault.picture,
    editor=edit.SumEditor,
    solve=solve.Solve,
    scene=watch.Show,
    table=play.Table,
    follow=following.picture,
    narrate=following.say,
    another=play.another,
)
