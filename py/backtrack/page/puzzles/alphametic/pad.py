"""The row of digits under the sum, for pinning a letter in Solve and filling one in in Play."""

from collections.abc import Mapping

from backtrack.page.browser import dom
from backtrack.page.markup import button, tag

USED_BY = tag("span", ", used by ", class_="unseen")


def letter_of(control: dom.Element) -> str:
    return dom.value_of(control).partition(":")[2]


def show(prompt: str, base: int, digits: Mapping[str, int], erase: str) -> None:
    """Each digit that is in use shows the letter that has it."""
    owners = {digit: letter for letter, digit in digits.items() if not letter.startswith("?")}
    keys = [
        button(
            [str(digit), tag("small", USED_BY, owners[digit]) if digit in owners else ""],
            "digit",
            digit,
            class_="used" if digit in owners else None,
        )
        for digit in range(base)
    ]
    dom.fill(dom.find("pad"), tag("p", prompt), keys, button(erase, "digit", "", class_="erase"))


def hide() -> None:
    dom.fill(dom.find("pad"))
