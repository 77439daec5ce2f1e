"""Reading a maze from text, in any of the forms of docs/maze.md."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace

from backtrack.core import limits
from backtrack.core.options import Option
from backtrack.core.reading import Reading, check_accents, lines_of, puzzle_only
from backtrack.maze.model import Cell, Maze
from backtrack.maze.readers.draft import Draft, finish, parse_cell
from backtrack.maze.readers.drawing import drawing
from backtrack.maze.readers.fixed import console, moving_ai
from backtrack.maze.readers.literals import unwrapped
from backtrack.maze.readers.settings import take_settings, wall_in_legend
from backtrack.maze.readers.symbols import draft_of
from backtrack.maze.readers.table import table_of
from backtrack.maze.readers.titles import grid_lines

READ_OPTIONS = (
    Option("start", "where the mouse is, counted from 0", parse_cell, "ROW,COL"),
    Option("goal", "where a cheese is; repeat it for several", parse_cell, "ROW,COL", many=True),
    Option("wall", "the symbols or the digit that stand for walls", str, "SYMBOLS"),
    Option("diagonals", "allow diagonal moves"),
    Option("trim", "take spaces around the grid for a margin, never for floor"),
)
INVISIBLE = "\ufe0e\ufe0f\u200b\ufeff\x1a"
SPARE = 100_000  # lines or symbols that may belong to titles, notes and settings


def interpret(
    text: str,
    *,
    start: Cell | None = None,
    goal: Sequence[Cell] = (),
    wall: str | None = None,
    diagonals: bool = False,
    trim: bool = False,
) -> Reading[Maze]:
    r"""
    >>> read("1 1 0\n0 1 1")
    Maze(height=2, width=3, start=(0, 0), goals=((1, 2),), thin=False, diagonals=False)
    >>> interpret("S.#G").note
    'Read as 1 × 4 tiles: “#” is wall, “.” is floor, “S” is the mouse, “G” is cheese.'

    `start` and each `goal` are a row and a column. They override any that the text has.
    """
    settings, text = take_settings(_cleaned(text))
    starts = [start] if start else list(dict.fromkeys(settings.starts))
    goals = goal or settings.goals
    both_ends = [*starts, *goals] if starts and goals else []
    draft = moving_ai(text, wall) or _draft(text, wall, trim, both_ends)
    if (settings.starts and not start) or (settings.goals and not goal):
        draft = replace(draft, notes=[*draft.notes, "Places in the text are row, then column."])
    return finish(draft, starts, goals, diagonals or settings.diagonals)


read = puzzle_only(interpret)


def check_extent(text: str) -> None:
    """Refuse at a glance a text that plainly has too many tiles."""
    limits.check(len(text), limits.FILE_BYTES, "characters")
    limits.check(_fewest_tiles(text) - SPARE, limits.MAZE_TILES, "tiles")


def _cleaned(text: str) -> str:
    check_extent(text)
    if not text.isascii():
        check_accents(text)
        text = unicodedata.normalize("NFKC", text)
        for symbol in INVISIBLE:
            text = text.replace(symbol, "")
        text = text.replace("“", '"').replace("”", '"').replace("‘", "'").replace("’", "'")
    return "\n".join(lines_of(text))


def _fewest_tiles(text: str) -> int:
    """A quick count that is never too high, so that a huge text is refused before it is parsed."""
    if len(text) <= limits.MAZE_TILES:
        return 0
    has_decimals = re.search(r"\d\.|\d,\d++[;\t]|\d,00", text[:SPARE])
    symbols = "#X*%@O~█⬛⬜1" + ("" if has_decimals else ".0")
    return max(text.count("\n"), text.count("\r"), sum(map(text.count, symbols)))


def _draft(text: str, wall: str | None, trim: bool, ends: Sequence[Cell]) -> Draft:
    lines = unwrapped(text)
    if thin := drawing(lines):
        return thin
    lines = grid_lines(lines, wall or "")
    if typed := console(lines):
        return typed
    table = table_of(lines, trim)
    legend = wall_in_legend(f"{text[:SPARE]}\n{text[SPARE:][-SPARE:]}")
    draft = draft_of(table.grid, table.width, wall, ends, legend)
    if not table.keeps_margins:
        return draft
    notes = [*draft.notes, "The spaces around it are floor too."]
    choices = {**draft.choices, "The spaces around it are a margin": {"trim": True}}
    return replace(draft, notes=notes, choices=choices)
