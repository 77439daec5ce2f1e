"""The digits that a learner's program has given to letters."""

from collections import Counter

from backtrack.alphametic import Alphametic, as_sum, column_states
from backtrack.core.wording import counted
from backtrack.page.drawing import tiles
from backtrack.page.drawing.picture import Picture
from backtrack.page.puzzles.alphametic.picture import Drawing
from backtrack.programs.tracing.board import Board


def picture(puzzle: Alphametic, board: Board | None, narrow: bool) -> Picture:
    digits = _digits(puzzle, board)
    uses, addition = Counter(digits.values()), as_sum(puzzle)
    looks = {
        letter: tiles.REJECTED if uses[digit] > 1 else tiles.ENTERED
        for letter, digit in digits.items()
    }
    states = column_states(addition, digits, puzzle.base) if addition else []
    wrong = {place: "reject" for place, (_, is_wrong) in enumerate(states) if is_wrong}
    return Drawing(puzzle, digits, looks, wrong, narrow=narrow).picture()


def say(puzzle: Alphametic, before: Board | None, board: Board | None) -> str:
    old, new = _digits(puzzle, before), _digits(puzzle, board)
    if board is None or old == new:
        return ""
    added, removed = [*new.items() - old.items()], [*old.keys() - new.keys()]
    if len(added) == 1 and not removed:
        return "Let {} be {}".format(*added[0])
    if len(removed) == 1 and not added:
        return f"Take back {removed[0]} = {old[removed[0]]}"
    return f"New digits for {counted(len(added), 'letter')}" if added else "Digits are taken back"


def _digits(puzzle: Alphametic, board: Board | None) -> dict[str, int]:
    letters, pieces = dict(enumerate(puzzle.letters)), board.pieces if board else ()
    return {
        letters[at]: digit for at, digit in pieces if at in letters and 0 <= digit < puzzle.base
    }
