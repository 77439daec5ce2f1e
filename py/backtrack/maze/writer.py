"""A maze and its answer as text."""

from collections.abc import Iterator
from textwrap import fill

from backtrack.core.answers import Status, unsolved
from backtrack.core.jobs import run
from backtrack.core.kinds import to_link
from backtrack.core.wording import MOST_DIGITS, Words, counted, listed, roughly
from backtrack.maze.model import MUD, OPEN, Maze, place
from backtrack.maze.moves import MUD_COST, Route, pricing
from backtrack.maze.shapes.model import ShapedMaze
from backtrack.maze.solvers.solve import Answer, remedy

MOUSE, CHEESE, TRAIL, MUDDY_TRAIL = 3, 4, 5, 6  # drawn over the three kinds of tile
TILE_SYMBOLS = ".#~SG•≈"
ROOM_SYMBOLS = " |~SG•≈"
WALLS_NAMED = 10


def write(maze: Maze, route: Route | None = None) -> str:
    """Text that `read` takes back, with the route drawn on it if one is given.

    >>> from backtrack.maze import blank
    >>> print(write(blank(1, 3, thin=True)))
    +---+---+---+
    | S       G |
    +---+---+---+

    Characters cannot draw a shaped maze, so its text is its link.
    """
    if isinstance(maze, ShapedMaze):
        return to_link(maze)
    tiles, settings = bytearray(maze.tiles), []
    for index in () if route is None else route.indices(maze):
        tiles[index] = MUDDY_TRAIL if maze.tiles[index] == MUD else TRAIL
    # An end that a letter cannot show in full goes on a line of its own.
    if maze[maze.start] == OPEN and maze.start not in maze.goals:
        tiles[maze.index(maze.start)] = MOUSE
    else:
        settings.append("start: {},{}".format(*maze.start))
    if all(maze[goal] == OPEN for goal in maze.goals):
        for goal in maze.goals:
            tiles[maze.index(goal)] = CHEESE
    else:
        settings += [f"goal: {row},{column}" for row, column in maze.goals]
    if maze.diagonals:
        settings.append("diagonals: yes")
    if maze.cut_corners:
        settings.append("cut corners: yes")
    symbols = tiles.decode().translate(ROOM_SYMBOLS if maze.thin else TILE_SYMBOLS)
    lines = [symbols[first : first + maze.width] for first in range(0, len(tiles), maze.width)]
    if maze.thin:
        lines[::2] = map(_line_of_posts, lines[::2])
        lines[1::2] = map(" ".join, lines[1::2])
    return "\n".join(lines + settings)


def _line_of_posts(line: str) -> str:
    return "+" + line[1::2].replace(" ", "   +").replace("|", "---+")


def show(maze: Maze, answer: Answer) -> str:
    r"""
    >>> from backtrack.maze import read, solve
    >>> maze = read("S#G\n...")
    >>> print(show(maze, solve(maze)))
    Shortest route: 4 moves. No route to the cheese is shorter.
    <BLANKLINE>
    S#G
    •••
    <BLANKLINE>
    DOWN RIGHT RIGHT UP
    """
    parts = [str(in_words(maze, answer))]
    if not isinstance(maze, ShapedMaze):
        parts.append(write(maze, answer.route))
    if answer.solutions:
        parts.append("\n".join(_listing(maze, answer)))
    elif answer.moves:
        parts.append(fill(" ".join(answer.moves), 80, break_on_hyphens=False))
    if walls := answer.walls_in_the_way:
        names = [_wall_name(maze, index) for index in walls[:WALLS_NAMED]]
        if len(walls) > WALLS_NAMED:
            names.append(f"{len(walls) - WALLS_NAMED:,} more")
        parts.append(f"In the way: the wall {listed(names)}.")
    return "\n\n".join(parts)


def _listing(maze: Maze, answer: Answer) -> Iterator[str]:
    for route in answer.solutions:
        yield f"{length_of(route, run(pricing(maze, route)))}: {route}".removesuffix(": ")
    if answer.count and answer.count >= 10**MOST_DIGITS:
        yield f"Exactly, there are {answer.count:,} routes."
    elif answer.count and answer.count > len(answer.solutions):
        yield f"and {answer.count - len(answer.solutions):,} more"


def length_of(route: Route, cost: float) -> str:
    moves = counted(len(route), "move")
    return moves if cost == len(route) else f"{moves}, at a cost of {amount(cost)}"


def verdict(answer: Answer) -> str:
    """The answer in a sentence or two."""
    return str(_outcome(answer))


def in_words(maze: Maze, answer: Answer) -> Words:
    """The verdict and, where the best route costs more than its moves, what is dear here."""
    headline, detail = _outcome(answer)
    is_listed = answer.count or answer.status is Status.UNDECIDED
    if not is_listed and answer.is_cheapest and answer.cost != len(answer.route or ()):
        if MUD in maze.tiles:
            detail += f" A step into mud costs {MUD_COST}."
        if maze.diagonals:
            detail += " A diagonal step costs √2 times as much."
    return Words(headline, detail)


def _outcome(answer: Answer) -> Words:
    if answer.status is Status.IMPOSSIBLE:
        return Words("No route", remedy(answer.walls_in_the_way))
    if answer.route is None:
        return unsolved(answer)
    if answer.status is Status.UNDECIDED:
        order = " They are listed from the best down." if answer.solutions else ""
        return Words("Undecided", answer.reason + order)
    if answer.count == 1:
        return Words("Exactly one route", "Any other would enter a cell twice.")
    if answer.count:
        headline = f"{roughly(answer.count)} routes".capitalize()
        return Words(headline, "None enters a cell twice, and they are listed from the best down.")
    moves, cost = counted(len(answer.route), "move"), amount(answer.cost)
    if not answer.route.codes:
        return Words("Already there", "The mouse is on the cheese: 0 moves.")
    if not answer.is_cheapest:
        costs = f"It costs {cost}, and the best costs {amount(answer.best_cost)}."
        return Words(f"A route: {moves}", f"It is not the best. {costs}")
    if answer.cost == len(answer.route):
        return Words(f"Shortest route: {moves}", "No route to the cheese is shorter.")
    return Words(f"Cheapest route: {moves}", f"It costs {cost}.")


def amount(cost: float) -> str:
    """
    >>> amount(1200), amount(2**0.5)
    ('1,200', '1.41')
    """
    return f"{cost:,.2f}".removesuffix(".00")


def _wall_name(maze: Maze, index: int) -> str:
    if isinstance(maze, ShapedMaze) and (rooms := maze.parted_by(index)):
        return "between ({}) and ({})".format(*map(maze.shape.place, rooms))
    side = "at" if not maze.thin else "left of" if index // maze.width % 2 else "above"
    return f"{side} ({place(maze.cell(index))})"
