"""Every event on the page is heard here, once, and passed to the action that it names."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, cast

import js

from backtrack.page.browser import dom
from backtrack.page.controls import Actions, Key
from backtrack.page.shell.app import App
from backtrack.page.widgets import activity, gestures
from backtrack.page.widgets.reading_note import reading_note
from backtrack.programs.recognising import looks_like_python

if TYPE_CHECKING:
    from backtrack.page.make.screen import Make
    from backtrack.page.shell import gallery, help, learning, opening, printing, sharing
    from backtrack.page.today.screen import Today

ATTRIBUTES = {"click": "do", "input": "input", "change": "change", "submit": "submit"}


class Events:
    """An action such as `sharing.share` is a feature's, and imports that on first use."""

    def __init__(self, app: App) -> None:
        self._app = app
        gestures.listen()
        for control in js.document.querySelectorAll(dom.SWITCHES):  # Python starts from these too
            control.checked, control.value = control.defaultChecked, control.defaultValue or "on"
        for kind in ATTRIBUTES:
            dom.listen(js.document, kind, self._act)
        for kind in ("pointerdown", "keydown"):  # a notice is about what was done before
            dom.listen(js.document, kind, lambda _: dom.notify(), capture=True)
        dom.listen(js.document, "click", _close_menus)
        dom.listen(js.document, "keydown", self._key)
        dom.listen(js.document, "beforeinput", _keep_undo_to_its_field)
        dom.listen(js.document, "paste", self._paste)
        dom.listen(js.document, "dragover", lambda event: event.preventDefault())
        dom.listen(js.document, "drop", self._drop)
        dom.listen(js.window, "popstate", lambda _: app.arrive(*app.address.shown))
        dom.listen(js.window, "storage", lambda event: app.stored_elsewhere(event.key or ""))
        dom.listen(js.document, "visibilitychange", lambda _: app.catch_up())  # it may be closing
        dom.listen(js.window, "beforeprint", lambda _: self.printing.before_print())

    @cached_property
    def gallery(self) -> "gallery.Gallery":
        from backtrack.page.shell.gallery import Gallery

        return Gallery(self._app.session, self._app.go)

    @property
    def learning(self) -> "learning.Learning":
        return self._app.learning

    @property
    def today(self) -> "Today":
        return self._app.today

    @property
    def make(self) -> "Make":
        return self._app.make

    @cached_property
    def help(self) -> "help.Help":
        from backtrack.page.shell.help import Help

        return Help(self._app)

    @cached_property
    def opening(self) -> "opening.Opening":
        from backtrack.page.shell.opening import Opening

        return Opening(self._app, lambda text: self.gallery.load(text))

    @cached_property
    def printing(self) -> "printing.Printing":
        from backtrack.page.shell.printing import Printing

        return Printing(self._app)

    @cached_property
    def sharing(self) -> "sharing.Sharing":
        from backtrack.page.shell.sharing import Sharing

        return Sharing(self._app)

    def _action(self, name: str) -> Callable[[str], object]:
        """The mode comes first, then the editor."""
        app, feature = self._app, name.rpartition(".")[0]
        if feature:
            return cast(Actions, getattr(self, feature).actions())[name]
        tables = [each.actions() for each in (app.mode, app.editor) if each]
        tables += app.actions(), reading_note.actions(), activity.actions(), gestures.actions()
        return next(table[name] for table in tables if name in table)

    def _act(self, event: dom.Js) -> None:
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
            dom.on_next_frame(dom.catch_focus)
        if event.type != "input":
            self._app.catch_up()
        dom.safely(self._action(control.getAttribute(attribute)), _value(event, control))

    def _key(self, event: dom.Js) -> None:
        mode, name = self._app.mode, getattr(event, "key", "")
        if name == "Escape":
            dom.find("share").close()
        if event.altKey or js.document.querySelector("dialog:modal"):
            return
        if name == "?" and not (event.ctrlKey or event.metaKey or dom.is_typing(event)):
            event.preventDefault()
            dom.safely(self._action("help.show"), "")
        elif not mode:
            return
        elif event.ctrlKey or event.metaKey:
            self._shortcut(name.lower(), event)
        elif name in (" ", "Enter") and event.target.matches("g[data-do]"):
            event.preventDefault()
            event.target.dispatchEvent(js.Event.new("click", dom.options(bubbles=True)))
        elif not (dom.is_typing(event) or mode.tab.unfinished):
            key = _key_of(event)
            spoken = mode.key(key)
            if (spoken := gestures.key(key) if spoken is None else spoken) is not None:
                event.preventDefault()
                dom.write("announcement", spoken)

    def _shortcut(self, key: str, event: dom.Js) -> None:
        undo = "redo" if event.shiftKey else "undo"
        action = {"z": undo, "y": "redo", "p": "printing.print"}.get(key)
        # Other fields keep the browser's own undo, but the puzzle's text is the puzzle.
        if action and (key == "p" or not dom.is_typing(event) or event.target.closest(".bar")):
            event.preventDefault()
            gestures.pointers.abandon()
            self._app.catch_up()
            dom.safely(self._action(action), "alone" if key == "p" else "")

    def _paste(self, event: dom.Js) -> None:
        pasted = event.clipboardData
        text = pasted.getData("text/plain")
        is_astray = looks_like_python(text) and not event.target.closest("#editor, #open")
        if not dom.is_typing(event) or is_astray or (len(pasted.files) and not text):
            event.preventDefault()
            self.opening.take(pasted)

    def _drop(self, event: dom.Js) -> None:
        if len(event.dataTransfer.files) or not dom.is_typing(event):
            event.preventDefault()
            self.opening.take(event.dataTransfer)


def _value(event: dom.Js, control: dom.Js) -> str:
    if event.type in ("click", "submit"):
        return str(control.getAttribute("value") or control.getAttribute("href") or "")
    field = event.target
    value = str(field.value)
    if field.type == "checkbox":
        value = "on" if field.checked else ""
    return value if field == control or field.type == "radio" else f"{field.name}={value}"


def _key_of(event: dom.Js) -> Key:
    key, within = Key.pressed(event.key, event.shiftKey), event.target.closest
    if within("#board canvas"):
        return key._replace(on="board")
    if within("input"):
        return key._replace(on="scrubber" if within("#scrubber") else "input")
    return key._replace(on="button") if within("button, summary") else key


def _close_menus(event: dom.Js) -> None:
    if event.isTrusted and not event.target.closest("#share, #share-button"):
        dom.find("share").close()
    menu = event.target.closest(":is(.top, #game-buttons) [popover]")
    if menu and hasattr(menu, "hidePopover"):
        menu.togglePopover(False)


def _keep_undo_to_its_field(event: dom.Js) -> None:
    """A browser has one history for all fields, and would undo typing in any of them."""
    if event.inputType.startswith("history") and event.target != js.document.activeElement:
        event.preventDefault()
