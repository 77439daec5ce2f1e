"""Ends and rules that a text gives in words, beside its grid."""

import re
from dataclasses import dataclass, field

from backtrack.core import limits
from backtrack.maze.model import Cell

SETTING = r"""(?ix) ["']? \b
    (?: (?: (?P<start>start|mouse|entrance|source) | goal|cheese|end|exit|finish|target )
        ["']? [ \t]*+ [:=] [ \t]*+
        (?P<cell> [(\[{] \s*+ -?\d{1,9} \s*+,\s*+ -?\d{1,9} \s*+ [)\]}]
                | -?\d{1,9} [, ]++ -?\d{1,9}+ (?![, ]*+\d) )
      | diagonals ["']? [ \t]*+ [:=] [ \t]*+ (?: (?P<yes>yes|true) | no|false ) \b
    ) [ \t,;]*+"""


@dataclass
class Settings:
    starts: list[Cell] = field(default_factory=list)
    goals: list[Cell] = field(default_factory=list)
    diagonals: bool = False


def take_settings(text: str) -> tuple[Settings, str]:
    """The likes of `start: 0,0`, `end = (4, 4)` and `diagonals: yes`, and the text without them."""
    settings = Settings()

    def take(found: re.Match[str]) -> str:
        if found["cell"]:
            row, column = map(int, re.findall(r"-?\d+", found["cell"]))
            (settings.starts if found["start"] else settings.goals).append((row, column))
            limits.check(len(settings.goals), limits.MAZE_CHEESES, "cheeses")
        settings.diagonals |= bool(found["yes"])
        return "\n" * found[0].count("\n")

    # Searching a large grid for words is slow, so begin at the first line that may have one.
    signs = [at for at in (text.find(":"), text.find("=")) if at >= 0]
    first = text.rfind("\n", 0, min(signs)) + 1 if signs else len(text)
    return settings, text[:first] + re.sub(SETTING, take, text[first:])
