"""Letters on tiles, in as many rows as they need."""

from collections.abc import Mapping, Sequence
from math import ceil

from backtrack.core.wording import shortened
from backtrack.page.drawing import tiles
from backtrack.page.drawing.picture import Control, Label, Path, Picture, Shape, Slide, still
from backtrack.page.drawing.tiles import GAP, Look, tile
from backtrack.page.puzzles.permutations.boxes import UNBROKEN, boxed, lines_of
from backtrack.permutations import Answer, Items, Word
from backtrack.permutations.items import Item, joined, named
from backtrack.permutations.play import jumbled

UNBROKEN_IF_NARROW = 10  # more would be too small to tap


def summary(word: Word, is_challenge: bool) -> tuple[str, Picture]:
    if is_challenge:
        letters = jumbled(word.letters)
        return f"Jumble: {joined(letters)}", row(letters, narrow=True, numbered=False)
    title = f"{word.take} of {word.text}" if word.take else word.text
    return title, row(word.letters, narrow=True, numbered=False)


def task(word: Word) -> str:
    """
    >>> task(Word("ABCDE").taking(3))
    'The letters are jumbled. Put them back in order to spell the word. Use all 5, not just 3.'
    """
    whole = f" Use all {len(word.letters)}, not just {word.take}." if word.take else ""
    if isinstance(word, Items):
        return f"The items are jumbled. Put them back in the order that the setter chose.{whole}"
    what = "words" if word.text.split()[1:] else "word"
    return f"The letters are jumbled. Put them back in order to spell the {what}.{whole}"


def figure(word: Word, answer: Answer | None) -> Picture:
    """As a puzzle it is the jumble, with empty tiles to write in."""
    if lines := lines_of(word):
        return boxed(word, lines, answer)
    if answer:
        return row(word.letters, usual=tiles.SOLVED, numbered=False)
    jumble = row(jumbled(word.letters), numbered=False)
    empty, top = Look("card", "edge", "ink"), jumble.height + 12
    blanks = row(word.letters, usual=empty, top=top, blank=True, numbered=False)
    shapes = [*jumble.shapes(jumble.whole()), *blanks.shapes(blanks.whole())]
    return still(jumble.width, blanks.height, jumble.description, shapes)


def poster(word: Word, _: Answer, narrow: bool) -> Picture:
    return row(word.letters, narrow=narrow)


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
    blank: bool = False,
    numbered: bool = True,
) -> Picture:
    """`came_from` maps a position to the one that its letter has just left."""
    length = sum(len(each) if isinstance(each, Item) else 1 for each in letters)
    side = 76 if length <= (6 if narrow else 9) else 54 if len(letters) <= 36 else 34
    # All are as wide as the widest, so that a swap moves no other tile and a blank tells nothing.
    width = max(tiles.width_for(each, side) if isinstance(each, Item) else 0 for each in letters)
    type_size = 10 + side / 13
    heading = 1.6 * type_size * numbered  # the room above a tile for its place
    pitch, room = side * (1 + GAP) + heading, 520 if narrow else 760
    stride = (width or side) + side * GAP
    rows = ceil(len(letters) / max(1, room // stride))
    if not width and len(letters) <= (UNBROKEN_IF_NARROW if narrow else UNBROKEN):
        rows = 1
    across = ceil(len(letters) / rows)

    def corner(position: int) -> tuple[float, float]:
        return position % across * stride, top + heading + position // across * pitch

    shapes: list[Shape] = []
    for position, letter in enumerate(letters):
        (x, y), look = corner(position), (looks or {}).get(position, usual)
        if numbered:
            place = f"place {position + 1}" if stride > 80 else str(position + 1)
            shapes.append(
                Label(place, x + (width or side) / 2, y - heading / 2, type_size, "quiet")
            )
        text = "" if blank else "␣" if letter.isspace() else letter
        drawn = tile(x, y, side, text, look, width=width)
        parts: Sequence[Path | Label | Control] = drawn
        if action:
            name = f"{named(letter)}, place {position + 1}" + (", fixed" if look.pinned else "")
            parts = [Control(drawn, name, action, position, position == selected)]
        if came_from and position in came_from:
            x0, y0 = corner(came_from[position])
            shapes.append(Slide(parts, (x0 - x, y0 - y)))
        else:
            shapes += parts
    description = "" if blank else shortened((", " if width else " ").join(letters), 400)
    return still(across * stride - side * GAP, top + rows * pitch - side * GAP, description, shapes)
