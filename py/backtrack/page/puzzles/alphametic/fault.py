"""Someone else's digits in the puzzle, with the letters or the column that are wrong."""

from typing import TYPE_CHECKING

from backtrack.alphametic import Alphametic, as_sum, column_states
from backtrack.page.drawing import tiles
from backtrack.page.drawing.picture import Picture
from backtrack.page.puzzles.alphametic.picture import Drawing

if TYPE_CHECKING:
    from backtrack.core.exercises.rules import Marks


def picture(puzzle: Alphametic, marks: "Marks") -> Picture:
    digits = {letter: digit for letter, digit in marks.solution or () if 0 <= digit < puzzle.base}
    addition = as_sum(puzzle)
    states = column_states(addition, digits, puzzle.base) if addition and not marks.at else []
    wrong = [place for place, state in enumerate(states) if state.wrong]
    looks, columns = dict.fromkeys(marks.at, tiles.REJECTED), dict.fromkeys(wrong[:1], "reject")
    return Drawing(puzzle, digits, looks, columns, solved=marks.missed, narrow=True).picture()
