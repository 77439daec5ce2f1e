"""The text around a puzzle. Each part of it is used, is plainly decoration, or is asked about."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence

from backtrack.core import limits
from backtrack.core.errors import AmbiguousError
from backtrack.core.options import Option
from backtrack.core.text.lines import Lines, Test, is_blank
from backtrack.core.wording import listed, shortened

Found = re.Match[str]
IsStray = Callable[[int, int], object]  # of an outermost line, given the next one in

LEAVE_OUT = Option("leave_out", "leave out any text that may be a condition but cannot be read")
MOST_CHARACTERS = 2_000_000
MOST_STRAYS = 12
MOST_QUOTED = 3

DATE = r"\d{1,4}(?:-\d\d?-|/\d\d?/|\.\d\d?\.)\d{1,4}(?:[ T]\d\d?:[\d:]{2,5})?"
NUMBERING = r"(?:(?:Q|Ex\.?|No\.?|\#|//)[ ]?\d{1,4}[.:)]?|\(?\d{1,3}[.)]|\(?[a-z]\))"
ANSWER = r"(?:output|answer|expected|result|solution|path|route|visited|steps|length|distance)s?"
WORKED_ANSWER = r"(?s)\bOutput:.{0,200}?\bExplanation:(?:(?!Example \d).)*+"
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}+\.?"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
HEADING = r"(?:maze|board|puzzle|problem|exercise|example|question|week|day|level|chapter|lab)"
DECORATION = rf"""(?imx)
    \b{DATE} | \b{_DAY}[ ]{_MONTH}\b | \b{_MONTH}[ ]{_DAY}\b | \b\d\d?:\d\d\b
  | (?<![=\d])(?<!=[ ])\b(?:1[89]|20)\d\d\b                           # a year
  | ^[ \t]*+{NUMBERING}(?!\S) | \b{HEADING}[ ]\#?\d++(?![ ]?[x×]) | ^\d++(?:st|nd|rd|th)\b
  | \bsep=. | https?://\S++ | \bdtype=[\w.]++
  | \b(?:{ANSWER}|seed|id|version|name|title|author|date|level|page|class|grade|score|time)
        ["']?[ ]?[:=]\s*+ (?: [\[(][-\d\s,.\[\]()]*+ | "[^"\n]*+" | \d[-+*=\d.,/ ]*+ )
  | \b\d[\d,]{{0,20}}+[ ](?:moves?|steps?|solutions?|points?|marks?|minutes?)\b
  | \b(?!(?:is|are|be|to|than|equals?|not|no(?!\.)|at|or|and|in|use|most|least|except|without)\b)
        [^\W\d]{{2,}}+\.?[ ]?(?:\#|[A-Z](?=\d))?\d{{1,6}}+(?:\.\d{{1,3}}+)?[a-z]?(?:[ ]of[ ]\d++)?
        (?=[ ]*+(?:$|[-–—:(),.*=#"!](?![ ]?\d)|by\b|\d{{4}}))          # Maze 3, Exercise B2
"""
# A rule may be about anything, but it can hardly be put without one of these small words.
RULING = r"""(?ix) \b(?:must|(?-i:may)|can|cannot|should|allowed|only|never|no(?!\.)|not|none|nobody
    |than|except|without|unless|\w++n['’]t)\b"""
CHAT = r"(?i)\b(?:(?-i:I)|my|me|anyone|someone|thanks|how)\b|^\W*+(?:what|which|is|can|could)\b"
# Those words tell only of English. Other prose cannot be vouched for, unless it is a short title.
PROSE = r"[^\W\d_]{2} [^\W\d_A-Z]|[\u0e00-\u0eff\u3040-\u9fff]{3}"
ENGLISH = rf"""(?ix) \b(?:the|and|of|to|for|by|with|from|at|it|this|that|each|is|are|be|have|your?
    |my|here|what|how|find|solve|help|thanks|good|very|easy|hard|classic|simple|small|big|fun|first
    |second|last|{HEADING}|{ANSWER}|[a-z]{{3,20}}(?:ed|ly|ing|day)
    |(?:sample|input|sum|queen|row|column|line|cell|wall|grid|letter|word|number|homework)s?)\b"""
CODE = r"[={};]|\w\(|^\s*+(?:import|package|class|return|end)\b"
MOST_IN_A_TITLE = 3  # words
FIRST_NUMBER = r"""(?ix) \b(?:(?P<one>1|one)|0|zero)[- ](?:based|indexed)
  | \b(?:(?:is|are)[ ])?(?:numbered|counted|counting|indexed)[ ]from[ ]
    (?:(?P<from>1|one)|0|zero)\b"""
_SYMBOL = r"""(?:(?P<quote>["'`])(?P<quoted>.)(?P=quote)|(?P<bare>[^\s,;()=:]))"""
_MEANS = r"(?:is|are|means?|for|stands?[ ]for|(?:represent|denote|mark|indicate|show)s?)"
_SYMBOL_FIRST = rf"""(?ix) (?<![^\s,;:(]) (?:(?<!\w[ ])|(?!\d[ ]?[-:])) {_SYMBOL} (?:'?s\b)?
    (?:[ \t]{{0,9}}(?:[-=]>|[-–—=:→])[ \t]{{0,9}}|[ ]{_MEANS}[ ]) (?:(?:an?|the)[ ])?"""
_SYMBOL_LAST = rf"""s?["']?
    (?:[ ]?[=:][ ]?|[ ](?:is|are)[ ](?:\w{{1,12}}[ ](?:as|by|with)[ ])?)
    {_SYMBOL} (?:'?s)? (?![^\s,;.)}}]|[,. ]{{1,2}}\d(?![ ]?[=:a-z]))"""


class Surroundings:
    """A reader takes what it understands, and then settles what is left.

    >>> around = Surroundings(["Puzzle 3", "base 7, but no 5s"])
    >>> [found[1] for found in around.take(r"base (\\d)")]
    ['7']
    >>> around.settle(r"\\bodd\\b", leave_out=False)
    Traceback (most recent call last):
    backtrack.core.errors.AmbiguousError: “base 7, but no 5s” may be part of the puzzle, but it cannot be read.
    """  # noqa: E501

    def __init__(self, above: Sequence[str], below: Sequence[str] = ()) -> None:
        self._typed = self._rest = "\n".join(filter(str.strip, [*above, *below]))
        self._title = next(filter(str.strip, above), "")
        self._doubted: list[str] = []
        limits.check(len(self._typed), MOST_CHARACTERS, "characters of text around a puzzle")
        self.take(WORKED_ANSWER)

    def doubt(self, text: str) -> None:
        self._doubted.append(text.strip())

    def take(self, pattern: str, fits: Callable[[Found], object] = bool) -> list[Found]:
        """The matches that fit, which are thereby accounted for."""
        taken = []

        def blanked(found: Found) -> str:
            if not fits(found):
                return found[0]
            taken.append(found)
            return "\n".join(" " * len(part) for part in found[0].split("\n"))

        if self._rest:  # compiling the patterns takes longer than reading a small puzzle
            self._rest = re.sub(pattern, blanked, self._rest)
        return taken

    def legend(self, words: Mapping[str, str], symbols: Collection[str]) -> dict[str, str]:
        """The role of each symbol that the likes of "1 = wall" or "walls are #" explain."""
        roles: dict[str, str] = {}

        def agrees(found: Found) -> bool:
            symbol = found["quoted"] or found["bare"]
            role = next(role for role in words if found[role])
            return symbol in symbols and roles.setdefault(symbol, role) == role

        if self._rest:
            role = "|".join(f"(?P<{role}>{names})" for role, names in words.items())
            self.take(rf"{_SYMBOL_FIRST} (?:{role})s?\b", agrees)
            self.take(rf"(?ix) \b(?:{role}){_SYMBOL_LAST}", agrees)
        return roles

    def counted_from(self) -> int | None:
        """The number of the first row and column, if the text gives it."""
        said = self.take(FIRST_NUMBER)
        return int(bool(said[0]["one"] or said[0]["from"])) if said else None

    def settle(self, matters: str, leave_out: bool) -> str:
        """Ask about leftovers that may state a condition, or say what was left out."""
        if not (self._typed or self._doubted):
            return ""
        rests = self._rest.split("\n")
        self.take(DECORATION)
        lines = list(zip(self._typed.split("\n"), rests, self._rest.split("\n"), strict=True))
        doubted = self._doubted + [
            typed.strip()
            for typed, rest, undecorated in lines
            if re.search(r"\d", undecorated)
            or re.search(matters, rest)
            or _has_rule(rest)
            or (re.search(PROSE, undecorated) and not self._is_understood(typed))
        ]
        if doubted and not leave_out:
            message = f"{_quoted(doubted)} may be part of the puzzle, but it cannot be read."
            raise AmbiguousError(message, {"Leave it out": {"leave_out": True}})
        unused = [text for typed, rest, _ in lines for text in _unused(typed, rest)]
        left_out = doubted or [line for line in unused if re.search(r"\w\w", line)]
        return f"Left out {_quoted(left_out)}." if left_out else ""

    def _is_understood(self, line: str) -> bool:
        is_short = len(re.findall(r"[^\W\d]{2,12}", line)) <= MOST_IN_A_TITLE
        return (is_short and line == self._title) or bool(re.search(f"{ENGLISH}|{CODE}", line))


def split(lines: Lines, belongs: Test, is_stray: IsStray) -> tuple[int, int]:
    """Where a puzzle starts and stops: from the first line that belongs to the last, less strays.

    A stray, such as a date or a rule, looks like the puzzle only until it is seen beside it.
    """
    kept = lines.positions(lambda text: not is_blank(text) and belongs(text))
    for _ in range(MOST_STRAYS):
        if len(kept) > 1 and is_stray(kept[0], kept[1]):
            kept = kept[1:]
        elif len(kept) > 1 and is_stray(kept[-1], kept[-2]):
            kept = kept[:-1]
        else:
            break
    return (kept[0], kept[-1] + 1) if kept else (0, 0)


def _has_rule(line: str) -> bool:
    """A question, or what the writer says of themselves, is not a rule."""
    sentences = re.split(r"(?<=[.;!?]) ", line)
    return any(re.search(RULING, each) and not re.search(CHAT, each) for each in sentences)


def _quoted(lines: list[str]) -> str:
    lines = list(dict.fromkeys(lines))
    quotes = [f"“{shortened(line, 80)}”" for line in lines[:MOST_QUOTED]]
    if len(lines) > MOST_QUOTED:
        quotes.append(f"{len(lines) - MOST_QUOTED:,} more")
    return listed(quotes)


def _unused(typed: str, rest: str) -> list[str]:
    """A line of which nothing was taken, or else such sentences in it."""
    if typed == rest:
        return [typed.strip()]
    sentences = re.finditer(r"\S.*?(?:[.?!](?= )|$)", typed)
    return [each[0].strip() for each in sentences if rest.startswith(each[0], each.start())]
