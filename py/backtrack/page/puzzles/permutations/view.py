from typing import TYPE_CHECKING

from backtrack.page.modes.text_editor import TextEditor
from backtrack.page.modes.view import View
from backtrack.page.puzzles.permutations import picture, solve
from backtrack.permutations import KIND

VIEW = View(
    kind=KIND,
    figure=picture.figure,
    task=picture.task,
    summary=picture.summary,
    small_example="ABC",
    editor=TextEditor,
    solve=solve.Solve,
)

if TYPE_CHECKING:
    from backtrack.page.modes import later_files
    from backtrack.page.puzzles.permutations import fault, following, play, watch

    later_files.check(KIND, watch, play, following, fault)
