"""Open a picture of a maze: at once if the reading is sure, and otherwise by way of a dialog."""

from collections.abc import Callable
from functools import partial
from typing import Any

from backtrack.maze import Maze
from backtrack.maze.readers.pictures.imaging.pixels import Pixels
from backtrack.maze.readers.pictures.read import sighting
from backtrack.maze.readers.pictures.sighting import Sighting
from backtrack.page.browser import dom, images
from backtrack.page.controls import Actions, Key
from backtrack.page.drawing.picture import Photo
from backtrack.page.puzzles.maze.pictures.adjustment import Adjustment
from backtrack.page.puzzles.maze.pictures.backdrop import Laid, backdrop
from backtrack.page.puzzles.maze.pictures.flattening import flattened
from backtrack.page.puzzles.maze.pictures.overlay import overlay
from backtrack.page.widgets import gestures
from backtrack.page.widgets.activity import activity
from backtrack.page.widgets.reading_note import reading_note
from backtrack.page.widgets.stage import Stage
from backtrack.page.widgets.verdict import verdict

DIALOG = "adjust"
SHADES = {"": None, "dark": False, "light": True}


class Given:
    """One picture, with all that has been said about it."""

    def __init__(self, canvas: dom.Js, prefix: str, reader: "Reader") -> None:
        self.prefix, self.pixels = prefix, Pixels.of(*images.rgba_of(canvas))
        self.photo = Photo(canvas, (0, 0, canvas.width, canvas.height))
        self.adjustment = Adjustment(self.pixels.box, reader.draw, reader.read)


class Reader:
    _given: Given
    _on_board: Given | None = None  # it outlasts a later one that is cancelled

    def __init__(self, show: Callable[[Maze], object], resume: Callable[[], object]) -> None:
        self._show, self._resume = show, resume
        self._stage = Stage("adjust-board")
        self._progress = ""  # or else "reading", or "stopped"
        self._is_asking = False
        gestures.listen(self._stage)
        dom.listen(self._stage.canvas, "keydown", self._key)
        dom.listen(dom.find(DIALOG), "close", self._closed)

    def actions(self) -> Actions:
        return {
            "opening.adjust": lambda _: self._ask_again(),
            "opening.tool": self._choose_tool,
            "opening.swap": lambda _: self._given.adjustment.swap_ends(),
            "opening.zoom": lambda key: gestures.zoom(self._stage, gestures.ZOOM_KEYS[key]),
            "opening.uncrop": lambda _: self._change(crop=None),
            "opening.contrast": lambda percent: self._change(contrast=int(percent) / 100 or None),
            "opening.shade": lambda shade: self._change(light=SHADES[shade]),
            "opening.accept": lambda _: self._accept(),
        }

    def open(self, canvas: dom.Js, prefix: str) -> None:
        self._is_asking = False
        dom.find(DIALOG).close()
        self._given = Given(canvas, prefix, self)
        self.read()

    def read(self) -> None:
        self._progress = "reading"
        self.draw()
        job = partial(sighting, self._given.pixels, self._given.adjustment.settings)
        # A worker would take longer to start than the picture takes to read.
        activity.run(
            "Reading the picture",
            job,
            self._receive,
            stopped=self._stop,
            portable=False,
            seconds=None,
        )

    def draw(self) -> None:
        if not self._is_asking:
            return
        adjustment = self._given.adjustment
        found, (crop, contrast, light) = adjustment.sighting, adjustment.settings
        self._stage.show(overlay(self._given.photo, adjustment))
        waiting = {
            "reading": "Reading the picture…",
            "stopped": "Stopped. Change a setting to read it again.",
        }
        dom.write("adjust-advice", waiting.get(self._progress) or adjustment.advice)
        dom.show("adjust-stop", self._progress == "reading")
        dom.show("adjust-uncrop", crop)
        dom.enable("adjust-accept", found and found.start and found.goals and not self._progress)
        dom.enable("adjust-swap", found and found.start and len(found.goals) == 1)
        dom.show("adjust-mends", self._drops_mends)
        dom.find(f"adjust-{adjustment.tool}").checked = True
        dom.find("adjust-contrast").value = round(100 * (contrast or 0))
        dom.write("adjust-level", f"{contrast:.0%}" if contrast else "automatic")
        dom.find("adjust-shade").value = next(name for name in SHADES if SHADES[name] is light)

    @property
    def _drops_mends(self) -> bool:
        if not (self._given is self._on_board and backdrop.on_board):
            return False
        maze, reading = backdrop.on_board
        return reading.is_mended_in(maze)

    def _receive(self, found: Sighting | None) -> None:
        self._progress = ""
        self._given.adjustment.receive(found)
        self._accept() if found and found.is_sure and not self._is_asking else self._ask()

    def _stop(self) -> None:
        self._progress = "stopped"
        self._ask() if self._is_asking else self._resume()

    def _ask(self) -> None:
        verdict.say("undecided", "Check the picture", "It has not been opened as a maze yet.")
        self._open_dialog()

    def _ask_again(self) -> None:
        self._given = self._on_board or self._given
        if backdrop.on_board:
            maze, reading = backdrop.on_board
            cheese = reading.point_of(maze.goals[0]) if len(maze.goals) == 1 else None
            self._given.adjustment.place_ends(reading.point_of(maze.start), cheese)
        self._open_dialog()
        if self._progress:  # its latest settings were never read
            self.read()

    def _open_dialog(self) -> None:
        if not self._is_asking:
            self._is_asking = True
            dom.open_dialog(DIALOG)
            self._stage.view.fit()
            self._stage.pointers.use(self._given.adjustment)
        self.draw()

    def _closed(self, _: dom.Js) -> None:
        if self._is_asking and not dom.find(DIALOG).open:
            self._is_asking = False
            self._resume()

    def _accept(self) -> None:
        given = self._given
        if (found := given.adjustment.sighting) and (maze := found.maze):
            photo = flattened(given.photo.canvas, found.layout)
            notes = given.prefix + found.note_on_walls, found.evidence.value
            reading = Laid(photo, maze, found.layout.middle, *notes, self._drops_mends)
            backdrop.lay(reading, is_new_picture=given is not self._on_board)
            self._is_asking, self._on_board = False, given
            dom.find(DIALOG).close()
            self._show(maze)
            if dom.root.dataset.mode != "solve":  # which has a line of its own that stays
                offer: dict[str, dict[str, object]] = {"Adjust the picture": {}}
                reading_note.show(reading.note(maze), offer, lambda _: self._ask_again())

    def _choose_tool(self, tool: str) -> None:
        self._given.adjustment.tool = tool

    def _change(self, **changes: Any) -> None:
        adjustment = self._given.adjustment
        adjustment.change(adjustment.settings._replace(**changes))

    def _key(self, event: dom.Js) -> None:
        if event.ctrlKey or event.metaKey or event.altKey:
            return
        if event.key in gestures.ZOOM_KEYS:
            gestures.zoom(self._stage, gestures.ZOOM_KEYS[event.key])
        elif spoken := self._given.adjustment.key(Key(event.key, event.shiftKey)):
            event.preventDefault()
            dom.write("adjust-spoken", spoken)
