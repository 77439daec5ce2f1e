"""What the user has told us about a picture, and the maze that comes of it."""

from collections.abc import Callable
from dataclasses import replace
from math import ceil, dist

from backtrack.maze.model import Cell, place
from backtrack.maze.readers.pictures.ends import gaps_in
from backtrack.maze.readers.pictures.imaging.perspective import Point
from backtrack.maze.readers.pictures.imaging.planes import Box
from backtrack.maze.readers.pictures.read import NOT_A_MAZE, Settings
from backtrack.maze.readers.pictures.sighting import Evidence, Sighting
from backtrack.page.controls import ARROWS, Key, Spoken
from backtrack.page.drawing.tools import Grip, Tool

TAP_REACH = 0.03  # of the maze's longer side: how far a tap may miss the floor
GAP_REACH = 0.2  # and how far from a gap it may be, as on the word "Start"
SMALLEST_CROP = 0.04  # of the picture's longer side
CROP_STEP = 0.02
LONG_STEP = 5  # cells


class Adjustment(Tool):
    """Taps are kept as points of the picture, so they outlast a new reading."""

    def __init__(
        self, whole: Box, redraw: Callable[[], object], reread: Callable[[], object]
    ) -> None:
        self.whole, self._redraw, self._reread = whole, redraw, reread
        self.settings = Settings()
        self.tool = "mouse"  # or "cheese" or "crop"
        self.dragged: Box | None = None  # a crop that is still being drawn
        self._found: Sighting | None = None
        self._taps: dict[str, Point] = {}
        self._pressed: Point = 0, 0
        self._has_missed = False

    @property
    def sighting(self) -> Sighting | None:
        """What was read, with the ends that were tapped."""
        if not (found := self._found):
            return None
        start, goal = (self._floor_near(self._taps.get(end)) for end in ("mouse", "cheese"))
        if not (start or goal):
            return found
        goals = (goal,) if goal else found.goals
        return replace(found, start=start or found.start, goals=goals, evidence=Evidence.NONE)

    @property
    def advice(self) -> str:
        if not (found := self.sighting):
            return f"{NOT_A_MAZE} Crop it to the maze, or change the contrast."
        doubt = found.layout.doubt.value if found.layout.doubt else ""
        if self._has_missed:
            request = "That is not on the maze's floor. Choose a place between its walls."
        elif not found.start:
            request = "Place the mouse where the way begins."
        elif not found.goals:
            request = "Place the cheese where the way ends."
        else:
            request = "Check that the pink walls match the picture."
        return " ".join(filter(None, [found.note, doubt, request]))

    def receive(self, found: Sighting | None) -> None:
        self._found, self._has_missed = found, False
        if self.tool != "crop" or not found:
            self.tool = self._tool_for_what_is_missing()

    def change(self, settings: Settings) -> None:
        self.settings = settings
        self._reread()

    def place_ends(self, mouse: Point, cheese: Point | None) -> None:
        """One that is there already is left to the reading, which may yet move it."""
        found = self.sighting
        if not found or self._floor_near(mouse) != found.start:
            self._taps["mouse"] = mouse
        if cheese and (not found or (self._floor_near(cheese),) != found.goals):
            self._taps["cheese"] = cheese

    def swap_ends(self) -> None:
        if (found := self.sighting) and found.start and len(found.goals) == 1:
            self.place_ends(found.layout.middle(found.goals[0]), found.layout.middle(found.start))
            self._redraw()

    def press(self, point: Point, scale: float) -> Grip:
        self._pressed = point
        return Grip.STROKE if self.tool == "crop" else Grip.TAP

    def drag(self, points: list[Point]) -> None:
        (left, right), (top, bottom) = map(sorted, zip(self._pressed, points[-1], strict=True))
        self.dragged = self._within(left, top, right, bottom)
        self._redraw()

    def release(self) -> None:
        crop, self.dragged = self.dragged, None
        self._has_missed = self.tool != "crop" and not self._floor_near(self._pressed)
        if crop:
            self._crop(crop)
        elif self.tool != "crop" and not self._has_missed:
            self._taps[self.tool] = self._pressed
            self.tool = self._tool_for_what_is_missing()
        self._redraw()

    def abandon(self) -> None:
        self.dragged = None
        self._redraw()

    def key(self, key: Key) -> Spoken:
        if key.name not in ARROWS:
            return None
        self._has_missed = False
        move = self._move_crop if self.tool == "crop" else self._move_end
        spoken = move(*ARROWS[key.name], key.shift)
        self._redraw()
        return spoken

    def _tool_for_what_is_missing(self) -> str:
        if not (found := self.sighting):
            return "crop"
        return "mouse" if not found.start else "cheese" if not found.goals else self.tool

    def _floor_near(self, point: Point | None) -> Cell | None:
        if not (point and self._found):
            return None
        layout = self._found.layout
        side = max(layout.rows, layout.columns)
        gaps = {dist(layout.middle(gap), point) / layout.pitch: gap for gap in gaps_in(layout)}
        gap = gaps[min(gaps)] if gaps and min(gaps) < GAP_REACH * side else None
        return layout.floor_near(point, ceil(TAP_REACH * side)) or gap

    def _move_end(self, down: int, across: int, far: bool) -> str:
        """It hops over walls. One that has no place yet comes in at a corner."""
        if not (found := self.sighting):
            return NOT_A_MAZE
        layout, is_mouse = found.layout, self.tool == "mouse"
        if cell := found.start if is_mouse else min(found.goals, default=None):
            steps = range(LONG_STEP if far else 1, max(layout.rows, layout.columns))
            ahead = ((cell[0] + step * down, cell[1] + step * across) for step in steps)
            cell = next(filter(layout.is_floor, ahead), cell)
        else:
            cell = next(layout.floors(backwards=not is_mouse))
        self._taps[self.tool] = layout.middle(cell)
        return f"The {self.tool} is at {place(cell)}."

    def _move_crop(self, down: int, across: int, far_corner: bool) -> str:
        left, top, right, bottom = self.settings.crop or self.whole
        x, y = (ceil(CROP_STEP * self.whole.extent) * way for way in (across, down))
        moved = (
            (left, top, right + x, bottom + y) if far_corner else (left + x, top + y, right, bottom)
        )
        self._crop(self._within(*moved))
        return "Cropped from {}, {} to {}, {}.".format(*self.settings.crop or self.whole)

    def _within(self, left: float, top: float, right: float, bottom: float) -> Box:
        ends = min(right, self.whole.right), min(bottom, self.whole.bottom)
        return Box(*map(round, (max(left, 0), max(top, 0), *ends)))

    def _crop(self, crop: Box) -> None:
        if min(crop.width, crop.height) > SMALLEST_CROP * self.whole.extent:
            self.change(self.settings._replace(crop=crop))
