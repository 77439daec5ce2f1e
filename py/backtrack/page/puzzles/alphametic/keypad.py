"""The row of digits under the sum, for pinning a letter in Solve and filling one in in Play."""

from collections.abc import Mapping

from backtrack.alphametic import Alphametic
from backtrack.page.markup import Content, button, tag

USED_BY = tag("span", ", used by ", class_="unseen")


def letter_of(tile: str) -> str:
    """From the value of a tile of the picture."""
    return tile.partition(":")[2]


def keypad(prompt: str, puzzle: Alphametic, digits: Mapping[str, int], erase: str) -> Content:
    """Each digit that is used up shows the letter that has it."""
    owners = {digit: letter for letter, digit in digits.items() if letter in puzzle.distinct}
    keys = [
        button(
            [str(digit), tag("small", USED_BY, owners[digit]) if digit in owners else ""],
            "digit",
            digit,
            class_="used" if digit in owners else None,
        )
        for digit in puzzle.allowed
    ]
    return [tag("p", prompt), keys, button(erase, "digit", "", class_="erase")]
