"""What surrounds a puzzle as people paste it: settings, titles, quotes and punctuation.

Whatever is taken out leaves spaces behind, so that a message can still say where a fault is.
"""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from backtrack.alphametic.readers.stacked import TIMES
from backtrack.alphametic.syntax.letters import capital, characters
from backtrack.core.errors import PuzzleError
from backtrack.core.wording import shortened

_QUOTES = "\"'`“”„‘’‚«»‹›「」＂"
_STOPS = ".。．"
_SETTING = (
    r"(?i)(?:^|[;,] ?| (?=in base)| ?(?=\())\(?(?:(?:in )?base:? (?P<base>\d{1,4})"
    r"|(?P<zeros>leading zeros)(?: allowed)?"
    r"|pin (?P<unknown>[^\s=;]{1,32}) ?= ?(?P<digit>\d{1,4}))\)?(?= ?(?:[;,.]|$))"
)
_WORDS_AND_RESULT = (
    r"(?i)\W{0,9}(?:input\W{1,9})?words\W{1,9}?[\[({]([^\])}]*)[\])}]"
    r"\W{0,40}result\W{0,2}[=:]([^=:]*)"
)
_LIST_MARK = r"^\s*(?:(?:Q?\d{1,3}|[a-z])[.)]|[•>*]|\((?:\d{1,3}|[a-z])\)(?= +\w\w))\s(?=.*=)"
_TITLE = (
    r"(?:[=*_-]{2,}+)[^=*<>+]*[^\W_]\W?\s?[=*_-]{2,}"  # === Puzzle ===
    r"|sep=.?|\d{4}-\d\d-\d\d"
)
_NUMBERING = r"\s*+(Q?\d{1,3}[.)]|[a-z]\)|\((?:\d{1,3}|[a-z])\))(?= *+\n| ++\w\w)"
_UNDERLINE = r"[-=─━═]{3,}"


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


def from_word_list(text: str, left_out: list[str]) -> str | None:
    """
    >>> from_word_list('words = ["TO", "GO"], result = "OUT"', [])
    'TO + GO = OUT'
    """
    lines = [line.strip() for line in text.split("\n") if line.strip()]
    keyed = [
        at for at, line in enumerate(lines) if re.search(r"(?i)(words|result)\W{0,2}[=:]", line)
    ]
    first, last = (keyed[0], keyed[-1] + 1) if keyed else (0, 0)
    match = re.fullmatch(_WORDS_AND_RESULT, " ".join(" ".join(lines[first:last]).split()))
    others = [line for line in lines[:first] + lines[last:] if re.search(r"\w", line)]
    if not match or not all(_is_prose(line) or re.match(r"\w+: ", line) for line in others):
        return None
    left_out += others
    addends = [word.strip(_QUOTES + " ") for word in match[1].strip(" ,").split(",")]
    return f"{' + '.join(addends)} = {match[2].strip(_QUOTES + _STOPS + ' ;,}')}"


def bare(line: str) -> str:
    """
    >>> bare("1) “A + B = C”.")
    '    A + B = C'
    """
    line = re.sub(_LIST_MARK, _spaces, line)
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


def without_numbering(text: str) -> str:
    r"""Take off a first "1." or "Q3)", which would pass for the top row of a stack.

    >>> without_numbering("1.\n TO")
    '  \n TO'
    """
    found = re.match(_NUMBERING, text)
    return text[: found.start(1)].ljust(found.end(1)) + text[found.end() :] if found else text


def without_titles(lines: list[str], left_out: list[str]) -> list[str]:
    """Empty the lines above and below the puzzle that are titles or notes."""
    filled = [index for index, line in enumerate(lines) if line.strip()]
    kept = [index for index in filled if not _is_prose(lines[index])]
    if not kept:
        return lines
    if kept[0] > 0 and _is_row_with_remark(lines[kept[0] - 1], lines[kept[0]]):
        return lines
    if _is_underlined([lines[index].strip() for index in kept]):
        del kept[:2]
    elif len(kept) > 1 and _is_heading(lines, kept):
        del kept[0]
    if len(kept) > 1 and _is_signature(lines, kept):
        del kept[-1]
    inside = range(kept[0], kept[-1] + 1)
    notes = {i for i in filled if i not in inside or lines[i].lstrip().startswith(("#", "//"))}
    left_out += [lines[index].strip() for index in sorted(notes)]
    return ["" if index in notes else line for index, line in enumerate(lines)]


def account_of(left_out: list[str]) -> str:
    more = f" and {len(left_out) - 1:,} more" if len(left_out) > 1 else ""
    return f"Left out “{shortened(left_out[0], 40)}”{more}."


def _is_prose(line: str) -> bool:
    line = line.strip()
    if line.startswith(("#", "//")) or re.fullmatch(_TITLE, line):
        return True
    if re.search(r"[=<>≠≤≥＝+＋*×]", line):
        return line.endswith(":") and bool(re.match(r"\w{2,}+ \w{2,}+ ", line))
    words = [word.strip(",:!#().") for word in line.split()]
    return line.endswith(":") or any(
        a[-1:].isalnum()
        and b[:1].isalnum()
        and len(a + b) > 2
        and a not in TIMES
        and b not in TIMES
        for a, b in pairwise(words)
    )


def _is_heading(lines: list[str], kept: list[int]) -> bool:
    """Whether a lone first word is set apart from the rest, by its case or by an empty line."""
    first, *rest = (lines[index].strip() for index in kept)
    if not first.isalpha() or not rest[0][0].isalnum():
        return False
    if _differs_in_case(first, rest):
        return True
    lines_up = len(lines[kept[0]]) == len(lines[kept[1]]) == len(lines[kept[-1]])
    if lines_up and len(first) <= len(rest[-1]):
        return False  # the top row of a stack
    return kept[1] > kept[0] + 1 and (len(kept) == 2 or kept[2] == kept[1] + 1)


def _is_row_with_remark(line: str, below: str) -> bool:
    """Whether it starts with a word in capitals that lines up with the one below."""
    found = re.match(r" *+\w++(?= +[(#])", line)
    return bool(found and found[0].isupper() and found.end() == len(below))


def _is_underlined(lines: list[str]) -> bool:
    """Whether a lone first word has a rule of its own, and a whole puzzle below that."""
    return (
        len(lines) > 2
        and lines[0].isalpha()
        and bool(re.fullmatch(_UNDERLINE, lines[1]))
        and any(re.search(f"=|{_UNDERLINE}", line) for line in lines[2:])
    )


def _is_signature(lines: list[str], kept: list[int]) -> bool:
    """Whether a lone last word, such as a name, is set apart by its case and an empty line."""
    *rest, last = (lines[index].strip() for index in kept)
    is_apart = kept[-1] > kept[-2] + 1 and rest[-1][-1].isalnum()
    return is_apart and last.rstrip("!").isalpha() and _differs_in_case(last, rest)


def _differs_in_case(word: str, lines: list[str]) -> bool:
    others = "".join(lines).replace("x", "")
    return word.istitle() and len(word) > 1 and (others.isupper() or others.islower())


def _spaces(match: re.Match[str]) -> str:
    return " " * len(match[0])
