"""N-Queens: put a queen in every row and column of a board, with no two on one diagonal.

>>> solve(read("b4 d5"), count=True).count
2

square      (row, column), counted from 0 at the top left
line        a row, a column or a diagonal
given       a queen that the board comes with
blocked     a square where no queen may stand; it stops no attack
open        a square that is neither blocked nor attacked
solution    the row of the queen in each column; also a *completion* of the givens
starved     a row or column that needs a queen and has no open square, or too few to share
fundamental the number of solutions, with turns and reflections of one another taken as one
"""

from backtrack.queens.answer import Answer, show, verdict
from backtrack.queens.count.meeting import counting_share, counting_through
from backtrack.queens.explain.deduce import LEVELS
from backtrack.queens.explain.hint import Hint, hinting, take_hint
from backtrack.queens.link import decode, encode
from backtrack.queens.maker import MAKE_OPTIONS, grading, make, making
from backtrack.queens.model import Board, Line, Rows, Square, clashes, squares_of
from backtrack.queens.play import GAME, Position
from backtrack.queens.readers.read import READ_OPTIONS, interpret, read, write
from backtrack.queens.search import SEARCHES, Attacked, Blocked, Starves, narrate
from backtrack.queens.solvers.solve import SOLVE_OPTIONS, solve, solving, time_limit, with_tallies

EXAMPLES = {
    "Eight queens": "8",
    "Nauck, 1850": "8×8: b4 d5",
    "Long diagonals blocked": (
        "x......x\n.x....x.\n..x..x..\n...xx...\n...xx...\n..x..x..\n.x....x.\nx......x"
    ),
    "Impossible corner": "6×6: a6",
    "A thousand queens": "1000",
}

__all__ = [
    "EXAMPLES",
    "GAME",
    "LEVELS",
    "MAKE_OPTIONS",
    "READ_OPTIONS",
    "SEARCHES",
    "SOLVE_OPTIONS",
    "Answer",
    "Attacked",
    "Blocked",
    "Board",
    "Hint",
    "Line",
    "Position",
    "Rows",
    "Square",
    "Starves",
    "clashes",
    "counting_share",
    "counting_through",
    "decode",
    "encode",
    "grading",
    "hinting",
    "interpret",
    "make",
    "making",
    "narrate",
    "read",
    "show",
    "solve",
    "solving",
    "squares_of",
    "take_hint",
    "time_limit",
    "verdict",
    "with_tallies",
    "write",
]
