"""The answer in words, beside the board, and the pager under it."""

from collections.abc import Callable

from backtrack.page.browser import dom
from backtrack.page.markup import Content, tag


class Verdict:
    status = "working"
    _words = "", ""

    def say(
        self,
        status: str,
        headline: str,
        detail: str = "",
        tone: str = "",
        typeset: Callable[[str], Content] = str,
    ) -> None:
        """`tone` colours the headline where the status does not, as for a step in Watch."""
        element = dom.find("verdict")
        element.dataset.status = self.status = status
        element.dataset.tone = tone or status
        if self._words != (headline, detail):  # or screen readers would repeat it
            self._words = headline, detail
            dom.fill("verdict", tag("h2", headline), " ", tag("p", typeset(detail)))

    def hush(self, hushed: bool) -> None:
        """Keep screen readers from reading out a verdict that changes many times a second."""
        dom.find("verdict").setAttribute("aria-live", "off" if hushed else "polite")

    def offer_pages(self, label: str = "", previous: bool = False, following: bool = False) -> None:
        dom.show("pager", previous or following)
        dom.write("page-label", label)
        dom.enable("previous", previous)
        dom.enable("next", following)


verdict = Verdict()
