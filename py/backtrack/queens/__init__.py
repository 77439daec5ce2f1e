"""N-Queens: put a queen in every row and column of a board, with no two on one diagonal.

>>> solve(read("b4 d5"), count=True).count
2

square      (row, column), counted from 0 at the top left
line        a row, a column or a diagonal; with regions, a region too, and no diagonal
region      squares of one colour, which take one queen; on such a board no two queens touch
given       a queen that the board comes with
blocked     a square where no queen may stand; it stops no attack
open        a square that is neither blocked nor attacked
solution    the row of the queen in each column; also a *completion* of the givens
starved     a row or column that needs a queen and has no open square, or too few to share
fundamental the number of solutions, with turns and reflections of one another taken as one
"""

from backtrack.core.kinds import Kind

from .answer import Answer as Answer
from .count.meeting import counting_share as counting_share, counting_through as counting_through
from .explain.hint import Hint as Hint, hinting as hinting
from .link import decode, encode
from .maker import MAKE_OPTIONS, grading as grading, make as make, making as making
from .model import Board as Board, Line as Line, Rows as Rows, Square as Square, clashes as clashes
from .play import GAME, take_hint as take_hint
from .position import Position as Position
from .readers.read import READ_OPTIONS, interpret as interpret, read as read
from .search import (
    SEARCHES as SEARCHES,
    Attacked as Attacked,
    Blocked as Blocked,
    Clash as Clash,
    Starves as Starves,
    narrate as narrate,
)
from .solvers.solve import (
    SOLVE_OPTIONS,
    solve as solve,
    solving as solving,
    time_limit as time_limit,
    with_tallies as with_tallies,
)
from .writer import in_words, show as show, verdict as verdict, write as write

EXAMPLES = {
    "Eight queens": "8",
    "Four queens": "4",
    "Nauck, 1850": "8×8: b4 d5",
    "Long diagonals blocked": (
        "x......x\n.x....x.\n..x..x..\n...xx...\n...xx...\n..x..x..\n.x....x.\nx......x"
    ),
    "Impossible corner": "6×6: a6",
    "Coloured regions": "AAAAABC\nDDAAABC\nDAAEECC\nAAAECCC\nFFAEEEC\nGGGGCCC\nGGGCCCC",
    "A thousand queens": "1000",
}

KIND: Kind[Board, Answer] = Kind(
    name="queens",
    title="Queens",
    summary="N-Queens: put a queen in every row and column, with no two on one diagonal.",
    examples=EXAMPLES,
    commands=("queens 8 --count --fundamental", 'queens "b4 d5" --link --mode play'),
    interpret=interpret,
    read_options=READ_OPTIONS,
    write=write,
    encode=encode,
    decode=decode,
    answer_type=Answer,
    solving=solving,
    solve_options=SOLVE_OPTIONS,
    searches=SEARCHES,
    verdict=in_words,
    show=show,
    making=making,
    make_options=MAKE_OPTIONS,
    varieties=({}, {"regions": True}),
    filled_in=lambda _, answer: answer.solutions[:1],
    grading=grading,
    game=GAME,
    time_limit=time_limit,
    takes_executor=True,
)
