"""A chessboard of any size, and what can be drawn on it. A unit is a square."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from backtrack.core.wording import counted, listed
from backtrack.page.drawing import sprites
from backtrack.page.drawing.outlines import box, cross, disc, line
from backtrack.page.drawing.picture import (
    Label,
    Path,
    Picture,
    Point,
    Rulers,
    Shape,
    Window,
    between,
)
from backtrack.queens import Answer, Board, Line, Rows, Square
from backtrack.queens.model import CHESS_SIZE

Layer = Callable[[Window], Iterable[Shape]]

CHECKERED = 3  # pixels to a square, from which squares are drawn
CROWNED = 11  # and from which queens are more than dots
LABELLED = 24
MOST_DOTS = 5_000
MOST_CROSSES = 3_000
MOST_LINES = 400


def summary(board: Board, _: bool) -> tuple[str, Picture]:
    counts = {"regions" if len(board.region_lines) > 1 else "region": len(board.region_lines)}
    counts |= {"given": len(board.queens), "blocked": len(board.blocked)}
    marks = "".join(f", {count:,} {what}" for what, count in counts.items() if count)
    return f"{board.size:,} × {board.size:,}{marks}", figure(board, None)


def task(board: Board) -> str:
    rule = "Put a queen in every row and every column, with no two on the same diagonal."
    if board.regions:
        rule = "Put one queen in every row, column and outlined region."
        rule += " No two may touch, even at a corner."
    given, blocked = " The given queens stay.", " A bold × blocks its square."
    return rule + blocked * bool(board.blocked) + given * bool(board.queens)


def figure(board: Board, answer: Answer | None) -> Picture:
    return solved(board, answer, answer.solutions[0] if answer and answer.solutions else None)


def poster(board: Board, answer: Answer, narrow: bool) -> Picture:
    return figure(board, answer)


def solved(
    board: Board,
    answer: Answer | None,
    solution: Rows | None,
    before: Rows | None = None,
    through: Mapping[Square, int] | None = None,
) -> Picture:
    """The queens slide from `before`. `through` counts the solutions on each square."""

    def under(window: Window) -> Iterator[Shape]:
        if answer:
            yield from bands(board, answer.crowded, "try")
            yield from bands(board, answer.starved, "reject")
        if through:
            yield from _heat(through)

    def over(window: Window) -> Iterator[Shape]:
        if solution:
            yield from _solution(board, solution, before, window, faint=bool(through))
        yield from attacks(board.clashes(board.queens), window)
        yield rings(answer.culprits if answer else (), "reject", window)
        if through and window.scale >= LABELLED:
            for square, count in through.items():
                x, y = middle(square)
                yield Label(str(count), x, y + 0.02, min(0.34, 1.4 / len(str(count))), bold=True)

    queens = [(row, column) for column, row in enumerate((solution or ())[:CHESS_SIZE])]
    return layered(board, under, over, queens if board.size <= CHESS_SIZE else ())


def layered(board: Board, under: Layer, over: Layer, queens: Iterable[Square] = ()) -> Picture:
    """`queens` are named in the description."""

    if board.regions:
        from backtrack.page.puzzles.queens import regions

    def shapes(window: Window) -> Iterator[Shape]:
        yield from (regions.ground if board.regions else _squares)(board, window)
        yield from under(window)
        yield from _blocks(board.blocked, window)
        yield from regions.borders(board, window) if board.regions else ()
        yield from crowns(board.queens, "ink", window)
        yield from over(window)

    description = f"A board of {board.size:,} by {board.size:,} squares."
    if board.regions:
        description += f" Its regions, row by row from the top: {', '.join(board.region_rows)}."
    for what, squares in [
        ("Given queens", board.queens),
        ("Blocked", board.blocked),
        ("Queens placed", set(queens) - board.queens),
    ]:
        if len(squares) > CHESS_SIZE:
            description += f" {what}: {counted(len(squares), 'square')}."
        elif squares:
            description += f" {what}: {listed(sorted(map(board.name, squares)))}."
    rulers = Rulers(board.row_label, board.column_label, on_paper=True)
    return Picture(board.size, board.size, description, shapes, board.size / 400, rulers=rulers)


def middle(square: Square) -> Point:
    return square[1] + 0.5, square[0] + 0.5


def crowns(squares: Iterable[Square], colour: str, window: Window) -> Iterator[Path]:
    return _crowns_at(map(middle, squares), colour, window)


def crosses(squares: Iterable[Square], colour: str, window: Window, size: float = 0.14) -> Path:
    radius = window.at_least(2, size)
    outline = "".join(cross(*middle(square), radius) for square in squares)
    return Path(outline, stroke=colour, width=radius * 0.5)


def rings(squares: Iterable[Square], colour: str, window: Window) -> Path:
    radius = window.at_least(6, 0.46)
    outline = "".join(disc(*middle(square), radius) for square in squares)
    return Path(outline, stroke=colour, width=window.at_least(1.5, 0.06))


def attacks(pairs: Iterable[tuple[Square, Square]], window: Window) -> Iterator[Path]:
    pairs = [*pairs][:MOST_LINES]
    width = window.at_least(1.5, 0.06)
    outline = "".join(line(map(middle, pair)) for pair in pairs)
    yield Path(outline, stroke="reject", width=width, dash=2.2 * width)
    yield rings({square for pair in pairs for square in pair}, "reject", window)


def bands(board: Board, lines: Sequence[Line], colour: str) -> Iterator[Path]:
    """Lines of the board, shaded and with a stripe along them."""
    if board.regions:
        from backtrack.page.puzzles.queens.regions import highlights

        yield from highlights(board, lines, colour)
        return
    ends = [(on[0], on[-1]) for on in map(board.squares_on, lines[:MOST_LINES]) if on]
    outline = "".join(line(map(middle, pair)) for pair in ends)
    yield Path(outline, stroke=colour, width=0.8, opacity=0.2)
    yield Path(outline, stroke=colour, width=0.04, opacity=0.7)


def _squares(board: Board, window: Window) -> Iterator[Shape]:
    rows, columns = window.rows(board.size), window.columns(board.size)
    # Drawn around the corner of the view, since a canvas loses precision a million squares out.
    corner, height, width = (columns.start, rows.start, 1), len(rows), len(columns)
    yield Path(box(0, 0, width, height), "square", at=corner)
    if window.scale >= CHECKERED:
        # Stripes that are wound opposite ways cancel where they cross.
        level = [box(0, y, width, 1) for y, row in enumerate(rows) if row % 2]
        upright = [box(x + 1, 0, -1, height) for x, column in enumerate(columns) if column % 2]
        yield Path("".join(level + upright), "dark-square", at=corner)
    edge = window.at_least(1, board.size / 250 * window.is_file)
    yield Path(box(0, 0, width, height), stroke="square-edge", width=edge, at=corner)


def _blocks(blocked: Iterable[Square], window: Window) -> Iterator[Path]:
    top, bottom, left, right = window.top - 1, window.bottom, window.left - 1, window.right
    seen = [(y, x) for y, x in blocked if top < y < bottom and left < x < right]
    yield Path("".join([f"M{x} {y}h1v1h-1z" for y, x in seen]), "blocked")
    if len(seen) <= MOST_CROSSES and window.scale >= CROWNED:
        yield crosses(seen, "ink", window, 0.18)


def _solution(
    board: Board, rows: Rows, before: Rows | None, window: Window, faint: bool
) -> Iterator[Path]:
    columns = window.columns(board.size)
    most = MOST_DOTS * (10 if window.is_file else 1)
    columns = columns[:: len(columns) // most + 1]
    points = [
        between(middle(((before or rows)[x], x)), middle((rows[x], x)), window.phase)
        for x in columns
        if (rows[x], x) not in board.queens
    ]
    for crown in _crowns_at(points, "solution", window):
        yield crown._replace(opacity=0.3) if faint else crown


def _crowns_at(points: Iterable[Point], colour: str, window: Window) -> Iterator[Path]:
    seen = [(x, y) for x, y in points if window.top - 1 < y < window.bottom + 1]
    if window.scale >= CROWNED:
        yield from (sprites.queen(point, 0.9, colour) for point in seen)
    else:
        x0, y0, size = window.left, window.top, window.at_least(2.5, 0.8)
        dots = "".join([f"M{x - x0:.1f} {y - y0:.1f}h{size / 99:g}" for x, y in seen])
        yield Path(dots, stroke=colour, width=size, at=(x0, y0, 1))


def _heat(through: Mapping[Square, int]) -> Iterator[Path]:
    most, shades = max(through.values()), 6
    for shade in range(1, shades + 1):
        squares = [s for s, count in through.items() if -(-count * shades // most) == shade]
        outline = "".join(box(x, y, 1, 1) for y, x in squares)
        yield Path(outline, "place", opacity=0.45 * shade / shades)
