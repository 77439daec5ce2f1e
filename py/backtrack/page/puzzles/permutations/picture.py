"""Letters on tiles, in as many rows as they need."""

from collections.abc import Mapping, Sequence
from math import ceil

from backtrack.core.wording import shortened
from backtrack.page.drawing import tiles
from backtrack.page.drawing.picture import Control, Label, Path, Picture, Shape, Slide, still
from backtrack.page.drawing.tiles import GAP, Look, tile
from backtrack.permutations import Answer, Word
from backtrack.permutations.play import jumbled


def summary(word: Word, is_challenge: bool) -> tuple[str, Picture]:
    if is_challenge:
        letters = jumbled(word.letters)
        return f"Jumble: {''.join(letters)}", row(letters, narrow=True)
    return word.text, row(word.letters, narrow=True)


def task(_: Word) -> str:
    return "The letters are jumbled. Put them back in order to spell the word."


def figure(word: Word, answer: Answer | None) -> Picture:
    """As a puzzle it is the jumble, with empty tiles to write in."""
    if answer:
        return row(word.letters, usual=tiles.SOLVED)
    jumble = row(jumbled(word.letters))
    blanks = row(
        [""] * len(word.letters), usual=Look("card", "edge", "ink"), top=jumble.height + 12
    )
    shapes = [*jumble.shapes(jumble.whole()), *blanks.shapes(blanks.whole())]
    return still(jumble.width, blanks.height, jumble.description, shapes)


def row(
    letters: Sequence[str],
    looks: Mapping[int, Look] | None = None,
    usual: Look = tiles.PLAIN,
    *,
    came_from: Mapping[int, int] | None = None,
    action: str = "",
    selected: int | None = None,
    narrow: bool = False,
    top: float = 0,
) -> Picture:
    """`came_from` maps a position to the one that its letter has just left."""
    side = 76 if len(letters) <= 9 else 54 if len(letters) <= 36 else 34
    pitch, room = side * (1 + GAP), 520 if narrow else 760
    rows = ceil(len(letters) / (room // pitch))
    across = ceil(len(letters) / rows)

    def corner(position: int) -> tuple[float, float]:
        return position % across * pitch, top + position // across * pitch

    shapes: list[Shape] = []
    for position, letter in enumerate(letters):
        (x, y), look = corner(position), (looks or {}).get(position, usual)
        drawn = tile(x, y, side, "␣" if letter.isspace() else letter, look)
        parts: Sequence[Path | Label | Control] = drawn
        if action:
            name = f"{letter}, place {position + 1}" + ", fixed" * look.pinned
            parts = [Control(drawn, name, action, position, position == selected)]
        if came_from and position in came_from:
            x0, y0 = corner(came_from[position])
            shapes.append(Slide(parts, (x0 - x, y0 - y)))
        else:
            shapes += parts
    description = shortened(" ".join(letters), 400)
    return still(across * pitch - side * GAP, top + rows * pitch - side * GAP, description, shapes)
