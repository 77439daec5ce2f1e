"""The row of digits under the sum, for pinning a letter in Solve and filling one in in Play."""

from collections.abc import Collection, Mapping

from backtrack.alphametic import Alphametic
from backtrack.page.markup import Content, button, tag

USED_BY = tag("span", ", used by ", class_="unseen")


def letter_of(tile: str) -> str:
    """From the value of a tile of the picture."""
    return tile.partition(":")[2]


def keypad(
    prompt: str,
    puzzle: Alphametic,
    digits: Mapping[str, int],
    erase: str,
    ruled_out: Collection[int] = (),
    marked: Collection[int] | None = None,
) -> Content:
    """Each digit that is used up shows the letter that has it. `marked` makes the keys toggles."""
    owners = {digit: letter for letter, digit in digits.items() if letter in puzzle.distinct}

    def key(digit: int) -> Content:
        is_out = digit in ruled_out and digit not in owners
        return button(
            [str(digit), tag("small", USED_BY, owners[digit]) if digit in owners else ""],
            "digit",
            digit,
            class_="used" if digit in owners else "out" if is_out else None,
            title="Ruled out" if is_out else None,
            aria_pressed=None if marked is None else str(digit in marked).lower(),
        )

    keys = [key(digit) for digit in puzzle.allowed]
    return [tag("p", prompt), keys, button(erase, "digit", "", class_="erase")]


def carry_keypad(prompt: str, most: int) -> Content:
    keys = [button(str(carry), "digit", carry) for carry in range(most + 1)]
    return [tag("p", prompt), keys, button("Erase", "digit", "", class_="erase")]
