"""Ends and rules that a text gives in words, beside its grid."""

import re
from dataclasses import dataclass, field

from backtrack.core import limits
from backtrack.maze.model import Cell

SETTING = r"""(?ix)
    (?P<grid> (?: [^cdefgmst]{32} (?=[^cdefgmst]) )++ )  # no word starts here, so stride over it
  | ["']? \b
    (?: (?: (?P<start>start|mouse|entrance|entry|source|src)
          | goal|cheese|end|exit|finish|target|destination|dest|dst )
        (?: (?:ing)? [ _]? (?:position|pos|point|cell) )?
        ["']? [ \t]*+ (?: [:=] [ \t]*+ | (?:at[ ])? (?=\() )
        (?P<cell> [(\[{] \s*+ -?\d{1,9} \s*+,\s*+ -?\d{1,9} \s*+ [)\]}]
                | -?\d{1,9} [, ]++ -?\d{1,9}+ (?![, ]*+\d) )
      | diagonals ["']? [ \t]*+ [:=] [ \t]*+ (?: (?P<yes>yes|true) | no|false ) \b
    ) [ \t,;]*+"""
LEGEND = r"""(?ix)
    (?: \b([01]) [ ]? (?:=|is|means) | (?<!\w[ ])\b([01]) [ ]? [-:] ) [ ]? (?:a[ ])? walls?\b
  | \bwalls? [ ]? (?:=|is|are) [ ]? ([01])\b"""


@dataclass
class Settings:
    starts: list[Cell] = field(default_factory=list)
    goals: list[Cell] = field(default_factory=list)
    diagonals: bool = False


def take_settings(text: str) -> tuple[Settings, str]:
    """The likes of `start: 0,0`, `end = (4, 4)` and `diagonals: yes`, and the text without them."""
    settings = Settings()

    def take(found: re.Match[str]) -> str:
        if found["grid"]:
            return found[0]
        if found["cell"]:
            row, column = map(int, re.findall(r"-?\d+", found["cell"]))
            (settings.starts if found["start"] else settings.goals).append((row, column))
            limits.check(len(settings.goals), limits.MAZE_CHEESES, "cheeses")
        settings.diagonals |= bool(found["yes"])
        return "\n" * found[0].count("\n")

    # Searching a large grid for words is slow, so begin at the first line that may have one.
    signs = [at for at in map(text.find, ":=(") if at >= 0]
    first = text.rfind("\n", 0, min(signs)) + 1 if signs else len(text)
    return settings, text[:first] + re.sub(SETTING, take, text[first:])


def wall_in_legend(text: str) -> str:
    """
    >>> wall_in_legend("0 = open, 1 = wall"), wall_in_legend("Maze 1: wall follower")
    ('1', '')
    """
    digits = {"".join(found) for found in re.findall(LEGEND, text)}
    return digits.pop() if len(digits) == 1 else ""
