"""The line above the board that says how the input was read, and offers the other readings."""

from collections.abc import Callable, Mapping
from typing import Any

from backtrack.page.browser import dom
from backtrack.page.markup import button, tag

Choices = Mapping[str, Mapping[str, Any]]


class Remark:
    def __init__(self) -> None:
        self._choices: Choices = {}
        self._read_again: Callable[..., object] = lambda: None

    def show(self, note: str, choices: Choices, read_again: Callable[..., object]) -> None:
        """`read_again` takes the options of the reading that the user chooses."""
        self._choices, self._read_again = choices, read_again
        offers = [button(label, "reread", label) for label in choices]
        dismiss = button("×", "dismiss", class_="plain icon", aria_label="Dismiss")
        dom.fill(dom.find("remark"), [tag("p", note), offers, dismiss] if note or offers else "")

    def on_reread(self, control: dom.Element) -> None:
        self._read_again(**self._choices[dom.value_of(control)])

    def on_dismiss(self, _: object = None) -> None:
        dom.fill(dom.find("remark"))


remark = Remark()
