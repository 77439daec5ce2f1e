"""The few things that the page asks of the browser, and the net under every handler."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import cache
from typing import Any

import js
from pyodide.ffi import create_once_callable, create_proxy, to_js

from backtrack.core.errors import PuzzleError
from backtrack.page.markup import Content, joined

Js = Any  # an element, an event or any other object of the browser's

NOTICE_SECONDS = 7
USUAL_TYPE = 15  # pixels
SWITCHES = "[type=checkbox], [type=radio], [type=range]"
UNEXPECTED = "Something went wrong, but your puzzle is safe. Please try again."

root: Js = js.document.documentElement
_tasks: set[asyncio.Future[None]] = set()  # asyncio holds its tasks only weakly


@cache
def find(name: str) -> Js:
    """The element of index.html with this id."""
    return js.document.getElementById(name)


def fill(target: str | Js, *content: Content) -> None:
    """Replace an element's content. The focus stays with its control, or goes to the first."""
    element = find(target) if isinstance(target, str) else target
    active = js.document.activeElement
    had_focus = active and active != element and element.contains(active)
    control = _identity(active) if had_focus else None
    element.innerHTML = joined(content)
    if control:
        controls = list(element.querySelectorAll("[data-do]"))
        same = [candidate for candidate in controls if _identity(candidate) == control]
        for candidate in (same or controls)[:1]:
            candidate.focus(options(preventScroll=True))


def show(name: str, visible: object) -> None:
    element = find(name)
    if not visible and element.matches(":focus-visible, :has(:focus-visible)"):
        on_next_frame(catch_focus)
    element.hidden = not visible


def catch_focus() -> None:
    """If the control that had the focus has gone, the keyboard goes on from the verdict."""
    active = js.document.activeElement
    if active == js.document.body or not active.getClientRects().length:
        find("verdict").focus(options(preventScroll=True))


def enable(name: str, enabled: object) -> None:
    # Not `disabled`, which would drop the focus of someone who has just pressed the button.
    find(name).setAttribute("aria-disabled", "false" if enabled else "true")


def write(name: str, text: str) -> None:
    find(name).textContent = text


def set_value(name: str, text: str) -> None:
    if find(name).value != text:  # or the caret would jump to the end
        find(name).value = text


def open_dialog(name: str) -> None:
    if not find(name).open:
        find(name).showModal()


def options(**values: object) -> Js:
    return to_js(values, dict_converter=js.Object.fromEntries)


def matches(media_query: str) -> bool:
    return bool(js.matchMedia(media_query).matches)


def is_phone() -> bool:
    return matches("(max-width: 820px)")


def likes_motion() -> bool:
    return not matches("(prefers-reduced-motion: reduce)")


def type_scale() -> float:
    """How much larger than usual the type is, as on a large screen or a full one."""
    return float(js.getComputedStyle(root).fontSize.removesuffix("px")) / USUAL_TYPE


def is_embedded() -> bool:
    return bool(root.hasAttribute("data-embed"))


def can_fill_the_screen() -> bool:
    return bool(getattr(js.document, "fullscreenEnabled", False))  # not on an iPhone


def toggle_full_screen() -> None:
    js.document.exitFullscreen() if js.document.fullscreenElement else root.requestFullscreen()


def is_typing(event: Js) -> bool:
    fields = f"[contenteditable], textarea, select, input:not({SWITCHES})"
    return hasattr(event.target, "closest") and bool(event.target.closest(fields))


def listen(target: Js, kind: str, handler: Callable[[Js], object], **details: object) -> None:
    """For the life of the page. Controls that come and go are reached by delegation."""
    target.addEventListener(kind, callback(handler), options(**details))


def callback(handler: Callable[..., object]) -> Js:
    return create_proxy(lambda first, *_: safely(handler, first))


def on_next_frame(handler: Callable[[], object]) -> None:
    js.requestAnimationFrame(create_once_callable(lambda _: safely(handler)))


def later(seconds: float, handler: Callable[[], object]) -> asyncio.TimerHandle:
    return asyncio.get_event_loop().call_later(seconds, safely, handler)


def safely(handler: Callable[..., object], *arguments: object) -> None:
    """Call a handler, plain or async, and tell the user if it fails."""
    try:
        result = handler(*arguments)
    except Exception as error:
        notify(explain(error))
    else:
        if asyncio.iscoroutine(result):
            task = asyncio.ensure_future(_awaiting(result))
            _tasks.add(task)
            task.add_done_callback(_tasks.discard)


def explain(error: Exception) -> str:
    if isinstance(error, PuzzleError):
        return str(error)
    from traceback import format_exception

    js.console.error("".join(format_exception(error)))
    return UNEXPECTED


class _Notice:
    timer: asyncio.TimerHandle | None = None


def notify(*content: Content) -> None:
    """Show a passing message over the page."""
    if _Notice.timer:
        _Notice.timer.cancel()
    fill(find("notice"), *content)
    _Notice.timer = later(NOTICE_SECONDS, notify) if content else None


def reporting(name: str, change: Callable[[], object]) -> None:
    """Make a change that a field asks for, or say why not in the element of this name."""
    try:
        change()
    except PuzzleError as error:
        write(name, str(error))


async def _awaiting(coroutine: Awaitable[object]) -> None:
    try:
        await coroutine
    except Exception as error:
        notify(explain(error))


def _identity(control: Js) -> tuple[str, str]:
    return str(control.getAttribute("data-do")), str(control.getAttribute("value"))
