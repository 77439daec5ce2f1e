"""Play: place the queens by hand."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from backtrack import queens
from backtrack.core import limits
from backtrack.core.wording import counted
from backtrack.page.browser import dom
from backtrack.page.drawing.picture import Path, Picture, Shape, Window, disc
from backtrack.page.modes.play import Playing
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
from backtrack.page.state.tab import Change, Tab
from backtrack.page.widgets.stage import board as view
from backtrack.queens import Board, Hint, Position, Square
from backtrack.queens.maker import SMALLEST
from backtrack.queens.play import Move


class Play(Playing[Board]):
    def __init__(self, tab: Tab) -> None:
        super().__init__(tab)
        self._picker = Picker(
            lambda: tab.puzzle.size, self._pick, self._preview, self._describe, self._drags_from
        )

    def refresh(self, change: Change) -> None:
        super().refresh(change)
        self._picker.take_over()

    @staticmethod
    def takes(puzzle: Board) -> bool:
        return puzzle.size <= limits.QUEENS_MARKED_SIZE

    def picture(self, before: Position | None) -> Picture:
        return self._picture(self.position)

    def standing(self) -> tuple[str, str]:
        position, size = self.position, self.puzzle.size
        headline = f"{len(position.all_queens)} of {counted(size, 'queen')}"
        if clashes := position.clashes:
            one, other = map(position.board.name, clashes[0])
            return headline, f"The queens on {one} and {other} attack each other."
        return headline, "Put one in every row and column, with no two on a diagonal."

    def find_hint(self) -> None:
        def give(hint: Hint) -> None:
            name = hint.square and self.puzzle.name(hint.square)
            headlines = {"place": f"Put a queen on {name}", "remove": f"Take back {name}"}
            self.give_hint(hint, headlines.get(hint.action or "", "No way on"), hint.sentence)

        self.think("Thinking…", partial(queens.hinting, self.position), give)

    def another(self) -> dict[str, Any]:
        options = super().another()
        size = max(SMALLEST[options["level"]], min(self.puzzle.size, limits.QUEENS_MADE_SIZE))
        return options | {"size": size}

    def key(self, event: dom.Event) -> bool:
        return self.is_on and self._picker.key(event)

    def on_shade(self, _: object) -> None:
        if not self.over:
            view.show(self.picture(None))

    def _move(self, squares: list[Square], crossing: bool) -> Move:
        return "pencil" if crossing else dom.chosen("play-tool"), *squares

    def _drags_from(self, square: Square) -> bool:
        in_play = not self.over
        return in_play and (dom.chosen("play-tool") == "pencil" or square in self.position.queens)

    def _pick(self, squares: list[Square], crossing: bool) -> None:
        self.make(*self._move(squares, crossing))

    def _preview(self, squares: list[Square]) -> None:
        if not self.over:
            moved = squares and self.attempt.after(self._move(squares, False))
            view.show(self._picture(moved or self.position))

    def _describe(self, square: Square) -> str:
        position, board = self.position, self.puzzle
        kinds = {
            "given queen": board.queens,
            "blocked": board.blocked,
            "queen": position.queens,
            "pencil mark": position.marks,
            "attacked": position.attacked if dom.find("shade").checked else (),
        }
        return f"{board.name(square)}: {next((k for k in kinds if square in kinds[k]), 'empty')}"

    def _picture(self, position: Position) -> Picture:
        board, hint = position.board, self.hint
        attacked = position.attacked - board.blocked if dom.find("shade").checked else frozenset()

        def under(window: Window) -> Iterator[Shape]:
            yield Path("".join(f"M{x} {y}h1v1h-1z" for y, x in attacked), "back", opacity=0.35)
            yield Path("".join(f"M{x} {y + 1}l1 -1" for y, x in attacked), "", "back", 0.02)
            yield from bands(board, hint.lines if hint else (), "try")

        def over(window: Window) -> Iterator[Shape]:
            yield Path("".join(disc(*middle(mark), 0.09) for mark in position.marks), "place")
            yield from crowns(position.queens, "solution" if position.won else "place", window)
            yield from attacks(position.clashes, window)
            if hint and hint.square:
                yield crosses(hint.ruled_out, "try", window)
                yield rings([hint.square], "try" if hint.action == "place" else "reject", window)

        return layered(board, under, over, position.queens)
