"""What a click, a change or a key comes to, once the browser's event is left behind.

In markup, `data-do`, `data-input`, `data-change` and `data-submit` each name an action. It is
looked up in the tables that methods called `actions` return, and is given the control's value.
"""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

from backtrack.core.errors import PuzzleError

# A checkbox's value is "on" or "". A group of fields gives "NAME=VALUE" for the one that changed.
Actions = Mapping[str, Callable[[str], object]]

ARROWS = {"ArrowUp": (-1, 0), "ArrowDown": (1, 0), "ArrowLeft": (0, -1), "ArrowRight": (0, 1)}


class Key(NamedTuple):
    name: str
    shift: bool = False
    on: Literal["board", "button", "input", "scrubber", "page"] = "page"  # what has the focus

    @classmethod
    def pressed(cls, name: str, shift: bool = False) -> "Key":
        """A letter's key has one name, whatever Shift and Caps Lock make of it.

        >>> Key.pressed("W").name, Key.pressed("Home").name
        ('w', 'Home')
        """
        return cls(name.lower() if len(name) == 1 and name.isascii() else name, shift)


Spoken = str | None  # for screen readers, after a key; None if the key was not used


def whole_number(text: str) -> int:
    """Of a number field, which holds a number or nothing.

    >>> whole_number("1e3")
    1000
    """
    if not float(text or "nan").is_integer():
        raise PuzzleError("That needs to be a whole number.")
    return int(float(text))
