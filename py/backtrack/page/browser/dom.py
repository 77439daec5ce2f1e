"""The few things that the page asks of the browser, and the net under every handler."""

import asyncio
from collections.abc import Callable, Coroutine
from functools import cache
from typing import Any

import js
from pyodide.ffi import create_once_callable, create_proxy, to_js

from backtrack.core.errors import PuzzleError
from backtrack.page.markup import Content, joined

Element = Any
Event = Any

NOTICE_SECONDS = 7
UNEXPECTED = "Something went wrong, but your puzzle is safe. Please try again."

root: Element = js.document.documentElement
_tasks: set[asyncio.Future[None]] = set()  # asyncio holds its tasks only weakly


@cache
def find(name: str) -> Element:
    """The element of index.html with this id."""
    return js.document.getElementById(name)


def fill(element: Element, *content: Content) -> None:
    """Replace an element's content. The focus stays with the control that had it."""
    active = js.document.activeElement
    had_focus = active and active != element and element.contains(active)
    control = _identity(active) if had_focus else None
    element.innerHTML = joined(content)
    if control:
        for candidate in element.querySelectorAll("[data-do]"):
            if _identity(candidate) == control:
                candidate.focus(options(preventScroll=True))


def value_of(control: Element) -> str:
    """The `value` of a button, be it of HTML or drawn in SVG."""
    return str(control.getAttribute("value") or "")


def chosen(group: str) -> str:
    """The value of the radio button that is on."""
    return str(js.document.querySelector(f"[name={group}]:checked").value)


def number(name: str) -> int:
    field = find(name)
    if not float(field.valueAsNumber).is_integer():
        raise PuzzleError("That needs to be a whole number.")
    return int(field.valueAsNumber)


def show(name: str, visible: object) -> None:
    find(name).hidden = not visible


def enable(name: str, enabled: object) -> None:
    # Not `disabled`, which would drop the focus of someone who has just pressed the button.
    find(name).setAttribute("aria-disabled", "false" if enabled else "true")


def write(name: str, text: str) -> None:
    find(name).textContent = text


def set_value(name: str, text: str) -> None:
    if find(name).value != text:  # or the caret would jump to the end
        find(name).value = text


def options(**values: object) -> Any:
    return to_js(values, dict_converter=js.Object.fromEntries)


def matches(media_query: str) -> bool:
    return bool(js.matchMedia(media_query).matches)


def is_phone() -> bool:
    return matches("(max-width: 820px)")


def likes_motion() -> bool:
    return not matches("(prefers-reduced-motion: reduce)")


def is_typing(event: Event) -> bool:
    fields = "textarea, select, input:not([type=checkbox], [type=radio], [type=range])"
    return hasattr(event.target, "closest") and bool(event.target.closest(fields))


def listen(target: Any, kind: str, handler: Callable[[Event], object], **details: object) -> None:
    """For the life of the page. Controls that come and go are reached by delegation."""
    target.addEventListener(kind, callback(handler), options(**details))


def callback(handler: Callable[..., object]) -> Any:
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
            task = asyncio.ensure_future(_reporting(result))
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
    """Show a passing message at the foot of the window."""
    if _Notice.timer:
        _Notice.timer.cancel()
    fill(find("notice"), *content)
    _Notice.timer = later(NOTICE_SECONDS, notify) if content else None


def announce(text: str) -> None:
    """Say something to screen readers alone."""
    write("announcement", text)


async def _reporting(coroutine: Coroutine[Any, Any, object]) -> None:
    try:
        await coroutine
    except Exception as error:
        notify(explain(error))


def _identity(control: Element) -> tuple[str, str]:
    return str(control.getAttribute("data-do")), value_of(control)
