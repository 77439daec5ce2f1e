from typing import TYPE_CHECKING

from backtrack.page.modes.view import View
from backtrack.page.puzzles.queens import edit, picture, solve
from backtrack.queens import KIND

VIEW = View(
    kind=KIND,
    figure=picture.figure,
    task=picture.task,
    summary=picture.summary,
    small_example="Four queens",
    editor=edit.BoardEditor,
    solve=solve.Solve,
)

if TYPE_CHECKING:
    from backtrack.page.modes import later_files
    from backtrack.page.puzzles.queens import fault, following, play, watch

    later_files.check(KIND, watch, play, following, fault)
