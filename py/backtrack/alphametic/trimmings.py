"""What surrounds a puzzle as people paste it: settings, titles, quotes and punctuation.

Whatever is taken out leaves spaces behind, so that a message can still say where a fault is.
"""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from backtrack.alphametic.letters import capital, characters
from backtrack.alphametic.stacked import TIMES
from backtrack.alphametic.tokens import shortened
from backtrack.core.errors import PuzzleError

_QUOTES = "\"'`“”„‘’‚«»‹›「」＂"
_STOPS = ".。．"
_SETTING = (
    r"(?i)(?:^|[;,] ?| (?=in base)| ?(?=\())\(?(?:(?:in )?base:? (?P<base>\d{1,4})"
    r"|(?P<zeros>leading zeros)(?: allowed)?"
    r"|pin (?P<unknown>[^\s=;]{1,32}) ?= ?(?P<digit>\d{1,4}))\)?(?= ?(?:[;,.]|$))"
)
_WORDS_AND_RESULT = (
    r"(?i)\W{0,9}(?:input\W{1,9})?words\W{1,9}?\[([^]]*)\]\W{0,40}result\W{0,2}[=:]([^=:]*)"
)


@dataclass
class Settings:
    base: int | None = None
    leading_zeros: bool = False
    pins: dict[str, int] = field(default_factory=dict)

    def take_from(self, line: str) -> str:
        """Note the settings that a line spells out, and return the rest of it."""
        return re.sub(_SETTING, self._take, line.rstrip()).rstrip()

    def pin(self, typed: str, digit: int) -> None:
        unknown = "".join(capital(char) for _, char in characters(typed))
        if self.pins.setdefault(unknown, digit) != digit:
            raise PuzzleError(f"{unknown} is pinned to both {self.pins[unknown]} and {digit}.")

    def _take(self, match: re.Match[str]) -> str:
        if match["base"]:
            if self.base not in (None, int(match["base"])):
                raise PuzzleError(f"The text gives both base {self.base} and {match['base']}.")
            self.base = int(match["base"])
        elif match["zeros"]:
            self.leading_zeros = True
        else:
            self.pin(match["unknown"], int(match["digit"]))
        return _spaces(match)


def from_word_list(text: str) -> str | None:
    """
    >>> from_word_list('words = ["TO", "GO"], result = "OUT"')
    'TO + GO = OUT'
    """
    match = re.fullmatch(_WORDS_AND_RESULT, " ".join(text.split()))
    if not match:
        return None
    addends = [word.strip(_QUOTES + " ") for word in match[1].strip(" ,").split(",")]
    return f"{' + '.join(addends)} = {match[2].strip(_QUOTES + _STOPS + ' ;,}')}"


def bare(line: str) -> str:
    """
    >>> bare("1) “A + B = C”.")
    '    A + B = C'
    """
    line = re.sub(r"^\s*(?:\d{1,3}[.)]|[a-z]\)|[•>*])\s(?=.*=)", _spaces, line)  # of a list
    line = re.sub(rf"[{_QUOTES}](\w+)[{_QUOTES}]", r" \1 ", line)
    line = re.sub(r"(?<=\w)['’](?=\w)", "\u200b", line)
    line = line.rstrip(_STOPS + " \t,;")
    inner = line.lstrip()
    for mark in ("**", "$$", "$"):
        if inner.startswith(mark) and inner.endswith(mark) and "=" in inner:
            inner = inner[len(mark) : -len(mark)]
            line = line[: -len(mark)]
    if inner[:1] in _QUOTES or sum(map(inner.count, _QUOTES)) == inner.count('"') == 1:
        inner = inner.lstrip(_QUOTES)
        return inner.rjust(len(line)).rstrip(_QUOTES + _STOPS + " ")
    return inner.rjust(len(line))


def without_label(line: str, left_out: list[str]) -> str:
    """Take "Solve:" off a line. With a space before it or none after, a colon divides."""
    match = re.match(r"[^-+*/^=<>:×]*[^\s:]:\s(?=.*=)", line)
    if not match:
        return line
    is_capitalised = match[0].strip()[:2].istitle() and match[0] != match[0].upper()
    if not is_capitalised and not re.search(r"[-+*/^×÷−–·]| x ", line[match.end() :]):
        return line
    left_out.append(match[0].strip())
    return _spaces(match) + line[match.end() :]


def without_titles(lines: list[str], left_out: list[str]) -> list[str]:
    """Empty the lines above and below the puzzle that are titles or notes."""
    filled = [index for index, line in enumerate(lines) if line.strip()]
    kept = [index for index in filled if not _is_prose(lines[index])]
    if not kept:
        return lines
    if len(kept) > 1 and _is_heading(lines, kept):
        del kept[0]
    inside = range(kept[0], kept[-1] + 1)
    notes = {i for i in filled if i not in inside or lines[i].lstrip().startswith(("#", "//"))}
    left_out += [lines[index].strip() for index in sorted(notes)]
    return ["" if index in notes else line for index, line in enumerate(lines)]


def account_of(left_out: list[str]) -> str:
    more = f" and {len(left_out) - 1:,} more" if len(left_out) > 1 else ""
    return f"Left out “{shortened(left_out[0], 40)}”{more}."


def _is_prose(line: str) -> bool:
    line = line.strip()
    if line.startswith(("#", "//")):
        return True
    if re.search(r"[=<>≠≤≥＝+＋*×]", line):
        return False
    words = [word.strip(",:!") for word in line.split()]
    return line.endswith(":") or any(
        a.isalnum() and b[:1].isalnum() and len(a + b) > 2 and a not in TIMES and b not in TIMES
        for a, b in pairwise(words)
    )


def _is_heading(lines: list[str], kept: list[int]) -> bool:
    """Whether a lone first word is set apart from the rest, by its case or by an empty line."""
    first, *rest = (lines[index].strip() for index in kept)
    if not first.isalpha() or not rest[0][0].isalnum():
        return False
    if first.istitle() and len(first) > 1 and "".join(rest).replace("x", "").isupper():
        return True
    return kept[1] > kept[0] + 1 and (len(kept) == 2 or kept[2] == kept[1] + 1)


def _spaces(match: re.Match[str]) -> str:
    return " " * len(match[0])
