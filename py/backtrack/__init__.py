"""Four backtracking puzzles: `maze`, `queens`, `alphametic` and `permutations`.

Each is a subpackage that offers the same few names (see `backtrack.core.kinds.Kind`).

>>> from backtrack import alphametic
>>> alphametic.solve(alphametic.read("SEND + MORE = MONEY")).solutions[0]["M"]
1
"""

from backtrack.core.answers import Status
from backtrack.core.errors import PuzzleError
from backtrack.core.kinds import from_link, to_link

__all__ = ["PuzzleError", "Status", "from_link", "to_link"]
