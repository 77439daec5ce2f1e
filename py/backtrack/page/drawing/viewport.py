"""Which part of a picture a canvas shows: zooming, panning, and from pixels to units."""

from dataclasses import dataclass

from backtrack.page.drawing.picture import Point, Window

PADDING = 3  # pixels, so that a line along the edge is whole


@dataclass
class Viewport:
    """
    >>> view = Viewport((106, 106), (10, 10))
    >>> view.to_units((53, 13))
    (5.0, 1.0)
    """

    canvas: Point = (1, 1)  # its size in pixels
    picture: Point = (1, 1)  # its size in units
    margin: float = 0
    zoom: float = 1
    pan: Point = (0, 0)  # from the middle of the picture to the middle of the view, in units
    closest: float = 96  # pixels to a unit
    largest_fit: float = 120
    gutter: Point = (0, 0)  # pixels kept for labels, on the left and at the top

    @property
    def room(self) -> Point:
        """The pixels that are left for the picture."""
        return self.canvas[0] - self.gutter[0], self.canvas[1] - self.gutter[1]

    @property
    def fitted(self) -> float:
        room = zip(self.room, self.picture, strict=True)
        scales = [
            max(1, pixels - 2 * PADDING) / (units + 2 * self.margin) for pixels, units in room
        ]
        return min(*scales, self.largest_fit)

    @property
    def scale(self) -> float:
        return self.fitted * self.zoom

    def to_units(self, pixel: Point) -> Point:
        x, y = (
            (pixel[axis] - self.gutter[axis] - self.room[axis] / 2) / self.scale
            + (self.picture[axis] / 2 + self.pan[axis])
            for axis in (0, 1)
        )
        return x, y

    def is_on_labels(self, pixel: Point) -> bool:
        return any(0 <= pixel[axis] < self.gutter[axis] for axis in (0, 1))

    def window(self, phase: float = 1) -> Window:
        return Window(*self.to_units((0, 0)), *self.to_units(self.canvas), self.scale, phase)

    def resize(self, canvas: Point, gutter: Point = (0, 0)) -> None:
        """
        >>> view = Viewport(picture=(10, 10))
        >>> view.reveal((0, 0)); view.resize((106, 106)); view.pan == (0, 0)
        True
        """
        self.canvas, self.gutter = canvas, gutter
        self._shift(0, 0)

    def fit(self) -> None:
        self.zoom, self.pan = 1, (0, 0)

    def zoom_by(self, factor: float, around: Point | None = None) -> None:
        """The unit under the pixel `around` stays where it is."""
        around = around or (self.canvas[0] / 2, self.canvas[1] / 2)
        before = self.to_units(around)
        self.zoom = max(1, min(self.zoom * factor, max(2, self.closest / self.fitted)))
        after = self.to_units(around)
        self._shift(before[0] - after[0], before[1] - after[1])

    def drag_by(self, across: float, down: float) -> None:
        self._shift(-across / self.scale, -down / self.scale)

    def reveal(self, point: Point) -> None:
        """Pan just enough to keep a point well inside the view."""
        (left, top), (right, bottom) = self.to_units(self.gutter), self.to_units(self.canvas)

        def overshoot(at: float, low: float, high: float) -> float:
            inset = (high - low) / 5
            return at - max(low + inset, min(at, high - inset))

        self._shift(overshoot(point[0], left, right), overshoot(point[1], top, bottom))

    def _shift(self, *by: float) -> None:
        def within_the_picture(axis: int) -> float:
            seen = (self.room[axis] - 2 * PADDING) / self.scale
            slack = max(0, (self.picture[axis] - seen) / 2 + self.margin)
            return max(-slack, min(self.pan[axis] + by[axis], slack))

        self.pan = within_the_picture(0), within_the_picture(1)
