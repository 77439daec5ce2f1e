"""A keyword argument, described so that the command line and the page can both offer it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Option:
    name: str  # the keyword; `leading_zeros` is `--leading-zeros` on the command line
    help: str
    parse: Callable[[str], Any] | None = None  # None makes it a switch
    metavar: str | None = None
    choices: tuple[str, ...] | None = None
    many: bool = False  # it may be given several times, and arrives as a list
    positional: bool = False
