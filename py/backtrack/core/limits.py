"""The limits on the size of what we take. They hold for typing, files, pictures and links alike."""

from backtrack.core.errors import LimitError

FILE_BYTES = 64_000_000
PICTURE_PIXELS = 16_777_216  # iOS allows no larger canvas
PHOTO_PIXELS = 65_000_000  # in the page, where the browser shrinks it first
LINK_CHARACTERS = 30_000
OPENED_LINK_CHARACTERS = 2_000_000  # the largest maze, which is stored as a link, takes 1,500,000

MAZE_TILES = 4_200_000
MAZE_CHEESES = 10_000
MAZE_WILSON_SIDE = 2_000  # a random walk along n rooms takes about n × n steps
MAZE_SHAPED_CELLS = 40_000  # in the whole grid of one that is not square, or has an outline
MAZE_WORD_LETTERS = 20  # in its outline
MAZE_STENCIL_PIXELS = 250_000  # in the picture that its outline is taken from
MAZE_ROUTE_CELLS = 250_000  # in reach of the mouse, to count or list all routes
MAZE_LISTED_MOVES = 2_500_000
MAZE_COUNT_STATES = 200_000  # past this or the next, there are too many routes to count
MAZE_COUNT_DIGITS = 1_000

QUEENS_SIZE = 1_000_000
QUEENS_MARKED_SIZE = 200  # a board with given queens or blocked squares
QUEENS_COUNT_SIZE = 18  # counting the solutions of an empty board
QUEENS_MADE_SIZE = 26
QUEENS_REGION_SIZE = 26  # each region has a letter
QUEENS_MADE_REGION_SIZE = 12

ALPHAMETIC_CHARACTERS = 20_000
ALPHAMETIC_NESTING = 100
ALPHAMETIC_BLANKS = 500
TABLE_ROWS = 10_000  # solutions of an alphametic, copied or downloaded
SKELETON_DIGITS = 40
FORMULA_CHARACTERS = 500  # in the page and in a link

PERMUTATION_LETTERS = 1_000
PERMUTATION_TAKE = 100  # where not all are taken
ITEM_CHARACTERS = 100
LIST_CHARACTERS = 50_000_000  # a list of solutions, printed or downloaded
LINKED_SOLUTION = 10_000  # the furthest that a link leads, where all before it must be found
ANSWER_CHARACTERS = 1_000_000  # pasted into Check my answer

SHEET_PUZZLES = 60
SHEET_PUPILS = 40
CLASS_PUZZLES = 240  # on all the pupils' sheets together
SHEET_TILES = 500_000  # in the mazes of one pupil
SHEET_CHARACTERS = 500_000  # in its puzzles' links and their settings

WATCH_DEPTH = 200  # queens or letters in a search that recurses once for each

PROGRAM_CHARACTERS = 50_000  # also of what its `input()` reads
CALL_CHARACTERS = 500

SECONDS = 60.0  # after this long a search is undecided


def check(amount: int, limit: int, what: str) -> None:
    """Refuse an amount that is past its limit.

    >>> check(1001, 1000, "letters")
    Traceback (most recent call last):
    backtrack.core.errors.LimitError: That is too large: the limit is 1,000 letters.
    """
    if amount > limit:
        raise LimitError(f"That is too large: the limit is {limit:,} {what}.")
