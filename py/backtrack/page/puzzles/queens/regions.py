"""How regions look. Each has a border and a letter, so that its colour is only a help."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from backtrack.page.drawing.outlines import box
from backtrack.page.drawing.picture import Label, Path, Picture, Shape, Window
from backtrack.page.drawing.svg import svg
from backtrack.page.markup import Content, tag
from backtrack.queens import Board, Line, Square
from backtrack.queens.model import LETTERS

COLOURS = 13  # later letters take the same ones, paler
PALER = 0.5
LETTERED = 16  # pixels to a square, from which regions show their letters
SIDES = (-1, 0), (1, 0), (0, -1), (0, 1)


def ground(board: Board, window: Window) -> Iterator[Shape]:
    size = board.size
    yield Path(box(0, 0, size, size), "card")
    yield from _tints(size, board.regions)
    lines = "".join(f"M{at} 0v{size}M0 {at}h{size}" for at in range(1, size))
    yield Path(lines, stroke="ink", width=window.at_least(0.6, 0.014), opacity=0.4)


def borders(board: Board, window: Window) -> Iterator[Shape]:
    yield Path(_borders(board.size, board.regions), stroke="ink", width=window.at_least(1, 0.065))
    if window.scale >= LETTERED:
        size = min(window.at_least(10, 0.21), 0.42)
        for row, column in _first_squares(board.size, board.regions):
            x, y = column + 0.11 + size * 0.3, row + 0.88 - size * 0.36  # clear of a crown
            yield Label(board.region_of((row, column)), x, y, size, bold=True)


def highlights(board: Board, lines: Sequence[Line], colour: str) -> Iterator[Path]:
    """An outline just inside them, since a wash of colour would pass for another region."""
    squares = {square for line in lines for square in board.squares_on(line)}
    yield Path(_inner_outline(squares, 0.065), stroke=colour, width=0.07)


def spotlight(board: Board, lines: Sequence[Line]) -> Iterator[Path]:
    """All else fades. The lines that come first are what is spoken of, and get the outline."""
    lit = {square for line in lines for square in board.squares_on(line)}
    span = range(board.size if lines else 0)
    rest = "".join(box(x, y, 1, 1) for y in span for x in span if (y, x) not in lit)
    yield Path(rest, "card", opacity=0.6)
    yield from highlights(board, [line for line in lines if line.family == lines[0].family], "try")


def thumbnail(board: Board) -> list[Path]:
    """Faint, so that the queens on it stand out."""
    tints = [
        tint._replace(opacity=tint.opacity * 0.6) for tint in _tints(board.size, board.regions)
    ]
    return [*tints, Path(_borders(board.size, board.regions), stroke="edge", width=0.1)]


def swatches(letters: Iterable[str], chosen: str) -> Content:
    def swatch(letter: str) -> Content:
        colour, strength = _tint(letter)
        radio = {"type": "radio", "name": "queens-tool", "aria_label": f"Region {letter}"}
        shapes = Path(box(0, 0, 1, 1), colour, opacity=strength), Label(letter, 0.5, 0.5, 0.45)
        face = tag("span", svg(Picture(1, 1, "", lambda _: shapes)), aria_hidden="true")
        return tag("label", tag("input", value=letter, checked=letter == chosen, **radio), face)

    return [swatch(letter) for letter in letters]


def _tint(letter: str) -> tuple[str, float]:
    is_pale, number = divmod(LETTERS.index(letter), COLOURS)
    return f"region-{LETTERS[number].lower()}", PALER if is_pale else 1


@lru_cache(maxsize=4)
def _tints(size: int, regions: str) -> list[Path]:
    outlines = dict.fromkeys(sorted(set(regions)), "")
    for place, letter in enumerate(regions):
        outlines[letter] += f"M{place % size} {place // size}h1v1h-1z"
    return [Path(outlines[each], _tint(each)[0], opacity=_tint(each)[1]) for each in outlines]


@lru_cache(maxsize=4)
def _borders(size: int, regions: str) -> str:
    outline = box(0, 0, size, size)
    for place, letter in enumerate(regions):
        y, x = divmod(place, size)
        if x > 0 and regions[place - 1] != letter:
            outline += f"M{x} {y}v1"
        if y > 0 and regions[place - size] != letter:
            outline += f"M{x} {y}h1"
    return outline


@lru_cache(maxsize=4)
def _first_squares(size: int, regions: str) -> list[Square]:
    """Of each piece, as a region may be in several."""
    unseen = {divmod(place, size): letter for place, letter in enumerate(regions)}
    firsts = []
    while unseen:
        firsts.append(next(iter(unseen)))
        letter, piece = unseen.pop(firsts[-1]), firsts[-1:]
        for row, column in piece:
            for down, across in SIDES:
                if unseen.get(beside := (row + down, column + across)) == letter:
                    del unseen[beside]
                    piece.append(beside)
    return firsts


def _inner_outline(squares: set[Square], inset: float) -> str:
    """Each outer side is cut short at an outer corner, and runs on at an inner one."""
    outline = ""
    for row, column in sorted(squares):
        for down, across in SIDES:
            if (row + down, column + across) in squares:
                continue
            x, y = column + 0.5 + across * (0.5 - inset), row + 0.5 + down * (0.5 - inset)
            for pen, sign in ("M", -1), ("L", 1):
                dy, dx = sign * abs(across), sign * abs(down)
                goes_on = (row + dy, column + dx) in squares
                turns_in = (row + dy + down, column + dx + across) in squares
                length = 0.5 + (inset * turns_in if goes_on else -inset)
                outline += f"{pen}{x + dx * length:.2f} {y + dy * length:.2f}"
    return outline
