"""What the symbols of a grid stand for."""

import re
from collections.abc import Collection, Sequence
from itertools import islice, permutations

from backtrack.core import limits
from backtrack.core.errors import AmbiguousError, PuzzleError
from backtrack.core.wording import listed
from backtrack.maze.model import MUD, OPEN, WALL, Cell, place, sides
from backtrack.maze.readers.draft import Draft

WALLS = frozenset("#Xx*%@Ww█▓■◼⬛🧱🟫🟥🟦🌲🌳")
FLOORS = frozenset(" .Oo+-_·░□◻⬜")
DIGITS = frozenset("01")
MUDS = frozenset("~≈")
TRAIL = "•"  # open floor, with a route drawn on it
MICE = frozenset("SsAaMmRrPp2🐭🐁🐀🟢🚶")
CHEESES = frozenset("GgEeFfBbCc3$🧀🏁🚩🎯🔴🚪")
KNOWN = WALLS | FLOORS | DIGITS | MUDS | MICE | CHEESES | {TRAIL}


def plain(symbols: Collection[str]) -> set[str]:
    """Those that can only be wall or floor."""
    return set(symbols) - MICE - CHEESES - MUDS - {TRAIL}


def name(symbol: str) -> str:
    return "space" if symbol == " " else f"“{symbol}”" if symbol.isprintable() else ascii(symbol)


def draft_of(grid: str, width: int, wall: str | None, given: Sequence[Cell], legend: str) -> Draft:
    """Make sense of a grid's symbols, row after row.

    `given` are the ends, if both are given. `legend` is the digit that a note calls the wall.
    """
    present = set(grid)
    named = present & set(wall or "")
    mice, cheeses = (present & MICE) - named, (present & CHEESES) - named
    terrain = plain(present) - named
    mice = mice or _stand_in(grid, terrain, "@")
    if mice and not cheeses:
        is_pac_man = mice == {"P"} and {".", " "} <= terrain
        cheeses = {"."} if is_pac_man else _stand_in(grid, terrain - mice, "XxTD*")
    terrain -= mice | cheeses
    _check_symbols(grid, width, mice, cheeses, terrain, wall)
    if wall is not None:
        walls, why = named, ""
    elif legend and terrain == DIGITS:
        walls, why = {legend}, " (the text says so)"
    else:
        walls, why = _find_walls(grid, width, terrain, given)
    codes = dict.fromkeys(present, OPEN) | dict.fromkeys(MUDS, MUD) | dict.fromkeys(walls, WALL)
    tiles = grid.translate({ord(symbol): code for symbol, code in codes.items()}).encode()
    floors, height = terrain - walls, len(grid) // width
    roles = {f"wall{why}": walls, "floor": floors, "the mouse": mice, "cheese": cheeses}
    key = ", ".join(_meaning(symbols, role) for role, symbols in roles.items() if symbols)
    note = f"Read as {height:,} × {width:,} tiles{': ' if key else ''}{key}."
    choices = _wall_choices(floors - {" "}) if why or terrain | named == DIGITS else {}
    ends = _cells_of(grid, width, mice), _cells_of(grid, width, cheeses)
    return Draft(tiles, height, width, [note], False, *ends, choices)


def _meaning(symbols: set[str], role: str) -> str:
    return f"{listed(map(name, sorted(symbols)))} {'is' if len(symbols) == 1 else 'are'} {role}"


def _cells_of(grid: str, width: int, symbols: Collection[str]) -> list[Cell]:
    """Where the symbols are, stopping once there are more than a maze may have."""
    if not symbols:
        return []
    found = re.finditer(f"[{re.escape(''.join(symbols))}]", grid)
    return [divmod(match.start(), width) for match in islice(found, limits.MAZE_CHEESES + 1)]


def _stand_in(grid: str, terrain: set[str], candidates: str) -> set[str]:
    """Where something else is the wall, a lone symbol such as X marks an end."""
    lone = [
        s for s in candidates if s in terrain and grid.count(s) == 1 and (terrain - {s}) & WALLS
    ]
    return set(lone[:1])


