"""What the symbols of a grid stand for."""

import re
from collections.abc import Collection, Sequence
from itertools import islice

from backtrack.core import limits
from backtrack.core.errors import AmbiguousError, PuzzleError
from backtrack.core.reading import Choices
from backtrack.core.text.cells import FILLERS, TRUTH
from backtrack.core.wording import listed
from backtrack.maze.model import MUD, OPEN, WALL, Cell, place
from backtrack.maze.readers.draft import Draft
from backtrack.maze.readers.evidence import Grid, likely_wall

Roles = dict[str, str]  # of symbols

WALLS = frozenset("#Xx*%@Ww█▓■◼⬛🧱🟫🟥🟦🌲🌳")
FLOORS = FILLERS | {" "}
DIGITS = frozenset("01")
MUDS = frozenset("~≈")
TRAIL = "•"  # open floor, with a route drawn on it
MICE = frozenset("SsAaMmRrPp2🐭🐁🐀🟢🚶")
CHEESES = frozenset("GgEeFfBbCc3$🧀🏁🚩🎯🔴🚪")
PAC_MAN_EXTRAS = frozenset("Go1234")  # ghosts and capsules
NAMES = {"wall": "wall", "floor": "floor", "mouse": "the mouse", "cheese": "cheese"}


def plain(symbols: Collection[str]) -> set[str]:
    """Those that can only be wall or floor."""
    return set(symbols) - MICE - CHEESES - MUDS - {TRAIL}


def name(symbol: str) -> str:
    return "space" if symbol == " " else f"“{symbol}”" if symbol.isprintable() else ascii(symbol)


def has_no_words(named: str, line: str) -> bool:
    """Whether its letters could all be tiles and ends.

    >>> has_no_words("", "Maze 3"), has_no_words("", "XOSGX")
    (False, True)
    """
    tiles = set("XOW" + named.upper())

    def could_be_ends(word: str) -> bool:
        ends = set(filter(str.isalpha, set(word))) - tiles
        return len(ends) < 2 or (len(ends) == 2 and bool(ends & MICE and ends & CHEESES))

    line = line.upper()
    words = () if could_be_ends(line) else set(re.findall(r"[^\W\d_]{2,}", line))
    return all(word.lower() in TRUTH or could_be_ends(word) for word in words)


def draft_of(
    grid: Grid, stated: Roles, has_wall: bool, starts: Sequence[Cell], goals: Sequence[Cell]
) -> Draft:
    """Give each symbol its role: the stated one, its usual one, or what the evidence shows."""
    roles = {symbol: role for symbol, role in stated.items() if symbol in grid.symbols}
    roles |= _pac_man(grid, roles)
    roles |= _ends(grid, roles, starts, goals)
    roles |= dict.fromkeys(grid.symbols & MUDS - {*roles}, "mud")
    terrain = grid.symbols - {*roles, TRAIL}
    has_wall = (
        has_wall or "wall" in roles.values() or (terrain <= DIGITS and "wall" in stated.values())
    )
    _check_terrain(grid, terrain, roles, has_wall)
    mice, cheeses = (_cells_of(grid, _with(role, roles)) for role in ("mouse", "cheese"))
    why = ""
    if not has_wall:
        walls, why = _walls(grid, terrain, stated, starts or mice, goals or cheeses)
        roles |= dict.fromkeys(walls, "wall")
    roles = dict.fromkeys(terrain, "floor") | roles

    codes = {ord(s): {"wall": WALL, "mud": MUD}.get(roles.get(s, ""), OPEN) for s in grid.symbols}
    key = ", ".join(
        f"{listed(map(name, symbols))} {'are' if symbols[1:] else 'is'} {noun}"
        for role, noun in (NAMES | {"wall": f"wall{why}"}).items()
        if (symbols := _with(role, roles))
    )
    notes = [f"Read as {grid.height:,} × {grid.width:,} tiles{': ' if key else ''}{key}."]
    is_open_to_doubt = why or plain(grid.symbols) == DIGITS
    choices = _wall_choices(_with("floor", roles).strip()) if is_open_to_doubt else {}
    if grid.keeps_margins:
        notes.append("The spaces around it are floor too.")
        choices = {**choices, "The spaces around it are a margin": {"trim": True}}
    tiles = grid.text.translate(codes).encode()
    return Draft(tiles, grid.height, grid.width, notes, False, mice, cheeses, choices)


def _with(role: str, roles: Roles) -> str:
    return "".join(sorted(symbol for symbol in roles if roles[symbol] == role))


def _cells_of(grid: Grid, symbols: str) -> list[Cell]:
    """Where the symbols are, stopping once there are more than a maze may have."""
    found = re.finditer(f"[{re.escape(symbols)}]", grid.text) if symbols else iter(())
    return [divmod(each.start(), grid.width) for each in islice(found, limits.MAZE_CHEESES + 1)]


def _first(grid: Grid, symbol: str) -> str:
    return f"{name(symbol)} at {place(divmod(grid.text.find(symbol), grid.width))}"


def _pac_man(grid: Grid, roles: Roles) -> Roles:
    """In a Pac-Man layout the dots are food, and G is a ghost."""
    free = grid.symbols - {*roles}
    if not {"P", "."} <= grid.symbols or not free.isdisjoint(MICE - {"P", "2"} | CHEESES - {*"G3"}):
        return {}
    extras = dict.fromkeys(free & PAC_MAN_EXTRAS, "floor")
    if "cheese" in roles.values() or "." in roles:
        return extras if roles.get(".") == "cheese" else {}
    signs = "%" in grid.symbols, " " in grid.symbols
    if not any(signs):
        return {}
    if "G" in free and not all(signs) and grid.text.count("G") == 1:
        choices = {"The dots are cheeses": {"cheese": "."}, "“G” is the cheese": {"cheese": "G"}}
        raise AmbiguousError("Is “G” the goal, or a ghost among Pac-Man's dots?", choices)
    return extras | {".": "cheese"}


