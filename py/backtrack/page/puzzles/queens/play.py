"""Play: place the queens by hand."""

from collections.abc import Iterator, Sequence
from functools import partial, reduce

from backtrack.core.wording import Words, counted
from backtrack.page.controls import Actions
from backtrack.page.drawing.picture import Path, Picture, Shape, Window
from backtrack.page.modes.play.round import Controls, Round, Wish
from backtrack.page.puzzles.queens.picture import (
    attacks,
    bands,
    crosses,
    crowns,
    layered,
    rings,
)
from backtrack.page.puzzles.queens.squares import Picker
from backtrack.page.state.wishes import Options
from backtrack.queens import Board, Hint, Line, Position, Square
from backtrack.queens.explain.impossible import clash_in_words
from backtrack.queens.maker import sizes
from backtrack.queens.play import Move

MARK = 0.11  # smaller than the cross of a blocked square
FAINT = 0.45  # a queen that a hint imagines, or leaves aside


def another(board: Board, wish: Wish) -> Options:
    keeps_size = wish.is_alike and board.size in sizes(wish.level, bool(board.regions))
    return {"size": board.size if keeps_size else None, "regions": bool(board.regions)}


def _pointing_at(board: Board, lines: Sequence[Line]) -> Iterator[Shape]:
    """A row or column is outlined, since a band along it would hide which squares are open."""
    from backtrack.page.puzzles.queens.regions import highlights

    diagonals = [line for line in lines if line.family in ("rising", "falling")]
    yield from bands(board, diagonals, "try")
    yield from highlights(board, [line for line in lines if line not in diagonals], "try")


class Table(Picker):
    """A tap marks a square, the next crowns it, and a third clears it.

    With the choice `unmarked`, as in Learn, the first tap crowns it.
    """

    def __init__(self, round_: Round[Board, Position, Move, Hint]) -> None:
        super().__init__(round_.tab)
        self._round = round_
        self._passing: list[Square] = []  # those of a drag that is still going on
        self.controls = Controls(self.actions(), tool=self)

    def actions(self) -> Actions:
        return {
            "shade": partial(self._choose, "shade"),
            "auto-marks": partial(self._choose, "auto-marks"),
        }

    def standing(self) -> Words:
        position, board = self._round.position, self.tab.puzzle
        headline = f"{len(position.all_queens)} of {counted(board.size, 'queen')}"
        if clashes := position.clashes:
            if board.regions:
                return Words(headline, clash_in_words(board, *clashes[0]))
            one, other = map(board.name, clashes[0])
            return Words(headline, f"The queens on {one} and {other} attack each other.")
        if not self._marks_first:
            return Words(headline, "Choose a square for a queen, or a queen to take her back.")
        return Words(
            headline, "Press a square to mark it ×, and again for a queen. Drag to mark many."
        )

    def take(self, hint: Hint) -> None:
        self._round.take(hint, follow=hint.action == "mark")

    def pick(self, squares: list[Square], crossing: bool) -> None:
        """By key: there is one for a queen and one for a mark."""
        self._round.make(("pencil" if crossing else "queen", *squares))

    def release(self) -> None:
        move = self._meant(self._passed())
        self.preview([])
        if move:
            # A queen takes two taps, and the hint must outlast the first.
            is_first_tap = move[0] == "pencil" and len(move) == 2
            self._round.make(move, keep_hint=is_first_tap)

    def preview(self, squares: list[Square]) -> None:
        if squares != self._passing:
            self._passing = squares
            self._round.redraw()

    def drags_from(self, square: Square) -> bool:
        is_held = self._marks_first or square in self._round.position.queens
        return is_held and not self._round.over

    def describe(self, square: Square) -> str:
        position, board = self._round.position, self.tab.puzzle
        kinds = {
            "given queen": board.queens,
            "blocked": board.blocked,
            "queen": position.queens,
            "pencil mark": position.marks,
            "attacked": self._shaded(position) | self._auto_marks(position),
        }
        return next((kind for kind in kinds if square in kinds[kind]), "empty")

    def picture(self, narrow: bool) -> Picture:
        board, hint, position = self.tab.puzzle, self._round.hint, self._round.position
        if len(self._passing) > 1 and (move := self._meant(self._passing)):
            position = self._round.attempt.after(move)
        attacked, counting = self._shaded(position), self._counting(position)
        marks = position.marks.difference(hint.ruled_out if hint and hint.action == "mark" else ())
        automatic = self._auto_marks(position) - position.marks

        def under(window: Window) -> Iterator[Shape]:
            yield Path("".join(f"M{x} {y}h1v1h-1z" for y, x in attacked), "back", opacity=0.35)
            yield Path("".join(f"M{x} {y + 1}l1 -1" for y, x in attacked), "", "back", 0.02)
            if hint and board.regions:
                from backtrack.page.puzzles.queens.regions import spotlight

                yield from spotlight(board, hint.lines)

        def over(window: Window) -> Iterator[Shape]:
            if hint and not board.regions:
                yield from _pointing_at(board, hint.lines)
            if not position.won:
                yield crosses(automatic, "ink", window, MARK)._replace(opacity=0.5)
                yield crosses(marks, "place", window, MARK)
            yield from crowns(counting.queens, "solution" if position.won else "place", window)
            if hint:
                faint = *crowns(hint.aside, "place", window), *crowns(hint.supposed, "try", window)
                yield from (path._replace(opacity=FAINT) for path in faint)
            yield from attacks(counting.clashes, window)
            if hint:
                yield crosses(hint.ruled_out, "reject" if hint.supposed else "try", window)
            if hint and hint.square:
                yield rings([hint.square], "try" if hint.action == "place" else "reject", window)

        return layered(board, under, over, position.queens)

    @property
    def _marks_first(self) -> bool:
        return not self.tab.choices.get("unmarked")

    def _meant(self, squares: list[Square]) -> Move | None:
        """By a hand that passed over these. A queen that cannot land goes back."""
        position, first, last = self._round.position, squares[0], squares[-1]
        if len(squares) == 1:
            filled = {*position.queens, *position.marks, *self._auto_marks(position)}
            return "pencil" if self._marks_first and first not in filled else "queen", first
        if first not in position.queens:
            return "pencil", *squares
        can_land = position.is_playable(last) and last not in position.queens
        return ("queen", first, last) if can_land else None

    def _choose(self, name: str, on: str) -> None:
        self.tab.choices[name] = on
        self._round.redraw()

    def _auto_marks(self, position: Position) -> frozenset[Square]:
        """They are only drawn, so they go when their queen does."""
        is_on = self.tab.choices.get("auto-marks")
        return position.attacked - position.board.blocked if is_on else frozenset()

    def _shaded(self, position: Position) -> frozenset[Square]:
        """A hint speaks of open squares, so it shows which those are."""
        is_on = self.tab.choices.get("shade") or self._round.hint
        return self._counting(position).attacked - position.board.blocked if is_on else frozenset()

    def _counting(self, position: Position) -> Position:
        """Without the queens that the hint on show leaves aside."""
        hint = self._round.hint
        return reduce(Position.erase, hint.aside if hint else (), position)
