"""Check my route: follow a list of moves, and say how it went."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from backtrack.core import limits
from backtrack.core.errors import PuzzleError
from backtrack.core.jobs import WORKING, Job, run
from backtrack.core.reading import lines_of
from backtrack.core.wording import counted
from backtrack.maze.model import Cell, Maze, place
from backtrack.maze.moves import (
    BATCH,
    NAMES,
    SHIFTS,
    STRAIGHT,
    Cause,
    Route,
    obstacle,
    pricing,
    shifted,
)
from backtrack.maze.solve import solving
from backtrack.maze.write import amount

SPELLINGS = (  # in the order of the moves' codes
    "UP U NORTH N ↑ ^",
    "DOWN D SOUTH S ↓ V",
    "LEFT L WEST W ← <",
    "RIGHT R EAST E → >",
    "UP-LEFT UPLEFT U-L NORTH-WEST NORTHWEST N-W ↖",
    "UP-RIGHT UPRIGHT U-R NORTH-EAST NORTHEAST N-E ↗",
    "DOWN-LEFT DOWNLEFT D-L SOUTH-WEST SOUTHWEST S-W ↙",
    "DOWN-RIGHT DOWNRIGHT D-R SOUTH-EAST SOUTHEAST S-E ↘",
)
CODES = {word: code for code, words in enumerate(SPELLINGS) for word in words.split()}
ALPHABETS = ("UDLR", "NSWE", "^V<>", "↑↓←→↖↗↙↘")  # one word of letters keeps to one of these
WORD = r"[A-WYZ]++(?:[-_][A-WYZ]++)?+(?![-_][A-Z])|[A-WYZ]++|[\^V<>←-↙]++"
MOVE = rf"(?:(\d++) *+[×X*]? *+)??({WORD})"
FILLER = r"""(?:[\s,;.:'"()\[\]{}]++|-++>?|(?<=[A-Z] )→(?= [A-Z]))*+"""
TROUBLE = {
    Cause.EDGE: "leaves the maze",
    Cause.WALL: "runs into a wall",
    Cause.CORNER: "cuts a corner",
}


@dataclass(frozen=True)
class Check:
    valid: bool  # every move can be made, and the last one ends on a cheese
    sentence: str
    route: Route  # as far as it could be walked
    blocked: Cell | None = None  # where the first bad move would have led


def check_route(maze: Maze, text: str) -> Check:
    r"""
    >>> from backtrack.maze import read
    >>> check_route(read("S#G\n..."), "down, 2R, up").sentence
    'Your route is valid: 4 moves. No route is better.'
    """
    return run(checking(maze, text))


def checking(maze: Maze, text: str) -> Job[Check]:
    """`check_route`, as a job."""
    cell, codes = maze.start, bytearray()
    for number, code in enumerate(_codes(text, maze.diagonals), 1):
        target = shifted(cell, SHIFTS[code])
        if trouble := _trouble(maze, cell, target, code):
            sentence = f"Move {number:,}, {NAMES[code]} from {place(cell)}, {trouble}."
            return Check(False, sentence, Route(maze.start, bytes(codes)), target)
        cell = target
        codes.append(code)
        limits.check(number, limits.MAZE_TILES, "moves")
        if number % (BATCH // 4) == 0:
            yield WORKING
    route = Route(maze.start, bytes(codes))
    if cell not in maze.goals:
        ending = f"ends at {place(cell)}, where there is no cheese"
        return Check(False, f"After {counted(len(route), 'move')} your route {ending}.", route)
    return Check(True, f"Your route is valid: {(yield from comparing(maze, route))}", route)


def comparing(maze: Maze, route: Route) -> Job[str]:
    """A route that ends on a cheese, in words, beside the best."""
    cost, best = (yield from pricing(maze, route)), (yield from solving(maze))
    assert best.route is not None
    by_moves = cost == len(route) and best.cost == len(best.route)
    yours = counted(len(route), "move") + ("" if by_moves else f", at a cost of {amount(cost)}")
    if cost <= best.cost:
        return f"{yours}. No route is better."
    return f"{yours}. The {'shortest takes' if by_moves else 'cheapest costs'} {amount(best.cost)}."


def _trouble(maze: Maze, cell: Cell, target: Cell, code: int) -> str:
    if code >= STRAIGHT and not maze.diagonals:
        return "is diagonal, and this maze allows no diagonal moves"
    cause = obstacle(maze, cell, target)
    return TROUBLE[cause] if cause else ""


def _codes(text: str, diagonals: bool) -> Iterator[int]:
    """The moves in a text. A count goes before its move (3R) or after it (R3, RIGHT×3)."""
    text = re.sub(r"(?m)^ *+\d++[.):] ", "", "\n".join(lines_of(text)).upper())  # list numbers
    filler = re.compile(FILLER)
    at = _past(filler, text, 0)
    # In 3R2D a count belongs to the move after it, and in R3D2 to the move before it.
    leading = not re.match(rf"(?:{WORD}) *+\d", text[at:]) and not re.search(r"\d[^\w↑-↙]*+$", text)
    bare = r"|(?<![ ])(?=\d++(?![A-Z←-↙^<>]))" if leading else "| *+"
    token = re.compile(rf"{MOVE}(?:(?: *+[×X*] *+{bare})(\d++))?")
    while at < len(text):
        found = token.match(text, at)
        codes = _spelled(found[2], diagonals) if found else []
        if not found or not codes or len(times := found[1] or found[3] or "1") > 7:
            raise PuzzleError(
                f"“{text[at : at + 20].split()[0]}” is not a move. "
                "Use UP, DOWN, LEFT and RIGHT, or their first letters."
            )
        if found[1] and found[3]:
            raise PuzzleError(f"“{found[0][:20]}” has a count on both sides. Keep one of them.")
        repeated = 0 if found[1] else len(codes) - 1
        for position, code in enumerate(codes):
            for _ in range(int(times) if position == repeated else 1):
                yield code
        at = _past(filler, text, found.end())


def _past(pattern: re.Pattern[str], text: str, at: int) -> int:
    found = pattern.match(text, at)
    return found.end() if found else at


def _spelled(word: str, diagonals: bool) -> list[int]:
    """The moves of one word: a name, or letters run together."""
    word = word.replace("_", "-")
    if diagonals and len(word) == 2 and "-".join(word) in CODES:
        word = "-".join(word)
    if word in CODES:
        return [CODES[word]]
    if any(not word.strip(alphabet) for alphabet in ALPHABETS):
        return [CODES[letter] for letter in word]
    parts = word.split("-")
    return [CODES[part] for part in parts] if all(part in CODES for part in parts) else []
