"""The queens editor's controls."""

from contextlib import suppress

from backtrack.core.errors import PuzzleError
from backtrack.core.limits import QUEENS_MARKED_SIZE as MARKED_SIZE
from backtrack.page.browser import dom
from backtrack.page.controls import Actions, whole_number
from backtrack.page.modes.mode import Editor, Go
from backtrack.page.puzzles.queens import settings
from backtrack.page.puzzles.queens.squares import Marker
from backtrack.page.state.tab import Tab
from backtrack.queens import Board

TIP = "Click a square to give it a queen, or to block it."
TOO_LARGE = f"Zoom in, and drag to look around. Givens and blocks need n up to {MARKED_SIZE}."


class BoardEditor(Editor[Board]):
    def __init__(self, tab: Tab[Board], go: Go) -> None:
        super().__init__(tab, go)
        self.tool = Marker(tab)
        self._size = size = dom.find("queens-size")
        self._typed_early = size.value * (size.value != size.defaultValue)

    def actions(self) -> Actions:
        tab, board = self.tab, self.tab.version.puzzle
        return {
            "tool": lambda tool: tab.choices.update(tool=tool),
            "try-size": self._try_size,
            "size": self._resize,
            "grow": lambda by: settings.resize(tab, max(1, board.size + int(by))),
            "clear": lambda _: tab.edit(board.clear(), anew=True),
        }

    def enter(self) -> None:
        size, self._typed_early = self._typed_early, ""
        if size:
            self._resize(size)

    def refresh(self) -> None:
        if self._size.valueAsNumber != self.tab.puzzle.size:
            self._size.value = self.tab.puzzle.size
        self._size.defaultValue = self._size.value  # so no other editor takes it for typing
        dom.write("queens-problem", "")
        dom.write("queens-tip", TIP if self.tab.puzzle.size <= MARKED_SIZE else TOO_LARGE)

    def _try_size(self, size: str) -> None:
        """Only a preview, so that the 1 on the way to 12 is no step to undo."""
        with suppress(PuzzleError):
            if not self.tab.spoils(board := settings.resized(self.tab, whole_number(size))):
                self.tab.preview(board)

    def _resize(self, size: str) -> None:
        dom.reporting("queens-problem", lambda: settings.resize(self.tab, whole_number(size)))
