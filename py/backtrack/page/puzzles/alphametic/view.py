from typing import TYPE_CHECKING

from backtrack.alphametic import KIND
from backtrack.page.modes.view import View
from backtrack.page.puzzles.alphametic import edit, picture, solve

VIEW = View(
    kind=KIND,
    figure=picture.figure,
    task=picture.task,
    summary=picture.summary,
    editor=edit.SumEditor,
    solve=solve.Solve,
)

if TYPE_CHECKING:
    from backtrack.page.modes import later_files
    from backtrack.page.puzzles.alphametic import fault, following, play, watch

    later_files.check(KIND, watch, play, following, fault)
