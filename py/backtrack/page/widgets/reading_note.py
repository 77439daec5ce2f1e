"""The line above the board that says how the input was read, and offers the other readings."""

from collections.abc import Callable, Mapping

from backtrack.page.browser import dom
from backtrack.page.controls import Actions
from backtrack.page.markup import button, tag

Options = Mapping[str, object]


class ReadingNote:
    _choices: Mapping[str, Options]
    _reread: Callable[[Options], object]

    def actions(self) -> Actions:
        return {
            "reread": lambda label: self._reread(self._choices[label]),
            "dismiss": lambda _: self.dismiss(),
        }

    def show(
        self, note: str, choices: Mapping[str, Options], reread: Callable[[Options], object]
    ) -> None:
        self._choices, self._reread = choices, reread
        offers = [button(label, "reread", label) for label in choices]
        dismiss = button("×", "dismiss", class_="plain icon", aria_label="Dismiss")
        dom.fill("remark", [tag("p", note), offers, dismiss] if note or offers else "")

    def dismiss(self) -> None:
        dom.fill("remark")


reading_note = ReadingNote()
