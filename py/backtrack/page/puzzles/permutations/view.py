from backtrack.page.modes.text_editor import TextEditor
from backtrack.page.modes.view import View
from backtrack.page.puzzles.permutations import fault, following, picture, play, solve, watch
from backtrack.permutations import KIND

VIEW = View(
    kind=KIND,
    figure=picture.figure,
    task=picture.task,
    summary=picture.summary,
    fault=fault.picture,
    editor=TextEditor,
    solve=solve.Solve,
    scene=watch.Show,
    table=play.Table,
    follow=following.picture,
    narrate=following.say,
)
