"""An alphametic as tiles: a column sum with its carries, or any other equations in rows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from math import ceil

from backtrack.alphametic import (
    Alphametic,
    Answer,
    Sum,
    as_sum,
    column_states,
    filled,
    rule_of,
    write,
)
from backtrack.alphametic.columns import column_label, column_name
from backtrack.alphametic.explain.facts import Options, Variable
from backtrack.alphametic.explain.phrases import either
from backtrack.alphametic.syntax.grammar import Equation, spelled
from backtrack.core.wording import shortened
from backtrack.page.drawing import tiles
from backtrack.page.drawing.outlines import cross, rounded
from backtrack.page.drawing.picture import Control, Label, Path, Picture, Shape, still
from backtrack.page.drawing.tiles import GAP, Look, tile

MOST_STACKED = 50
MOST_COLUMNS = 30
MOST_TILES = 300
SMALLEST_TYPE = 11
SIGNS = {"*": "×", "/": "÷", "-": "−", "<=": "≤", ">=": "≥", "!=": "≠", "%": "mod"}

HIDDEN = Look("card", "quiet", "ink")

Symbol = str | int


def summary(puzzle: Alphametic, _: bool) -> tuple[str, Picture]:
    title = f"{puzzle.skeleton.name.capitalize()}: {filled(puzzle, {})}" if puzzle.skeleton else ""
    return title or write(puzzle), Drawing(
        puzzle, dict(puzzle.pins), narrow=True, labelled=False
    ).picture()


def task(puzzle: Alphametic) -> str:
    base = f" The numbers are in base {puzzle.base}." if puzzle.base != 10 else ""
    zeros = "" if puzzle.leading_zeros else " No number starts with 0."
    return f"{rule_of(puzzle)} Find the digits that make it true.{zeros}{base}"


def figure(puzzle: Alphametic, answer: Answer | None) -> Picture:
    if answer and answer.solutions:
        return Drawing(puzzle, answer.solutions[0], solved=True, labelled=False).picture()
    return Drawing(puzzle, dict(puzzle.pins), with_key=True, labelled=False).picture()


def poster(puzzle: Alphametic, answer: Answer, narrow: bool) -> Picture:
    return Drawing(puzzle, answer.solutions[0], solved=True, narrow=narrow).picture()


def _as_printed(puzzle: Alphametic) -> tuple[Equation, ...]:
    """The equations, of which two may be one division with its remainder."""
    match puzzle.stated:
        case (total, "=", by, "*", times, "+", left), (less, "<", more), *others if (
            less,
            more,
        ) == (left, by):
            return (total, "/", by, "=", times, "r", left), *others
    return puzzle.stated


def marks(values: Sequence[int]) -> list[str]:
    """Pencil marks, in one line or two.

    >>> marks([5, 6, 7]), marks([2, 3, 4, 5, 6, 7]), marks([0, 2, 3, 4, 7, 8])
    (['5 6 7'], ['2–7'], ['0 2 3', '4 7 8'])
    """
    words = []
    for _, pairs in groupby(enumerate(values), lambda pair: pair[1] - pair[0]):
        run = [str(value) for _, value in pairs]
        words += [f"{run[0]}–{run[-1]}"] if len(run) > 3 else run
    half = len(words) if len(" ".join(words)) <= 5 else ceil(len(words) / 2)
    return [" ".join(line) for line in (words[:half], words[half:]) if line]


@dataclass
class Drawing:
    puzzle: Alphametic
    digits: Mapping[str, int]
    looks: Mapping[str, Look] = field(default_factory=dict)
    columns: Mapping[int, str] = field(default_factory=dict)  # place: "try" or "reject"
    rows: Mapping[int, str] = field(default_factory=dict)  # likewise, of a skeleton
    carries: Mapping[int, int] = field(default_factory=dict)  # beyond those that the digits give
    solved: bool = False
    action: str = ""  # what a click on a letter does
    selected: Variable | None = None
    notes: Options | None = None  # what open letters and carries may be, if the player keeps notes
    narrow: bool = False
    with_key: bool = False  # a row of the letters in alphabetical order
    labelled: bool = True  # the columns of a sum, and its blanks
    _shapes: list[Shape] = field(default_factory=list)

    def picture(self) -> Picture:
        addition, words = as_sum(self.puzzle), self.puzzle.words
        stackable = len(words) <= MOST_STACKED and max(map(len, words)) <= MOST_COLUMNS
        if skeleton := self.puzzle.skeleton:
            from backtrack.page.puzzles.alphametic.skeletons.picture import set_out

            width, height = set_out(skeleton, self.rows, self._shapes, self._tile)
            width, height = (
                self._flow(height + 16, width) if self.puzzle.stated else (width, height)
            )
        elif addition and len(addition.addends) > 1 and stackable:
            width, height = self._stack(addition)
        else:
            width, height = self._flow()
        if self.with_key and self.puzzle.letters:
            width, height = self._key(width, height + 24)
        description = self.puzzle.text
        if skeleton:
            rows = ", ".join(spelled(word) for word in skeleton.words[len(skeleton.head) :])
            description = f"The {skeleton.name} {filled(self.puzzle, {})}, with the rows {rows}"
        if self.digits and self.puzzle.base > 10:  # a digit would read as one of its letters
            description += ", with " + ", ".join(f"{u} = {d}" for u, d in self.digits.items())
        elif self.digits:
            description += f", filled in as {filled(self.puzzle, dict(self.digits))}"
        return still(width, height, shortened(description, 600), self._shapes)

    def _stack(self, addition: Sum) -> tuple[float, float]:
        words = [*addition.addends, addition.result]
        if addition.is_difference:
            words = [addition.result, *addition.addends]
        side = 76 if len(words) <= 4 else 58 if len(words) <= 7 else 42
        pitch, top = side * (1 + GAP), side * (0.5 if self.notes is None else 0.84)
        width = (max(map(len, words)) + 0.8) * pitch
        height = top + len(words) * pitch + side * 0.2

        def left_of(place: int) -> float:
            return width - (place + 1) * pitch + side * GAP / 2

        for place, state in enumerate(column_states(addition, dict(self.digits), self.puzzle.base)):
            x = left_of(place)
            if colour := self.columns.get(place):
                band = rounded(x - side * GAP / 2, 0, pitch, height, side / 7)
                self._shapes += Path(band, colour, opacity=0.16), Path(band, "", colour, 1.5)
                if colour == "reject":
                    self._shapes.append(Path(cross(x + side * 0.85, top / 2, 4), "", colour, 2.5))
            if self.notes is not None and place:
                # Only what hints take as known, or a carry would come before its reason.
                self._carry_box(addition, place, self.notes.get(place, ()), x, side)
            elif carry := self.carries.get(place, state.carry):
                text = f"−{carry}" if addition.is_difference else str(carry)
                self._shapes.append(Label(text, x + side / 2, top / 2, side * 0.26, "try", True))
        for row, word in enumerate(words):
            is_last = row == len(words) - 1
            y = top + row * pitch + is_last * side * 0.2
            for place, symbol in reversed([*enumerate(reversed(word))]):
                self._tile(symbol, left_of(place), y, side, is_last)
        rule = top + (len(words) - 1) * pitch + side * 0.05
        sign = "−" if addition.is_difference else "+"
        self._shapes.append(Label(sign, pitch * 0.36, rule - pitch * 0.55, side * 0.55, bold=True))
        self._shapes.append(Path(f"M4 {rule:g}H{width - 3:g}", stroke="ink", width=side / 28))
        if self.labelled:
            middles = [left_of(place) + side / 2 for place in range(len(addition.columns))]
            height = self._label_columns(middles, height, pitch)
        return width, height

    def _carry_box(
        self, addition: Sum, place: int, values: Sequence[int], x: float, side: float
    ) -> None:
        """Over a column, for what is carried into it, or what it lends in a subtraction."""
        is_selected = place == self.selected
        box = rounded(x + side * 0.07, side * 0.08, side * 0.86, side * 0.64, side / 10)
        edge, dash = ("place", 0) if is_selected else ("quiet", side / 16)
        text = "/".join(map(str, values))
        text = f"−{text}" if addition.is_difference and any(values) else text
        size = side * min(0.42, 1.3 / max(1, len(text)))
        shapes: list[Path | Label] = [
            Path(box, "card", edge, side / 70, dash),
            Path(rounded(x, 0, side, side * 0.82, 0), "card", opacity=0),  # for a finger
            Label(text, x + side / 2, side * 0.4, size, "try", True),
        ]
        name = "Borrowed from" if addition.is_difference else "Carried into"
        name += f" {column_name(place, self.puzzle.base)}"
        name += f": {either(values)}" if values else ""
        self._shapes.append(Control(shapes, name, "carry", place, is_selected))

    def _label_columns(self, middles: list[float], top: float, pitch: float) -> float:
        """Under narrow columns every other label stands lower. The result is where they end."""
        fitting = pitch / 5.9  # the size at which "thousands" leaves a gap
        # A phone shrinks the whole picture to its width.
        readable = max(SMALLEST_TYPE, self.narrow * middles[0] / 30)
        size, bottom = max(fitting, min(readable, 1.9 * fitting)), top
        for place, x in enumerate(middles):
            lines = column_label(place, self.puzzle.base).replace("-", "- ").split()
            first = 2 * (place % 2) * (size > fitting + 1)
            for number, text in enumerate(lines, first):
                y = top + (number + 0.7) * size * 1.15
                self._shapes.append(Label(text, x, y, size, "quiet"))
                bottom = max(bottom, y + size * 0.6)
        return bottom

    def _flow(self, y: float = 0, width: float = 0) -> tuple[float, float]:
        items = [item for equation in _as_printed(self.puzzle) for item in (*equation, ";")]
        side = 60 if sum(map(len, items)) < 60 else 40
        pitch, room = side * (1 + GAP), 430 if self.narrow else 740
        x, drawn = 0.0, len(self._shapes)
        for item in items:
            if len(self._shapes) - drawn > MOST_TILES * (1 if self.action else 2):
                self._shapes.append(Label("…", x + side / 2, y + side / 2, side / 2))
                self.with_key = True
                return max(width, x + side), y + pitch
            needed = len(item) * pitch if isinstance(item, tuple) else 2 * pitch
            needed = 0 if item in (")", "!") else needed  # they stay with what they close
            if x and (item == ";" or x + needed > room):
                x, y = 0, y + pitch + side * 0.2
            if isinstance(item, tuple):
                for symbol in item[: MOST_TILES // 2]:
                    if x + side > room:
                        x, y = 0, y + pitch
                    self._tile(symbol, x, y, side, True)
                    x += pitch
                    width = max(width, x)
                if len(item) > MOST_TILES // 2:
                    self._shapes.append(Label("…", x + side / 2, y + side / 2, side / 2))
                    x += pitch
            elif item != ";":
                sign = SIGNS.get(item, item)
                size = side * (0.55 if len(sign) == 1 else 0.4)
                span = side * 0.25 if sign == "!" else size * 0.6 * len(sign) + side * 0.27
                self._shapes.append(Label(sign, x + span / 2, y + side / 2, size, bold=True))
                x += span + side * 0.1
            width = max(width, x)
        return width, y - side * 0.2

    def _key(self, width: float, top: float) -> tuple[float, float]:
        letters, side = sorted(self.puzzle.letters), 52
        pitch = side * (1 + GAP)
        rows = ceil(len(letters) / max(5, width // pitch))
        across = ceil(len(letters) / max(1, rows))
        for number, letter in enumerate(letters):
            row, column = divmod(number, across)
            text = str(self.digits.get(letter, ""))
            self._shapes += tile(column * pitch, top + row * pitch, side, text, tiles.PLAIN, letter)
        return max(width, across * pitch), top + rows * pitch

    def _tile(self, symbol: Symbol, x: float, y: float, side: float, is_result: bool) -> None:
        usual = tiles.SOLVED if self.solved and is_result else tiles.PLAIN
        if isinstance(symbol, int):
            self._shapes += tile(x, y, side, str(symbol), usual)
            return
        if self.puzzle.skeleton and symbol[0] == "?":
            usual = usual if self.solved and is_result else HIDDEN
        elif symbol[0] == "?" and self.solved and not self.labelled:
            usual = HIDDEN  # so that a key shows which digits were asked for
        pinned = symbol in dict(self.puzzle.pins)
        look = self.looks.get(symbol) or (tiles.GIVEN if pinned else usual)
        if symbol == self.selected:
            look = look._replace(edge="place")
        digit, letter = self.digits.get(symbol), "?" if symbol[0] == "?" else symbol
        text, caption = (letter, "") if digit is None else (str(digit), symbol)
        if self.puzzle.skeleton and letter == "?":
            # Its boxes are too many to name on paper, where they are left to be written in.
            text, caption = "" if digit is None else text, symbol * self.labelled
        elif letter == "?" and self.notes is not None:
            caption = symbol  # hints call a blank by its number
        elif letter == "?" and not self.labelled:
            caption = ""
        left = self.notes.get(symbol, ()) if self.notes and digit is None else ()
        shapes = tile(x, y, side, text, look, caption)
        if left:
            shapes = _pencilled(x, y, side, symbol, look, marks(left))
        if self.action:
            name = symbol if digit is None else f"{symbol} is {digit}"
            name += ", pinned" if pinned else ""
            name += f" may be {either(left)}" if left else ""
            value = f"{x:.0f},{y:.0f}:{symbol}"  # its place, so that focus returns to this tile
            self._shapes.append(Control(shapes, name, self.action, value, symbol == self.selected))
        else:
            self._shapes += shapes


def _pencilled(
    x: float, y: float, side: float, name: str, look: Look, lines: list[str]
) -> list[Path | Label]:
    """A tile whose letter has moved up to make room for its marks."""
    middle, is_crowded = x + side / 2, len(lines) > 1
    size = side * min(0.26 if is_crowded else 0.3, 1.55 / max(map(len, lines)))
    top, heights = (0.24, (0.58, 0.83)) if is_crowded else (0.33, (0.76,))
    return [
        tile(x, y, side, "", look)[0],
        Label(name, middle, y + side * top, side * (0.36 if is_crowded else 0.44), look.ink, True),
        *(
            Label(line, middle, y + side * height, size, "place", True)
            for line, height in zip(lines, heights, strict=True)
        ),
    ]
