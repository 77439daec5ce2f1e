"""Play: place the queens by hand."""

from collections.abc import Iterator

from backtrack.core.wording import Words, counted
from backtrack.page.controls import Actions
from backtrack.page.drawing.outlines import disc
from backtrack.page.drawing.picture import Path, Picture, Shape, Window
from backtrack.page.modes.play.round import Controls, Round
from backtrack.page.puzzles.queens.picture import (
    attacks,
    bands,
    crosses,
    crowns,
    layered,
    middle,
    rings,
)
from backtrack.page.puzzles.queens.squares import Picker
from backtrack.page.state.recipe import Options
from backtrack.queens import Board, Hint, Position, Square
from backtrack.queens.explain.impossible import clash_in_words
from backtrack.queens.maker import sizes
from backtrack.queens.play import Move


def another(board: Board, recipe: Options) -> Options:
    fitting = sizes(str(recipe["level"]), bool(board.regions))
    size = max(fitting[0], min(board.size, fitting[-1]))
    return recipe | {"size": size, "regions": bool(board.regions)}


class Table(Picker):
    def __init__(self, round_: Round[Board, Position, Move, Hint]) -> None:
        super().__init__(round_.tab)
        self._round = round_
        self._passing: list[Square] = []  # those of a drag that is still going on
        self.controls = Controls(self.actions(), tool=self)

    def actions(self) -> Actions:
        return {"tool": lambda tool: self.tab.choices.update(hand=tool), "shade": self._shade}

    def standing(self) -> Words:
        position, board = self._round.position, self.tab.puzzle
        headline = f"{len(position.all_queens)} of {counted(board.size, 'queen')}"
        if board.regions:
            rule = "Put one in each row, column and region. No two may touch, even at a corner."
            clash = next(iter(position.clashes), None)
            return Words(headline, clash_in_words(board, *clash) if clash else rule)
        if clashes := position.clashes:
            one, other = map(board.name, clashes[0])
            return Words(headline, f"The queens on {one} and {other} attack each other.")
        return Words(headline, "Put one in every row and column, with no two on a diagonal.")

    def take(self, hint: Hint) -> None:
        self._round.take(hint, follow=hint.action == "mark")

    def pick(self, squares: list[Square], crossing: bool) -> None:
        self.preview([])
        self._round.make(self._move(squares, crossing))

    def preview(self, squares: list[Square]) -> None:
        if squares != self._passing:
            self._passing = squares
            self._round.redraw()

    def drags_from(self, square: Square) -> bool:
        is_held = self.tab.choices.get("hand") == "pencil" or square in self._round.position.queens
        return is_held and not self._round.over

    def describe(self, square: Square) -> str:
        position, board = self._round.position, self.tab.puzzle
        kinds = {
            "given queen": board.queens,
            "blocked": board.blocked,
            "queen": position.queens,
            "pencil mark": position.marks,
            "attacked": self._shaded(position),
        }
        return next((kind for kind in kinds if square in kinds[kind]), "empty")

    def picture(self, narrow: bool) -> Picture:
        board, hint, position = self.tab.puzzle, self._round.hint, self._round.position
        if self._passing:
            position = self._round.attempt.after(self._move(self._passing, False))
        attacked = self._shaded(position)
        marks = position.marks.difference(hint.ruled_out if hint and hint.action == "mark" else ())

        def under(window: Window) -> Iterator[Shape]:
            yield Path("".join(f"M{x} {y}h1v1h-1z" for y, x in attacked), "back", opacity=0.35)
            yield Path("".join(f"M{x} {y + 1}l1 -1" for y, x in attacked), "", "back", 0.02)
            if hint and board.regions:
                from backtrack.page.puzzles.queens.regions import spotlight

                yield from spotlight(board, hint.lines)
            elif hint:
                yield from bands(board, hint.lines, "try")

        def over(window: Window) -> Iterator[Shape]:
            yield Path("".join(disc(*middle(mark), 0.09) for mark in marks), "place")
            yield from crowns(position.queens, "solution" if position.won else "place", window)
            yield from attacks(position.clashes, window)
            if hint:
                yield crosses(hint.ruled_out, "try", window)
            if hint and hint.square:
                yield rings([hint.square], "try" if hint.action == "place" else "reject", window)

        return layered(board, under, over, position.queens)

    def _move(self, squares: list[Square], crossing: bool) -> Move:
        return "pencil" if crossing else self.tab.choices.get("hand", "queen"), *squares

    def _shade(self, on: str) -> None:
        self.tab.choices["shade"] = on
        self._round.redraw()

    def _shaded(self, position: Position) -> frozenset[Square]:
        """A hint about regions speaks of open squares, so it shows which those are."""
        is_on = self.tab.choices.get("shade") or (position.board.regions and self._round.hint)
        return position.attacked - position.board.blocked if is_on else frozenset()
