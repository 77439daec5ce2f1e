"""The queens editor: the size, given queens and blocked squares."""

from contextlib import suppress

from backtrack.core.errors import PuzzleError
from backtrack.core.limits import QUEENS_MARKED_SIZE as MARKED_SIZE
from backtrack.page.browser import dom
from backtrack.page.modes import editing
from backtrack.page.puzzles.queens import settings
from backtrack.page.puzzles.queens.squares import Picker
from backtrack.page.state.tab import Tab
from backtrack.queens import Board, Square

TOO_LARGE = f"Zoom in, and drag to look around. Givens and blocks need n up to {MARKED_SIZE}."


class Editor(editing.Editor):
    def __init__(self, tab: Tab, go: editing.Go) -> None:
        super().__init__(tab, go)
        self._picker = Picker(
            lambda: self.board.size, self._pick, self._preview, self._describe, self._drags_from
        )
        self._size = dom.find("queens-size")
        self._tip = dom.find("queens-tip").textContent
        self._typed_early = self._size.value != self._size.defaultValue

    @property
    def board(self) -> Board:
        board: Board = self.tab.version.puzzle
        return board

    def enter(self) -> None:
        self._picker.take_over()
        if self._typed_early:
            self._typed_early = False
            dom.safely(self.on_size, None)

    def refresh(self) -> None:
        if self._size.valueAsNumber != self.tab.puzzle.size:
            self._size.value = self.tab.puzzle.size
        dom.write("queens-problem", "")
        dom.write("queens-tip", self._tip if self.tab.puzzle.size <= MARKED_SIZE else TOO_LARGE)

    def key(self, event: dom.Event) -> bool:
        return self._picker.key(event)

    def on_try_size(self, _: object) -> None:
        """Only a preview, so that the 1 on the way to 12 takes no queen off the board."""
        with suppress(PuzzleError):
            self.tab.preview(settings.resized(self.tab, dom.number("queens-size")))

    def on_size(self, _: object) -> None:
        self.try_to(lambda: settings.resize(self.tab, dom.number("queens-size")), "queens-problem")

    def on_grow(self, control: dom.Element) -> None:
        settings.resize(self.tab, max(1, self.board.size + int(dom.value_of(control))))

    def on_clear(self, _: object) -> None:
        self.tab.edit(self.board.clear(), anew=True)

    def _drags_from(self, square: Square) -> bool:
        return dom.chosen("queens-tool") == "block" or square in self.board.queens

    def _pick(self, squares: list[Square], crossing: bool) -> None:
        self.tab.edit(self._edited(squares, crossing))

    def _preview(self, squares: list[Square]) -> None:
        self.tab.preview(self._edited(squares, False) if squares else None)

    def _edited(self, squares: list[Square], crossing: bool) -> Board:
        board, first, last = self.board, squares[0], squares[-1]
        if crossing or dom.chosen("queens-tool") == "block":
            return board.paint(squares, blocked=first not in board.blocked)
        if first == last:
            return board.toggle_queen(first)
        carried = board.toggle_queen(first) if first in board.queens else board
        return carried if last in carried.queens else carried.toggle_queen(last)

    def _describe(self, square: Square) -> str:
        board = self.board
        what = "queen" if square in board.queens else "blocked" * (square in board.blocked)
        return f"{board.name(square)}: {what or 'empty'}"