def _ends(grid: Grid, roles: Roles, starts: Sequence[Cell], goals: Sequence[Cell]) -> Roles:
    """The symbols for the ends, where none is stated."""
    free = grid.symbols - {*roles}
    mice = set() if "mouse" in roles.values() else free & MICE
    cheeses = set() if "cheese" in roles.values() else free & CHEESES

    def stand_in(candidates: str) -> set[str]:
        """Where something else is the wall, a lone symbol such as X marks an end."""
        usable = (s for s in candidates if s in free - mice and (grid.symbols - {s}) & WALLS)
        return set(islice((s for s in usable if grid.text.count(s) == 1), 1))

    if "mouse" not in roles.values():
        mice = mice or stand_in("@")
    if "cheese" not in roles.values() and not cheeses:
        if "2" in free and grid.text.count("2") == 1:
            has_mouse = mice != {"2"} or (starts and grid.at(starts[0]) != "2")
            if has_mouse or (not goals and _is_goal(grid, "2")):
                mice, cheeses = mice - {"2"}, {"2"}
        elif mice or "mouse" in roles.values():
            cheeses = stand_in("XxTD*")
    if len({symbol.upper() for symbol in cheeses}) > 1:
        kinds = listed(_first(grid, symbol) for symbol in sorted(cheeses))
        raise PuzzleError(f"It is not clear which is the cheese: there are {kinds}.")
    # Many of a symbol that seldom stands for several cheeses are more likely to be floor or wall.
    for symbol in sorted(cheeses - set("Gg🧀")):
        if grid.text.count(symbol) > 1 and (symbol == "3" or len(plain(grid.symbols)) < 2):
            raise PuzzleError(
                f"There are several of the {_first(grid, symbol)}, so it is not clear what they "
                "are. Use # for a wall, a dot for floor and G for each cheese."
            )
    return dict.fromkeys(mice, "mouse") | dict.fromkeys(cheeses, "cheese")


def _is_goal(grid: Grid, mark: str) -> bool:
    """The only mark of a matrix may be either end. A corner tells which."""
    if mark not in (grid.text[0], grid.text[-1]):
        choices = {f"{name(mark)} is {NAMES[role]}": {role: mark} for role in ("mouse", "cheese")}
        raise AmbiguousError(f"The {_first(grid, mark)} could be either end.", choices)
    return mark == grid.text[-1]


def _check_terrain(grid: Grid, terrain: set[str], roles: Roles, has_wall: bool) -> None:
    unknown = sorted(terrain - WALLS - FLOORS - DIGITS)
    if unknown and not (has_wall and len(terrain) == 1 and grid.text.count(unknown[0]) > 1):
        symbol = unknown[0]
        if sum(map(str.isdigit, unknown)) > 1 or (symbol.isdigit() and grid.text.count(symbol) > 1):
            raise PuzzleError(
                f"The {_first(grid, symbol)} is not a tile. A matrix holds 0 and 1, and at most "
                "one 2 and one 3 for the ends. Wall lists and wall bits cannot be read."
            )
        kept = {role: _with(role, roles) for role in NAMES}
        kept["wall"] += "" if has_wall else "".join(sorted(terrain & WALLS))
        is_lone = grid.text.count(symbol) == 1
        ends = [role for role in ("cheese", "mouse") if is_lone and not kept[role]]
        raise AmbiguousError(
            f"The {_first(grid, symbol)} is an unknown symbol. Is it a wall?",
            {
                f"{name(symbol)} is {NAMES[role]}": {role: kept[role] + symbol}
                for role in [*ends, "wall", "floor"]
            },
        )
    if terrain > DIGITS and not has_wall:
        odd = _first(grid, min(terrain - DIGITS))
        raise PuzzleError(f"The {odd} does not belong in a matrix of 0 and 1.")


def _walls(
    grid: Grid, terrain: set[str], stated: Roles, starts: Sequence[Cell], goals: Sequence[Cell]
) -> tuple[set[str], str]:
    """The wall's symbol and, if another could have been meant, why it was chosen."""
    walls = terrain & WALLS
    if len({symbol.upper() for symbol in walls}) > 1:
        choices = {"All of them are walls": {"wall": "".join(sorted(walls))}}
        message = f"{listed(map(name, sorted(walls)))} could each be a wall. Which are?"
        raise AmbiguousError(message, {**choices, **_wall_choices(walls)})
    if walls or terrain <= {" ", "."} or len(grid.symbols) == 1:
        return walls, ""
    if len(terrain) == 1 and terrain <= DIGITS and stated.get(min(DIGITS - terrain)) == "floor":
        return terrain, " (the text says so)"
    if len(terrain) == 1 and terrain <= FLOORS:
        return set(), ""
    if len(terrain) == 2 and len(sure_floor := terrain & {" ", "."}) == 1:
        return terrain - sure_floor, ""
    pair = "".join(sorted(DIGITS if terrain <= DIGITS else terrain))
    if len(pair) == 2 and (found := likely_wall(grid, pair, starts, goals)):
        return {found[0]} & terrain, f" ({found[1]})"
    message = f"Nothing here settles whether {listed(map(name, pair), 'or')} is the wall."
    raise AmbiguousError(f"{message} Which is it?", _wall_choices(pair))


def _wall_choices(symbols: Collection[str]) -> Choices:
    return {f"{name(symbol)} is the wall": {"wall": symbol} for symbol in sorted(symbols)[:4]}
