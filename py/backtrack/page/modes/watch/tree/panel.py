"""The tree in the page. It is SVG, so that its nodes are buttons, and its view box is the zoom."""

from functools import cache

import js

from backtrack.page.browser import dom
from backtrack.page.drawing.picture import Picture
from backtrack.page.drawing.pointers import Pointers
from backtrack.page.drawing.svg import svg
from backtrack.page.drawing.viewport import Viewport
from backtrack.page.widgets import gestures

# Scales, where type is of its usual size.
FOLLOWING, LARGEST_FIT, CLOSEST = 0.85, 1.4, 4


class Panel:
    """The whole tree is in view while it is legible. After that the view follows the search."""

    def __init__(self) -> None:
        self.canvas = dom.find("tree")
        self.view = Viewport()
        self.pointers = Pointers(self.view)
        self._picture: Picture | None = None
        self._least_scale = 0.0
        self._chosen: float | None = None  # the visitor's scale, which is 0 for the whole
        gestures.listen(self, has_buttons=True)
        js.ResizeObserver.new(dom.callback(lambda _: self._frame())).observe(self.canvas)

    def reset(self) -> None:
        self._picture = self._chosen = None
        dom.fill(self.canvas)

    def show(self, picture: Picture, least_scale: float) -> None:
        self._picture, self._least_scale = picture, least_scale
        dom.fill(self.canvas, svg(picture))
        self._frame()

    def repaint(self) -> None:
        """The visitor has zoomed or panned."""
        self._chosen = self.view.scale if self.view.zoom > 1 else 0
        self._crop()

    def _frame(self) -> None:
        view, picture = self.view, self._picture
        if not (picture and self.canvas.clientWidth):
            return
        size = dom.type_scale()
        view.resize((self.canvas.clientWidth, self.canvas.clientHeight))
        view.picture, view.margin = (picture.width, picture.height), picture.margin
        view.largest_fit, view.closest = LARGEST_FIT * size, CLOSEST * size
        scale = 0 if view.fitted >= self._least_scale else FOLLOWING * size
        view.zoom = max(1, (scale if self._chosen is None else self._chosen) / view.fitted)
        view.reveal(picture.focus or (0, 0))
        self._crop()

    def _crop(self) -> None:
        left, top, right, bottom, *_ = self.view.window()
        if drawing := self.canvas.querySelector("svg"):
            drawing.setAttribute(
                "viewBox", f"{left:.1f} {top:.1f} {right - left:.1f} {bottom - top:.1f}"
            )
        self.canvas.toggleAttribute("data-zoomed", self.view.zoom > 1)


@cache
def panel() -> Panel:
    return Panel()
