"""The answer in words, beside the board."""

from backtrack.page.browser import dom
from backtrack.page.markup import tag


def say(status: str, headline: str, detail: str = "", tone: str = "") -> None:
    """`tone` colours the headline where the status does not, as for a step in Watch."""
    verdict = dom.find("verdict")
    verdict.dataset.status = status
    verdict.dataset.tone = tone or status
    if verdict.textContent != f"{headline} {detail}":  # or screen readers would repeat it
        dom.fill(verdict, tag("h2", headline), " ", tag("p", detail))


def hush(hushed: bool) -> None:
    """Keep screen readers from reading out a verdict that changes many times a second."""
    dom.find("verdict").setAttribute("aria-live", "off" if hushed else "polite")
