"""Follow a list of moves, and say how it went."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from backtrack.core import limits
from backtrack.core.errors import PuzzleError
from backtrack.core.jobs import WORKING, Job, run
from backtrack.core.reading import lines_of
from backtrack.core.wording import counted, listed
from backtrack.maze.model import Cell, Maze
from backtrack.maze.moves import (
    BATCH,
    STRAIGHT,
    Cause,
    Route,
    obstacle,
    pricing,
)
from backtrack.maze.shapes import SQUARE, Shape
from backtrack.maze.solvers.solve import solving
from backtrack.maze.writer import amount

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
ASIDES = r"""(?x) \b(?:GO|MOVE|THEN|AND|STEPS?|TIMES?)\b | -> | (?<=[A-Z][ ])→(?=[ ][A-Z])"""
NUMBERING = r"(?<!\d)\d++[.):](?=[ \t])"
PHRASE = r"""[^\n,;.:'"\[\]{}]++"""
WORD = r"(?P<word>[\^V<>←-↙]++|[A-WYZ]++(?:[-_][A-WYZ]++)*+|[^\s\dX×*()-])"
TIMES = r"[\sX×*(]*+"
COUNT_FIRST = rf"(?:(?P<count>\d{{1,9}}+){TIMES})?{WORD}|\d+"
COUNT_LAST = rf"{WORD}(?:{TIMES}(?P<count>\d{{1,9}}+))?|\d+"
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
    shape, cell, codes = maze.shape, maze.start, bytearray()
    for number, code in enumerate(codes_in(text, maze.diagonals, shape), 1):
        target = shape.step(cell, code)
        if trouble := trouble_with(maze, cell, target, code):
            sentence = f"Move {number:,}, {shape.names[code]} from {shape.place(cell)}, {trouble}."
            return Check(False, sentence, Route(maze.start, bytes(codes), shape), target)
        cell = target
        codes.append(code)
        limits.check(number, limits.MAZE_TILES, "moves")
        if number % (BATCH // 4) == 0:
            yield WORKING
    route = Route(maze.start, bytes(codes), shape)
    if cell not in maze.goals:
        ending = f"ends at {shape.place(cell)}, where there is no cheese"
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


def trouble_with(maze: Maze, cell: Cell, target: Cell, code: int) -> str:
    if target == cell:
        return f"is none of that room's moves, which are {moves_from(maze, cell)}"
    if code >= STRAIGHT and maze.shape is SQUARE and not maze.diagonals:
        return "is diagonal, and this maze allows no diagonal moves"
    cause = obstacle(maze, cell, target)
    return TROUBLE[cause] if cause else ""


def moves_from(maze: Maze, cell: Cell) -> str:
    return listed([maze.shape.names[code] for code in maze.shape.steps(cell)])


def codes_in(text: str, diagonals: bool, shape: Shape = SQUARE) -> Iterator[int]:
    diagonals |= shape.name == "hex"
    text = re.sub(ASIDES, " ", "\n".join(lines_of(text)).upper())
    if re.match(rf"\s*+{NUMBERING}", text):
        text = re.sub(NUMBERING, ",", text)
    for phrase in re.finditer(PHRASE, text):
        for word, times in _runs(phrase[0]):
            is_named = word in shape.names
            codes = [shape.names.index(word)] if is_named else _spelled(word, diagonals)
            if not codes:
                raise PuzzleError(f"“{word[:20]}” is not a move. Use {shape.usual_moves}.")
            if times != 1 and len(codes) > 1:
                raise PuzzleError(f"It is not clear which letter of “{word[:20]}” is repeated.")
            for _ in range(times):
                yield from codes


def _runs(phrase: str) -> Iterator[tuple[str, int]]:
    """Each word with its count. All counts go before their words (3R 2D), or all after (R3 D2)."""
    leads = re.search(r"^[\s(]*+\d|\s\d++X?[A-WYZ←-↙]", phrase)
    for found in re.finditer(COUNT_FIRST if leads else COUNT_LAST, phrase):
        if not found["word"]:
            raise PuzzleError(f"It is not clear which move the count {found[0][:20]} belongs to.")
        yield found["word"], int(found["count"] or 1)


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
