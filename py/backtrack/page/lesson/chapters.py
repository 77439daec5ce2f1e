"""The lesson, one idea at a time. Each name is part of an address, so it is permanent."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from backtrack import alphametic, maze, permutations, queens
from backtrack.page.lesson import by_hand
from backtrack.page.state.entry import link_to
from backtrack.queens import Board, Position, Square

BOARD = Board(4)
STEPS = list(queens.SEARCHES["backtracking"](BOARD))
BRUTE_STEPS = sum(1 for _ in queens.SEARCHES["brute"](BOARD))
SMALL_MAZE = "S..#.\n.#...\n.#.#.\n.#.#G\n...##"


class Chapter(NamedTuple):
    title: str
    mode: str
    words: str = ""
    coach: Callable[[Position, Position], str] | None = (
        None  # words that follow the learner's queens
    )
    placed: tuple[Square, ...] = ()
    fields: Mapping[str, str] = {}  # as in a link
    is_quiz: bool = False
    sample: str = ""
    stops_at: str = ""  # the end of the sample's line that has a breakpoint
    clue: str = ""
    praise: str = ""  # once the program passes its tests
    onward: Mapping[str, str] = {}  # links, by title


CHAPTERS = {
    "place": Chapter("Place four queens", "play", coach=by_hand.placing, placed=((0, 0),)),
    "take-back": Chapter(
        "Take one back", "play", coach=by_hand.taking_back, placed=((0, 0), (2, 1))
    ),
    "predict": Chapter("Predict the computer", "watch", fields={"step": "7"}, is_quiz=True),
    "tree": Chapter(
        "See the tree",
        "watch",
        "Press Run. Each board hangs under the one that it came from, and each × is a rejected "
        "square. To place a queen is to go down the tree. To take one back is to climb up.",
    ),
    "pruning": Chapter(
        "See what pruning saves",
        "watch",
        "Brute force puts down all four queens before it looks. Backtracking drops a board at its "
        "first clash, with all that would follow from it: it prunes. Press Next solution. "
        f"In all, it is {len(STEPS)} steps against {BRUTE_STEPS}.",
        fields={"race": "brute"},
    ),
    "recursion": Chapter(
        "A function that calls itself",
        "code",
        "In Python, rows and columns count from 0. The function fill chooses a row, calls itself "
        "to explore the next column, and undoes the choice if that fails. Press Run a few times: "
        "it stops at that call, and each queen has a call of fill in progress.",
        sample="textbook",
        stops_at="# explore",
    ),
    "base-case": Chapter(
        "The base case",
        "code",
        "The calls must end somewhere. When column == n, no column is left to fill: that is the "
        "base case. Press Run to reach it, then Step to see True pass back up through every call.",
        sample="textbook",
        stops_at="return True",
    ),
    "bug": Chapter(
        "Mend the program",
        "code",
        "One line of this program is wrong. Press Test my code, and look at the board that fails. "
        "Then mend the line, and test again.",
        sample="bug",
        clue="A diagonal can run up or down, so in is_safe, other - row can be negative. "
        "Python's abs(x) drops the sign of x.",
        praise="Mended: it is right on every size that was tested. Press Next.",
    ),
    "onward": Chapter(
        "Choose, explore, undo",
        "watch",
        "That is all there is to backtracking: make a choice, explore what follows, and undo it "
        "at a dead end. Watch the same idea solve three other puzzles.",
        fields={"step": str(len(STEPS))},
        onward={
            "A maze": link_to(maze.read(SMALL_MAZE), "watch"),
            "A letter sum": link_to(alphametic.read("TO + GO = OUT"), "watch"),
            "Arranging ABC": link_to(permutations.read("ABC"), "watch"),
        },
    ),
}
