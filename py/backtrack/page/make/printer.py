"""What pages need of the browser: its colours, its QR codes, and somewhere to show work."""

from functools import partial

from backtrack.core import kinds
from backtrack.page.browser import dom
from backtrack.page.drawing.canvas import palette_of
from backtrack.page.jobs.foreground import Foreground, Standing
from backtrack.page.jobs.pool import pool
from backtrack.page.make.pages import Code, Press
from backtrack.page.widgets import qr


def new_press() -> Press:
    return Press(lambda in_colour: palette_of(dom.find("light" if in_colour else "paper")), _code)


def work_in(part: str) -> Foreground:
    """Work that shows in the element `PART-working`, and fails in `PART-problem`."""

    def report(error: Exception, _: bool) -> None:
        dom.write(f"{part}-problem", dom.explain(error))

    return Foreground(pool, partial(_show, f"{part}-working"), report)


def _show(name: str, standing: Standing) -> None:
    dom.show(name, standing.phase == "working")
    dom.find(name).firstElementChild.textContent = f"{standing.headline}…"


def _code(puzzle: object) -> Code | None:
    if not kinds.kind_of(puzzle).game.takes(puzzle):
        return None
    address = qr.full_address(kinds.to_link(puzzle, "play"))
    return Code(picture, len(address)) if (picture := qr.code(address)) else None
