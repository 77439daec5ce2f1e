"""Where a picture is shown: on a canvas that zooms and pans, or as SVG with controls in it."""

from time import monotonic

import js

from backtrack.page.browser import dom
from backtrack.page.drawing import rulers
from backtrack.page.drawing.canvas import paint_window
from backtrack.page.drawing.picture import Picture
from backtrack.page.drawing.pointers import Pointers
from backtrack.page.drawing.svg import svg
from backtrack.page.drawing.viewport import Viewport

MOVE_SECONDS = 0.13
CRAMPED = 14  # pixels to a unit, below which a board wants zooming
SMALLEST_SHEET = 0.55  # of its full size; one that is still too large scrolls
MOST_CANVAS_PIXELS = 12_000_000
TALLEST, WIDEST = 1.0, 1.7  # the shape of the board on a phone


class Stage:
    def __init__(self, name: str) -> None:
        self.element = dom.find(name)
        self.canvas = self.element.querySelector("canvas")
        self.view = Viewport()
        self.pointers = Pointers(self.view)
        self._sheet = self.element.querySelector(".sheet")
        self._picture: Picture | None = None
        self.shown: Picture | None = None
        self._cover: Picture | None = None
        self._moved_at = 0.0
        self._paint_is_due = False
        js.ResizeObserver.new(dom.callback(lambda _: self._paint())).observe(self.canvas)
        dom.listen(js.matchMedia("(prefers-color-scheme: dark)"), "change", self.repaint)
        dom.listen(js.document.fonts, "loadingdone", self.repaint)
        for event in ("focus", "blur"):
            dom.listen(self.canvas, event, self.repaint)

    def show(self, picture: Picture | None, moving: bool = False) -> None:
        """`moving` says that something in it should slide into place."""
        self.shown = picture
        if not self._cover:
            self._display(picture, moving and dom.likes_motion())

    def cover(self, picture: Picture | None) -> None:
        """Lay a picture over whatever is shown, now or later, until this is called with None."""
        if picture or self._cover:
            self._cover = picture
            self._display(picture or self.shown, moving=False)

    @property
    def _has_no_canvas(self) -> bool:
        """The style sheet decides. Asking for its size would lay the page out in mid-edit."""
        return bool(js.getComputedStyle(self.canvas).display == "none")

    def _display(self, picture: Picture | None, moving: bool) -> None:
        if self._has_no_canvas:
            self._picture = None
            self._show_as_svg(picture, moving)
            return
        if picture:
            self.canvas.setAttribute("aria-label", picture.description)
            self._frame(picture)
            if picture.focus:
                self.view.reveal(picture.focus)
        self._picture = picture
        self._moved_at = monotonic() if moving else 0
        self.repaint()

    def repaint(self, _: object = None) -> None:
        if not self._paint_is_due:
            self._paint_is_due = True
            dom.on_next_frame(self._paint)

    def move_focus(self, by: int) -> bool:
        """Among the controls in the picture, if it has any."""
        controls, active = (
            list(self._sheet.querySelectorAll("[data-do]")),
            js.document.activeElement,
        )
        if controls:
            controls[
                (controls.index(active) + by) % len(controls) if active in controls else 0
            ].focus()
        return bool(controls)

    def celebrate(self) -> None:
        if dom.likes_motion():
            sizes = ["scale(1)", "scale(1.03)", "scale(0.99)", "scale(1)"]
            self.element.animate(dom.options(transform=sizes), 450)

    def _frame(self, picture: Picture) -> None:
        size = picture.width, picture.height
        if size != self.view.picture:
            self.view.picture, self.view.margin = size, picture.margin
            self.view.fit()
            shape = max(TALLEST, min(picture.width / picture.height, WIDEST))
            self.element.style.setProperty("--shape", f"{shape:.3f}")

    def _show_as_svg(self, picture: Picture | None, moving: bool) -> None:
        dom.fill(self._sheet, svg(picture) if picture else "")
        if picture:
            self._sheet.style.setProperty("--least-height", f"{picture.height * SMALLEST_SHEET}px")
        dom.on_next_frame(self._let_keys_scroll)
        for group in self._sheet.querySelectorAll("[data-from]") if moving else ():
            offsets = [f"translate({group.getAttribute('data-from')})", "none"]
            group.animate(dom.options(transform=offsets), MOVE_SECONDS * 1000)

    def _let_keys_scroll(self) -> None:
        self._sheet.tabIndex = 0 if self._sheet.scrollHeight > self._sheet.clientHeight else -1

    def _paint(self) -> None:
        self._paint_is_due = False
        width, height = self.canvas.clientWidth, self.canvas.clientHeight
        if not (width and height):
            return
        density = min(js.devicePixelRatio, (MOST_CANVAS_PIXELS / (width * height)) ** 0.5)
        self.canvas.width, self.canvas.height = round(width * density), round(height * density)
        type_size = rulers.type_size(min(width, height)) * dom.type_scale()
        gutter = rulers.gutter(self._picture, type_size) if self._picture else (0, 0)
        self.view.resize((width, height), gutter)
        self.element.toggleAttribute("data-zoomed", self.view.zoom > 1)
        self.element.toggleAttribute("data-cramped", self.view.fitted < CRAMPED)
        if not self._picture:
            return
        window = self.view.window(min(1, (monotonic() - self._moved_at) / MOVE_SECONDS))
        shapes, crosshair = [*self._picture.shapes(window)], self.pointers.tool.crosshair
        if crosshair and self.canvas.matches(":focus" if crosshair.in_use else ":focus-visible"):
            shapes += crosshair.shapes(window)
        shapes += rulers.shapes(self._picture, window, type_size)
        paint_window(self.canvas, shapes, window, density)
        if window.phase < 1:
            self.repaint()


stage = Stage("board")
