"""Every event on the page is heard here, once, and passed to whoever has a method for it."""

from typing import Any

import js

from backtrack.page.browser import dom
from backtrack.page.modes.making import make_one, recipe
from backtrack.page.shell import features
from backtrack.page.shell.app import App
from backtrack.page.state.entry import Origin
from backtrack.page.widgets.activity import activity
from backtrack.page.widgets.gestures import gestures
from backtrack.page.widgets.reading_note import remark

ATTRIBUTES = {"click": "do", "input": "input", "change": "change", "submit": "submit"}


class Events:
    """An action such as `sharing.save` goes to a feature, which is imported on first use."""

    def __init__(self, app: App) -> None:
        self._app = app
        for kind in ATTRIBUTES:
            dom.listen(js.document, kind, self._act)
        dom.listen(js.document, "click", self._close_menus)
        dom.listen(js.document, "keydown", self._key)
        dom.listen(js.document, "paste", self._paste)
        dom.listen(js.document, "dragover", lambda event: event.preventDefault())
        dom.listen(js.document, "drop", self._drop)
        dom.listen(js.window, "popstate", lambda _: app.arrive(*app.address.shown))
        dom.listen(js.window, "storage", lambda event: app.stored_elsewhere(event.key or ""))
        dom.listen(js.document, "beforeinput", _keep_undo_to_its_field)
        dom.listen(js.window, "beforeprint", lambda _: self._feature("printing").before_print())

    def on_make(self, _: object) -> None:
        make_one(self._app.tab, recipe(self._app.tab), Origin.MADE)

    def on_make_random(self, _: object) -> None:
        make_one(self._app.tab, recipe(self._app.tab))

    def on_close(self, control: dom.Element) -> None:
        control.closest("dialog").close()

    def _act(self, event: dom.Event) -> None:
        attribute = f"data-{ATTRIBUTES[event.type]}"
        control = event.target.closest(f"[{attribute}]")
        if not control or control.getAttribute("aria-disabled") == "true":
            return
        if event.type == "input" and not control.getClientRects().length:
            return  # a browser's own undo has reached into another tab's field
        if control.matches("a") and (event.ctrlKey or event.metaKey or event.shiftKey):
            return
        if control.matches("a, form"):
            event.preventDefault()
        if control.matches(":focus-visible"):
            dom.on_next_frame(_catch_focus)
        dom.safely(self._handler(control.getAttribute(attribute)), control)

    def _handler(self, action: str) -> Any:
        app = self._app
        feature, _, name = action.rpartition(".")
        usual = app.mode, app.editor, activity, gestures, remark, app, app.safekeeping, self
        method = "on_" + name.replace("-", "_")
        for receiver in [self._feature(feature)] if feature else usual:
            if hasattr(receiver, method):
                return getattr(receiver, method)
        raise LookupError(f"Nothing handles {action}.")

    def _feature(self, name: str) -> Any:
        return features.feature(name, self._app)

    def _key(self, event: dom.Event) -> None:
        mode, editor, key = self._app.mode, self._app.editor, getattr(event, "key", "")
        if key == "Escape":
            dom.find("share").close()
        if not mode or event.altKey or js.document.querySelector("dialog:modal"):
            return
        if event.ctrlKey or event.metaKey:
            used = self._shortcut(key.lower(), event)
        elif key in (" ", "Enter") and event.target.matches("g[data-do]"):
            used = event.target.dispatchEvent(js.Event.new("click", dom.options(bubbles=True)))
        else:
            takers = () if dom.is_typing(event) or mode.tab.problem else (mode, editor)
            used = any(taker and taker.key(event) for taker in takers)
        if used:
            event.preventDefault()

    def _shortcut(self, key: str, event: dom.Event) -> bool:
        undo = "redo" if event.shiftKey else "undo"
        action = {"z": undo, "y": "redo", "p": "printing.ask"}.get(key)
        # Other fields keep the browser's own undo, but the puzzle's text is the puzzle.
        if not action or (key != "p" and dom.is_typing(event) and not event.target.closest(".bar")):
            return False
        gestures.abandon()
        dom.safely(self._handler(action), None)
        return True

    def _paste(self, event: dom.Event) -> None:
        pasted = event.clipboardData
        if not dom.is_typing(event) or (len(pasted.files) and not pasted.getData("text/plain")):
            event.preventDefault()
            self._feature("opening").take(pasted)

    def _drop(self, event: dom.Event) -> None:
        if len(event.dataTransfer.files) or not dom.is_typing(event):
            event.preventDefault()
            self._feature("opening").take(event.dataTransfer)

    def _close_menus(self, event: dom.Event) -> None:
        if event.isTrusted and not event.target.closest("#share, #share-button"):
            dom.find("share").close()


def _keep_undo_to_its_field(event: dom.Event) -> None:
    """A browser has one history for all fields, and would undo typing in any of them."""
    if event.inputType.startswith("history") and event.target != js.document.activeElement:
        event.preventDefault()


def _catch_focus() -> None:
    """If the control that was used has gone, the keyboard goes on from the verdict."""
    active = js.document.activeElement
    if active == js.document.body or not active.getClientRects().length:
        dom.find("verdict").focus(dom.options(preventScroll=True))
