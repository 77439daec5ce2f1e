"""The queens editor's controls."""

from contextlib import suppress
from dataclasses import replace

from backtrack.core.errors import PuzzleError
from backtrack.core.limits import QUEENS_MARKED_SIZE as MARKED_SIZE
from backtrack.page.browser import dom
from backtrack.page.controls import Actions, whole_number
from backtrack.page.modes.mode import Editor, Go
from backtrack.page.puzzles.queens import settings
from backtrack.page.puzzles.queens.squares import Marker
from backtrack.page.state.tab import Tab
from backtrack.queens import Board

RULE = "Place the queens so that none attacks another."
WITH_REGIONS = "One queen in each row, column and region. None may touch."
PAINTING = "Choose a letter and drag to paint its region."
TIP = "Choose a square to give it a queen, or to block it."
TOO_LARGE = f"Zoom in, and drag to look around. You can edit squares up to size {MARKED_SIZE}."


class BoardEditor(Editor[Board]):
    def __init__(self, tab: Tab[Board], go: Go) -> None:
        super().__init__(tab, go)
        self.tool = Marker(tab)
        self._paints: tuple[list[str], str] = [], ""  # those on offer, and the tool in use
        self._size = size = dom.find("queens-size")
        self._typed_early = size.value if size.value != size.defaultValue else ""

    def actions(self) -> Actions:
        tab, board = self.tab, self.tab.version.puzzle
        return {
            "tool": self._choose,
            "try-size": self._try_size,
            "size": self._resize,
            "grow": lambda by: settings.resize(tab, max(1, board.size + int(by))),
            "clear": lambda _: tab.edit(settings.cleared(board), anew=True),
            "drop-regions": lambda _: tab.edit(replace(board, regions=""), anew=True),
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
        board = self.tab.puzzle
        tip = PAINTING if board.regions else TIP if board.size <= MARKED_SIZE else TOO_LARGE
        dom.write("queens-tip", tip)
        dom.write("queens-rule", WITH_REGIONS if board.regions else RULE)
        dom.show("queens-regions", board.regions)
        dom.show("queens-tools", board.size <= MARKED_SIZE)
        dom.enable("clear-queens", settings.cleared(board) != board)
        self._offer_paints(settings.paints(self.tab.version.puzzle))

    def _offer_paints(self, letters: list[str]) -> None:
        """They are one group of radio buttons with the other tools."""
        tool = self.tab.choices.get("tool", "queen")
        if tool not in ("queen", "block", *letters):
            tool = self.tab.choices["tool"] = "queen"
            dom.find("queen-tool").checked = True
        if letters and (letters, tool) != self._paints:
            from backtrack.page.puzzles.queens.regions import swatches

            dom.fill("queens-paints", swatches(letters, tool))
        self._paints = letters, tool

    def _choose(self, tool: str) -> None:
        self.tab.choices["tool"] = tool
        self._paints = self._paints[0], tool

    def _try_size(self, size: str) -> None:
        """Only a preview, so that the 1 on the way to 12 is no step to undo."""
        with suppress(PuzzleError):
            if not self.tab.spoils(board := settings.resized(self.tab, whole_number(size))):
                self.tab.preview(board)

    def _resize(self, size: str) -> None:
        dom.reporting("queens-problem", lambda: settings.resize(self.tab, whole_number(size)))
