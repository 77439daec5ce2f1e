"""Reading a maze from text, in any of the forms of docs/maze.md."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial

from backtrack.core import limits, links
from backtrack.core.errors import LinkError, PuzzleError
from backtrack.core.options import Option
from backtrack.core.reading import Reading, answerable, puzzle_only, without_solution
from backtrack.core.text.lines import cleaned
from backtrack.core.text.surroundings import LEAVE_OUT
from backtrack.core.text.tables import table_in
from backtrack.maze.link import decode
from backtrack.maze.model import Cell, Maze
from backtrack.maze.readers.draft import Draft, finish, parse_cell
from backtrack.maze.readers.drawing import drawing
from backtrack.maze.readers.evidence import Grid
from backtrack.maze.readers.facts import facts_in
from backtrack.maze.readers.fixed import from_console, moving_ai
from backtrack.maze.readers.grid import grid_of
from backtrack.maze.readers.symbols import draft_of, has_no_words

READ_OPTIONS = (
    Option("start", "where the mouse is, counted from 0", parse_cell, "ROW,COL"),
    Option("goal", "where a cheese is; repeat it for several", parse_cell, "ROW,COL", many=True),
    Option("wall", "the symbols or the digit that stand for walls", str, "SYMBOLS"),
    Option("floor", "the symbols that stand for open floor", str, "SYMBOLS"),
    Option("mouse", "the symbol that stands for the mouse", str, "SYMBOL"),
    Option("cheese", "the symbols that stand for cheeses", str, "SYMBOLS"),
    Option("diagonals", "allow diagonal moves"),
    Option("cut_corners", "allow diagonal moves, and let them pass the corner of a wall"),
    Option("trim", "take spaces around the grid for a margin, never for floor"),
    LEAVE_OUT,
)
SPARE = 100_000  # lines or symbols that may belong to titles, notes and settings
NO_MAZE = (
    "There is no maze here. Give rows of 0 and 1, or draw one with # for walls, "
    "S for the mouse and G for the cheese."
)


@answerable
def interpret(
    text: str,
    *,
    start: Cell | None = None,
    goal: Sequence[Cell] = (),
    wall: str | None = None,
    floor: str = "",
    mouse: str = "",
    cheese: str = "",
    diagonals: bool = False,
    cut_corners: bool = False,
    trim: bool = False,
    leave_out: bool = False,
) -> Reading[Maze]:
    r"""
    >>> read("1 1 0\n0 1 1")
    Maze(height=2, width=3, start=(0, 0), goals=((1, 2),), thin=False, diagonals=False)
    >>> interpret("S.#G").note
    'Read as 1 × 4 tiles: “#” is wall, “.” is floor, “S” is the mouse, “G” is cheese.'

    `start` and each `goal` are a row and a column. Options override what the text says.
    """
    check_extent(text)
    if text.lstrip().startswith("#v") and links.is_link(text):
        return _linked(without_solution(text), start, goal, diagonals or cut_corners, cut_corners)
    text = cleaned(text)
    named = {"wall": wall or "", "floor": floor, "mouse": mouse, "cheese": cheese}
    chosen = {symbol: role for role, symbols in named.items() for symbol in symbols}
    plan: Draft | Grid
    if known := moving_ai(text, wall):
        plan, around = known
    else:
        is_row = cache(partial(has_no_words, "".join(named.values())))
        rows, around = table_in(from_console(text, is_row), is_row)
        is_a_number = len(rows) == 1 and "\n" in text and re.fullmatch(r"\d\d?", rows.texts[0])
        if not rows or is_a_number:
            raise PuzzleError(NO_MAZE)
        plan = drawing(rows) or grid_of(rows, is_row, trim)

    facts = facts_in(around, plan.size, plan.symbols, leave_out)
    starts = [start] if start else list(dict.fromkeys(facts.starts))
    goals = goal or facts.goals
    if not isinstance(plan, Draft):
        overridden = ("wall", "floor") if wall is not None else ()
        roles = {symbol: role for symbol, role in facts.roles.items() if role not in overridden}
        plan = draft_of(plan, roles | chosen, wall is not None, starts, goals)
    has_places = (facts.starts and not start) or (facts.goals and not goal)
    order = f"Places in the text are row, then column{', from 1' if facts.counted_from else ''}."
    notes = [*plan.notes, order if has_places else "", facts.note]
    draft = replace(plan, notes=list(filter(None, notes)))
    cut_corners = cut_corners or facts.cut_corners
    return finish(draft, starts, goals, diagonals or facts.diagonals or cut_corners, cut_corners)


read = puzzle_only(interpret)


def _linked(
    text: str, start: Cell | None, goals: Sequence[Cell], diagonals: bool, cut_corners: bool
) -> Reading[Maze]:
    link = links.parse(text)
    if link.kind != "maze":
        raise LinkError("That link is for another kind of puzzle, not for maze.")
    maze = decode(link.fields)
    maze = replace(maze, start=start or maze.start, goals=tuple(goals) or maze.goals)
    return Reading(replace(maze, diagonals=True, cut_corners=cut_corners) if diagonals else maze)


def check_extent(text: str) -> None:
    """Refuse at a glance a text that plainly has too many tiles."""
    limits.check(len(text), limits.FILE_BYTES, "characters")
    limits.check(_fewest_tiles(text) - SPARE, limits.MAZE_TILES, "tiles")


def _fewest_tiles(text: str) -> int:
    """A quick count that is never too high, so that a huge text is refused before it is parsed."""
    if len(text) <= limits.MAZE_TILES:
        return 0
    has_decimals = re.search(r"\d\.|\d,\d++[;\t]|\d,00", text[:SPARE])
    symbols = "#X*%@O~█⬛⬜1" + ("" if has_decimals else ".0")
    return max(text.count("\n"), text.count("\r"), sum(map(text.count, symbols)))