def _check_symbols(
    grid: str, width: int, mice: set[str], cheeses: set[str], terrain: set[str], wall: str | None
) -> None:
    def first(symbols: Collection[str]) -> str:
        index = min(map(grid.find, symbols))
        return f"{name(grid[index])} at {place(divmod(index, width))}"

    unknown = terrain - KNOWN
    if unknown and (wall is None or len(terrain) > 1):
        if any(symbol.isdigit() for symbol in unknown):
            raise PuzzleError(
                f"The {first(unknown)} is not a tile. A matrix holds 0 and 1, and at most one "
                "2 and one 3 for the ends. Wall lists and wall bits cannot be read."
            )
        message = f"The {first(unknown)} is an unknown symbol. Is it a wall?"
        raise AmbiguousError(message, _wall_choices(unknown, terrain & WALLS))
    if len({symbol.upper() for symbol in cheeses}) > 1:
        kinds = listed(first({symbol}) for symbol in sorted(cheeses))
        raise PuzzleError(f"It is not clear which is the cheese: there are {kinds}.")
    # Many of a symbol that seldom stands for several cheeses are more likely to be floor or wall.
    for symbol in sorted(cheeses - set("Gg.🧀")):
        if grid.count(symbol) > 1 and (symbol == "3" or len(terrain) + bool(wall) < 2):
            raise PuzzleError(
                f"There are several of the {first({symbol})}, so it is not clear what they are. "
                "Use # for a wall, a dot for floor and G for each cheese."
            )
    if terrain > DIGITS and wall is None:
        raise PuzzleError(f"The {first(terrain - DIGITS)} does not belong in a matrix of 0 and 1.")


def _find_walls(
    grid: str, width: int, terrain: set[str], given: Sequence[Cell]
) -> tuple[set[str], str]:
    """The wall's symbol and, if another could have been meant, why it was chosen."""
    walls = terrain & WALLS
    if len({symbol.upper() for symbol in walls}) > 1:
        choices = {"All of them are walls": {"wall": "".join(sorted(walls))}}
        message = f"{listed(map(name, sorted(walls)))} could each be a wall. Which are?"
        raise AmbiguousError(message, choices | _wall_choices(walls))
    if walls or not terrain or (len(terrain) == 1 and terrain <= FLOORS):
        return walls, ""
    if len(terrain) == 2 and len(sure_floor := terrain & set(" .")) == 1:
        return terrain - sure_floor, ""
    if terrain == {" ", "."} or (len(terrain) == 1 and len(set(grid)) == 1):
        return set(), ""
    candidates = DIGITS if terrain <= DIGITS else terrain
    if len(candidates) == 2 and (found := _infer_wall(grid, width, set(candidates), given)):
        return {found[0]} & terrain, f" ({found[1]})"
    raise AmbiguousError(
        f"Nothing here tells whether {listed(map(name, sorted(candidates)), 'or')} is the wall. "
        "Which is it?",
        _wall_choices(candidates),
    )


def _infer_wall(
    grid: str, width: int, pair: set[str], given: Sequence[Cell]
) -> tuple[str, str] | None:
    height = len(grid) // width
    under = {grid[r * width + c] for r, c in given if 0 <= r < height and 0 <= c < width}
    if len(under) == 1 and under < pair:
        return (pair - under).pop(), "the ends stand on the other"
    # Ends in the corners could not get out of a border that was wall.
    if min(height, width) >= 3 and {grid[0], grid[-1]} <= pair:
        top, bottom, left, right = (grid[side] for side in sides(height, width))
        border = top + bottom + left[1:-1] + right[1:-1]
        ends = len(border) - sum(map(border.count, pair))
        for symbol, other in permutations(sorted(pair)):
            gaps = border.count(other)
            if gaps in (0, 2) or (gaps, ends) == (1, 1):
                return symbol, "it forms the border"
    if grid[0] == grid[-1] and grid[0] in pair:
        return (pair - {grid[0]}).pop(), "so that the two corners are open"
    return None


def _wall_choices(
    symbols: Collection[str], besides: Collection[str] = ()
) -> dict[str, dict[str, str]]:
    others = "".join(sorted(besides))
    return {f"{name(s)} is the wall": {"wall": s + others} for s in sorted(symbols)[:4]}
