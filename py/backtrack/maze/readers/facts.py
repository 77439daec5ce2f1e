"""What the text around a maze says of its ends, its size, its symbols and its rules."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field

from backtrack.core import limits
from backtrack.core.text.surroundings import Found, Surroundings
from backtrack.maze.model import Cell

_MOUSE = "start|mouse|rat|entrance|entry|source|src|origin|begin|player|robot"
_CHEESE = "goal|cheese|end|exit|finish|target|destination|dest|dst|food|treasure"
_WHO = "(?:you|we|it|mouse|rat|robot|player)"
ROLES = {
    "wall": r"wall|obstacle|block(?:ed)?|barrier|closed|impassable|occupied|solid"
    rf"|{_WHO}[ ](?:cannot|can't|can[ ]not)[ ](?:pass|move|go|walk|enter)",
    "floor": r"floor|free|open|path(?:way)?|empty|passage|corridor|space|road|clear|unblocked"
    rf"|way|no[ ]wall|(?:walk|pass|travers)able|{_WHO}[ ]can[ ](?:pass|move|go|walk|enter)",
    "mouse": rf"(?:{_MOUSE})(?:ing)?(?![ ](?:can|may|must))",
    "cheese": _CHEESE,
    "mud": "mud",
}

_WAY = "(?:up|down|left|right)"
_NUMBER = r"-?\d{1,20}+(?:\.0++)?+(?!\.?\d)"
_PAIR = rf"[(\[{{] \s*+ {_NUMBER} \s*+,\s*+ {_NUMBER} \s*+ [)\]}}]"
_AXIS = rf"""["']? (?:row|col|column|r|c) ["']? [ ]?[:=]?[ ]? {_NUMBER}"""
_END = rf"""(?ix) (?<![a-z]) (?:(?P<start>{_MOUSE}|from)|{_CHEESE}|to) (?:s|ing)?
    (?:[ _]?(?:position|pos|point|cell|location|node)s?)?"""
PLACE = rf"""{_END}
    (?: _?r(?:ow)?,[ ]?\w{{1,20}}c(?:ol|olumn)? )?                   # start_row, start_col
    ["']? [ \t]*+ (?:[:=]|is\b)? [ \t]*+ (?:(?:at|in|on|cell)[ ])?
    (?P<cells> {_PAIR} | [(\[] \s*+ (?:{_PAIR}[\s,]*+)++ [)\]]
      | {_NUMBER}[, ]++{_NUMBER}(?![, ]*+\d)
      | [({{]? \s*+ (?=["']?(?P<first>.)) {_AXIS} [\s,]++ (?:and[ ])?
        (?!["']?(?P=first)) {_AXIS} )"""
PLACE_FIRST = (
    rf"""(?ix) (?P<cells>{_PAIR}) [ ]is[ ](?:the[ ])? (?:(?P<start>{_MOUSE})|{_CHEESE})\b"""
)
BOTH_PLACES = rf"""(?ix) \b(?:{_MOUSE}),[ ]?(?:{_CHEESE}) [ ]?=[ ]? {_PAIR} ,[ ]? {_PAIR}"""
COORDINATE = rf"""{_END} [ _]? (?P<axis>row|col)(?:umn)? ["']? [ ]?[:=][ ]? (?P<at>{_NUMBER})"""
BARE_NUMBERS = r"(?m)^[ \t]*+(?:\(?\d{1,9}+\)?(?:[ \t,;x×]++|$)){1,6}+$"
SIZE = r"""(?ix) \b\d{1,9}+[ ]?(?:[x×]|by)[ ]?\d++ | \[\d++\]\[\d++\]
  | \b\d{1,9}+[ ](?:rows|columns)
  | (?<![a-z])(?:rows|cols|columns|width|height|size|[nmrchw]) ["']? [ ]?[:= ][ ]? \d++"""
DIAGONALS = r"""(?ix) \b(?:no|not|without)[ ]diagonal(?:s|ly)?
  | \b(?:allow_)?diagonals?(?:[ ]move(?:s|ment)?)? ["']? (?:[ ]?[:=][ ]?|[ ](?:are[ ]|is[ ])?)
    (?:(?P<yes>yes|true|allowed)|no|false|not[ ]allowed)\b"""
_CUTTING = r"(?:cut(?:ting)?[ _]corners|corner[ _-]cutting)"
CUT_CORNERS = rf"""(?ix) \b(?:no|not|never|without)[ ]{_CUTTING}
  | \b(?:allow_)?{_CUTTING} ["']? (?:[ ]?[:=][ ]?|[ ](?:is[ ])?)
    (?:(?P<yes>yes|true|allowed)|no|false|not[ ]allowed)\b"""
REPORT = r"""(?mx) ^(?: \w++[ ]route:[ ][\d,]++[ ]moves?\. | No[ ]route\. | Already[ ]there\.
  | In[ ]the[ ]way: | Exactly[ ]one[ ]route\. | [\d,]++[ ](?:routes\.[ ]None|moves?[:,]) ).*"""
MATTERS = rf"""(?ix) diagonal | {_CUTTING} | teleport | portal | \bwraps?\b | \bcosts\b
  | \(x,[ ]?y\) | \bat[ ](?:most|least) | \bonly\b.{{0,20}}\b{_WAY}\b
  | \bcol(?:umn)?[ ]?\d | \b(?:{_MOUSE}|{_CHEESE}|wall|obstacle|cost)s?[ ](?:\w{{1,9}}[ ])?\d
  | \b(?:(?:top|upper)\Wright|(?:bottom|lower)\Wleft|(?:last|middle)[ ](?:row|column)|cent(?:re|er))
  | \b(?:{_MOUSE}|from)\b(?:(?!\bto\b|left).){{0,20}}\b(?:bottom|lower)
  | \b(?:zero|one)e?s[ ](?:are|mean)"""
USUAL_RULES = rf"""(?ix) \b(?:can|may|must)[ ](?:only[ ])?\w++[ ](?:only[ ])?
    (?: {_WAY}(?:\W++(?:or[ ]|and[ ])?{_WAY}){{3}} | in[ ](?:four|4)[ ]directions
      | horizontally[ ](?:or|and)[ ]vertically )
  | \b(?:cannot|can't|(?:may|must)[ ]not)[ ](?:\w++[ ]){{1,3}}(?:walls?|obstacles?)\b
  | \bmust[ ](?:reach|find|get) | \bcan[ ](?:be[ ])?reach | \bno[ ](?:path|route|solution)"""
EXPLAINED = r"""|(?<![^\s,(])["']?(?-i:[{}])["']?(?:[ ]?[=:]|[ ](?:is|are|means)\b)[ ]?\w"""


@dataclass
class Facts:
    starts: list[Cell] = field(default_factory=list)
    goals: list[Cell] = field(default_factory=list)
    roles: dict[str, str] = field(default_factory=dict)  # of symbols
    counted_from: int = 0  # in the text; the places here count from 0
    diagonals: bool = False
    cut_corners: bool = False
    note: str = ""


def facts_in(around: Surroundings, size: Cell, symbols: Collection[str], leave_out: bool) -> Facts:
    """`size` is the rows and columns of the maze, and `symbols` those that it is drawn with."""
    around.take(REPORT)  # of an answer, printed with its maze
    around.take(USUAL_RULES)
    facts = Facts()
    _take_places(around, facts)
    _take_numbers(around, facts, size)
    if around.counted_from():
        facts.counted_from = 1
        for ends in facts.starts, facts.goals:
            ends[:] = [(row - 1, column - 1) for row, column in ends]
    limits.check(len(facts.goals), limits.MAZE_CHEESES, "cheeses")
    facts.diagonals = any(found["yes"] for found in around.take(DIAGONALS))
    facts.cut_corners = any(found["yes"] for found in around.take(CUT_CORNERS))
    facts.roles = around.legend(ROLES, {*symbols, *"01#.SG"})
    explained = EXPLAINED.format(re.escape("".join({*symbols, "S"} - {" "})))
    facts.note = around.settle(MATTERS + explained, leave_out)
    return facts


def _numbers(text: str) -> list[int]:
    return [int(number) for number in re.findall(r"(-?\d{1,20})(?:\.0++)?", text)]


def _take_places(around: Surroundings, facts: Facts) -> None:
    for found in around.take(BOTH_PLACES):
        numbers = _numbers(found[0])
        facts.starts.append((numbers[0], numbers[1]))
        facts.goals.append((numbers[2], numbers[3]))
    for found in around.take(PLACE) + around.take(PLACE_FIRST):
        is_column_first = re.match(r"(?i)\W*+c", found["cells"])
        numbers = _numbers(found["cells"])[:: -1 if is_column_first else 1]
        ends = facts.starts if found["start"] else facts.goals
        ends += zip(numbers[::2], numbers[1::2], strict=True)
    halves = around.take(COORDINATE)
    for ends, is_start in (facts.starts, True), (facts.goals, False):
        own = [found for found in halves if bool(found["start"]) == is_start]
        own.sort(key=lambda found: found["axis"].lower())
        if [found["axis"].lower() for found in own] == ["col", "row"]:
            ends.append((_numbers(own[1]["at"])[0], _numbers(own[0]["at"])[0]))
        else:
            for found in own:
                around.doubt(found[0])


def _take_numbers(around: Surroundings, facts: Facts, size: Cell) -> None:
    """Lines of bare numbers are the size, the two ends, or the size and then the ends."""
    sides = {*size, *(side // 2 for side in size), *(2 * side + 1 for side in size)}

    def is_size(found: Found) -> bool:
        return {*_numbers(found[0])} <= sides

    lines = around.take(BARE_NUMBERS)
    around.take(SIZE, is_size)
    numbers = [number for found in lines for number in _numbers(found[0])]
    stated, ends = (numbers[:-4], numbers[-4:]) if len(numbers) >= 4 else (numbers, [])
    # Where the width comes first, so may the columns of the ends.
    if stated in ([], [size[0]], [*size]) or (len(stated) == 2 and not ends and {*stated} <= sides):
        if ends:
            facts.starts.append((ends[0], ends[1]))
            facts.goals.append((ends[2], ends[3]))
    else:
        for found in lines:
            around.doubt(found[0])
