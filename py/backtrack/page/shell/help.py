"""Help: the parts of the manual that the build cut out for the puzzle in front."""

import js
from pyodide.ffi import JsException

from backtrack.core.errors import PuzzleError
from backtrack.page.browser import dom
from backtrack.page.controls import Actions
from backtrack.page.markup import Markup, button
from backtrack.page.shell.app import App

NOT_FETCHED = "The help did not load. Check your connection, and try again."


class Help:
    def __init__(self, app: App) -> None:
        self._app = app

    def actions(self) -> Actions:
        return {"help.show": self._show, "help.turn": _turn_to}

    async def _show(self, _: str) -> None:
        if self._app.mode:
            self._app.mode.pause()
        dom.notify()
        kind = self._app.kind
        dom.fill("help-text", await _fetched(kind))
        dom.write("help-title", f"Help: {kind.title()}")
        places = {
            topic.dataset.topic: topic.firstChild.id for topic in dom.find("help-text").children
        }
        choices = [button(title, "help.turn", at, class_="plain") for title, at in places.items()]
        dom.fill("help-topics", choices)
        dom.open_dialog("help")
        dom.find("help-text").focus()
        is_a_days_list = dom.root.getAttribute("data-today") == "list"
        topic = "Today" if is_a_days_list else dom.root.dataset.mode.title()
        _turn_to(places.get(topic, places["Rules"]))


async def _fetched(kind: str) -> Markup:
    try:
        response = await js.fetch(f"{dom.root.dataset.assets}help/{kind}.html")
        if response.ok:
            return Markup(await response.text())
    except JsException:
        pass
    raise PuzzleError(NOT_FETCHED)


def _turn_to(place: str) -> None:
    """Show the heading with this id. The focus follows a link, but stays in the list of topics."""
    heading = js.document.getElementById(place)
    is_choosing = js.document.activeElement.closest("#help-topics")
    for topic, choice in zip(
        dom.find("help-text").children, dom.find("help-topics").children, strict=True
    ):
        topic.hidden = not topic.contains(heading)
        choice.setAttribute("aria-current", "false" if topic.hidden else "true")
    heading.scrollIntoView()
    if not is_choosing:
        heading.tabIndex = -1
        heading.focus(dom.options(preventScroll=True))
