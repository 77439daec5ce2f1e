"""The two forms that say their own size and leave nothing to infer."""

import re

from backtrack.core.errors import PuzzleError
from backtrack.core.text.lines import Lines, Test
from backtrack.core.text.surroundings import Surroundings
from backtrack.core.wording import counted
from backtrack.maze.model import OPEN, WALL, check_size, place
from backtrack.maze.readers.draft import Draft
from backtrack.maze.readers.symbols import name

MAP_HEADER = (
    r"(?mi)^ *+type \w++ *+\n *+(height|width) (\d{1,9}) *+\n *+\w++ (\d{1,9}) *+\n *+map *+\n"
)
MAP_FLOORS, MAP_WALLS = ".GS", "@OTW"


def moving_ai(text: str, wall: str | None) -> tuple[Draft, Surroundings] | None:
    """A map of the Moving AI benchmarks. Its G and S are ground and swamp, not ends."""
    head = "\n".join(line for line in text[:1000].split("\n") if line.strip())
    found = re.search(MAP_HEADER, head)
    if not found:
        return None
    height, width = int(found[2]), int(found[3])
    if found[1].lower() == "width":
        height, width = width, height
    check_size(height, width)
    lines = Lines.of(text).map(str.strip)
    top = lines.positions(lambda line: line.lower() == "map")[0] + 1
    body = lines[top:]
    rows = body.filter(lambda line: line and " " not in line)  # a note has spaces
    notes = [*filter(None, lines.texts[:top])][:-4]  # all but the four lines of the header
    notes += [line for line in body.distinct if " " in line]
    for row in rows.distinct:
        if len(row) != width:
            number, length = rows.number_of(row), counted(len(row), "tile")
            raise PuzzleError(f"The row on line {number} has {length}, but the width is {width:,}.")
    if len(rows) != height:
        raise PuzzleError(f"The map has {counted(len(rows), 'row')}, but its height is {height:,}.")
    grid, walls = "".join(rows.texts), MAP_WALLS if wall is None else wall
    if odd := re.search(f"[^{re.escape(MAP_FLOORS + MAP_WALLS + walls)}]", grid):
        where = place(divmod(odd.start(), width))
        raise PuzzleError(f"The {name(odd[0])} at {where} is not a tile of a Moving AI map.")
    codes = dict.fromkeys(MAP_FLOORS + MAP_WALLS, OPEN) | dict.fromkeys(walls, WALL)
    tiles = grid.translate(str.maketrans(codes)).encode()
    note = f"Read as a Moving AI map of {height:,} × {width:,} tiles."
    return Draft(tiles, height, width, [note]), Surroundings(notes)


def from_console(text: str, is_row: Test) -> str:
    r"""Spell out what is typed at a console, where a line may end anywhere. Other text stays.

    >>> from_console("1 3 1 0 1 0 0 0 2", str.strip)
    '1 0 1\nstart: 0,0\ngoal: 0,2\n0 = wall'
    """
    if not re.search(r"(?m)^\s{0,9}[1-9]\d{0,8}+[\s,;]++[1-9]", text[:1000]):
        return text
    lines = Lines.of(text)
    numbers = lines.filter(is_row)
    words = " ".join(numbers.texts).replace(",", " ").replace(";", " ").split(maxsplit=2)
    if len(words) < 3 or len(rest := words.pop().rsplit(maxsplit=4)) < 5:
        return text
    digits = rest[0].replace(" ", "").replace("\t", "")
    if not all(re.fullmatch(r"-?[0-9]{1,9}", word) for word in words + rest[1:]):
        return text
    height, width, *ends = map(int, words + rest[1:])
    if height < 1 or height * width != len(digits) or len(digits) < 2 or digits.strip("01"):
        return text
    lengths = [len(line) for line in numbers.distinct if line.strip()]
    if len(lengths) > 1 and len(set(lengths)) == 1 and lengths[0] > 3:
        return text  # a matrix that only happens to add up
    rows = [" ".join(digits[first : first + width]) for first in range(0, len(digits), width)]
    notes = [line for line in lines.distinct if not is_row(line)]
    places = ["start: {},{}".format(*ends[:2]), "goal: {},{}".format(*ends[2:])]
    # Here 0 is the wall, unless a note or the mouse's own tile may say otherwise.
    if notes:
        notes.insert(0, "")
    elif digits[ends[0] * width + ends[1] :][:1] != "0":
        notes.append("0 = wall")
    return "\n".join([*rows, *places, *notes])
