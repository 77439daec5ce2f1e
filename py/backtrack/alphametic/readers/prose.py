"""Parting the arithmetic from the words around it, on its own lines and on others.

Whatever is taken out leaves spaces behind, so that a message can still say where a fault is.
"""

import re
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise

from backtrack.alphametic.model import Alphametic
from backtrack.alphametic.readers.signs import CONDITION, RELATION, as_symbols
from backtrack.alphametic.readers.stacked import TIMES
from backtrack.alphametic.syntax import grammar
from backtrack.alphametic.syntax.digit_sets import DIGIT_SET, digits_in
from backtrack.alphametic.syntax.letters import PICTURE, capital, characters
from backtrack.core.errors import PuzzleError
from backtrack.core.text.lines import Lines
from backtrack.core.text.surroundings import DATE, NUMBERING, Found, Surroundings, split

_QUOTES = "\"'`“”„‘’‚«»‹›「」＂"
_STOPS = ".。．"
_SIGN = r"[-+*/^%√|=<>×÷·−–≠≤≥＋＝²]| [xXх] "
# Words that go on from a setting may take it back, as in "Leading zeros: forbidden".
_UNQUALIFIED = (
    r"(?! ?[:,] ?(?!yes\b|allowed|leading|shared|letters|as written)[a-z ,']{1,200}+(?:\.|$))"
)
_SETTING = (
    r"(?i)(?:^|[;,] ?|(?<=\.) | (?=in base)| ?(?=\())\(?(?:(?:in )?base[ :-] ?(?P<base>\d{1,4})"
    rf"|(?P<zeros>leading zeros)(?: (?:are )?allowed|{_UNQUALIFIED})|(?P<literal>as written)"
    rf"|digits (?P<digit_set>{DIGIT_SET})"
    rf"|(?P<shared>shared digits{_UNQUALIFIED}|letters (?:may|can) share (?:a digit|digits))"
    r"|pin (?P<unknown>[^\s=;]{1,32}) ?= ?(?P<digit>\d{1,4}))\)?(?: ?:|(?= ?(?:[;,.]|$)))"
)
_WORD_LIST = r"""(?ix) (?:\bwords\W{1,9}?|^\s*+)[\[({] (?P<words>[\w\s,"'“”‘’]*+) [\])}]
    [\s,;]*+ (?:["']?result["']?[ ]?[=:][ ]?|(?=["'“])) ["'“‘]?(?P<result>\w++)["'”’]?"""
_OPERAND = r"\(\w++\) ++(?:[+*/^%=<>≠≤≥×÷·＋＝]|!=|[-−–] |mod |x [A-Z\d(])|\([a-z]\) [-−–:]"
_LIST_MARK = rf"^\s*+(?:(?!{_OPERAND}){NUMBERING}|[a-z]\.|[•>*])\s(?=.*=)"
_FIRST_NUMBER = (
    rf"\A\s*+(?!{_OPERAND})"
    r"(?:(?:Q\.?)?\d{1,3}[.)]|[a-z]\)|\((?:\d{1,3}|[a-z])\))(?= *+\n| ++\w\w)"
)
_QUESTION = r"(?m)^( *+(?:What|Which|How|Can|Could) [a-z][^=?\n]*+=[^?\n]*\w) ?\?$"
_CLOSING_REQUEST = r"(?<=\w)[.,;] [Ff]ind [A-Z](?:(?:, and |, | and )[A-Z])*+\.?\Z"
_LATEX = {r"\times": "×", r"\cdot": "·", r"\div": "÷"}
_IN_CODE = r"""^((?:[\w.\[\] ]++[=(] *+)++)(["'])([^"']*=[^"']*+)\2[); ]*+$"""
_TITLE = rf"[=*_-]{{2,}}+[^=*<>+]*[^\W_]\W?\s?[=*_-]{{2,}}|sep=.?|{DATE}|(?:#|//).*"
_UNDERLINE = r"[-=─━═]{3,}"
_LINKS = "where|when|if|then|given|with|and"
_CLAUSE_END = rf"([,;.?!] (?=[^\W\d_]{{2,}}+(?: \w|!))|, |(?<=[\w)]) (?:{_LINKS}) (?=[\w√]))"
# A ? may be a blank and a ! a factorial, so they end a sentence only where the case changes.
_SENTENCE = rf"""(?x) (?P<words>[^+*/^=<>≠≤≥×÷.?!]*+)
    (?:(?<!\w[ ])\. | (?<=[a-z]{{2}})[?!](?![ ]++X[ ][\w(])(?=[ ]++(?:[A-Z]|{PICTURE}))) [ ]++"""
_ASIDE = r"(?:(?<=[\w?!]) |^)\((?=[^()]*?(?:=|[a-z]{2}|\w \w))([^()]*+)\)$"
_INTRODUCES = rf"""(?ix) \b(?:{_LINKS}|solve|what[ ]is|that|let|this|following
    |puzzle|sum|equation|alphametic|cryptarithm)$"""
_GIVEN = r"""(?mx) (?:^|[(,:;]|\b(?:where|and|that|given|if)\b) [ ]*+
    (\w)[ ](?:is|equals|stands[ ]for)[ ](\d{1,2}) (?=[ ]*+(?:[.,;)](?![ ]?\d)|and\b|$))"""
_USUAL_RULES = r"""(?ix) \b0[ ]?(?:-|–|to|through|and|\.\.)[ ]?9\b
  | \bno[ ]leading[ ]zero(?:e?s)?(?:[ ]are)?(?:[ ]allowed)?
  | \bleading[ ]zero(?:e?s)?[ ](?:are|is)[ ]not(?:[ ]allowed)?
  | \b(?:no|not|cannot)\b[a-z ]{0,30}(?:start|begin)s?[ ]with[ ](?:a[ ])?(?:zero|0)
  | \b(?:same|different)[ ]letters?\b[a-z ]{0,30}(?:same|different)[ ]digits?
  | \bno[ ]two[ ]letters\b[a-z ]{0,30}same[ ]\w++ | \bonly[ ]one[ ]solution
  | \b(?:is|are|must[ ]\w++(?:[ ]for)?)[ ](?:all[ ]|a[ ])?
    (?:different|distinct|unique|single|digit|correct|true)\b"""
_REQUEST = r"""(?mx) \b(?i:find|calculate|what[ ](?:digit[ ])?is)[ ]
    (?:the[ ](?:value|sum)[ ]of[ ])?
    [A-Z]++(?:[ ]?[-+*,][ ]?[A-Z]++)*+ [ ?]*+$"""
_RANGE = r"""(?imx) (?:^|[(,;.]) [ ]*+ (?:(?:use|using|with|only|the)[ ])*+ digits[ ](?:from[ ])?
    (\d)[ ]?(?:-|–|to|through|\.\.)[ ]?(\d) (?:[ ](?:only|once|each))*+ (?=[ ]*+(?:[.,:;)]|$))"""
_MATTERS = r"""(?x) (?i:\b(?:odd|even|primes?|squares?|cubes?|zero(?:e?s)?|nonzero|base|binary|octal
      |hex(?:adecimal)?|divisible|multiple|consecutive|(?:larg|small|great)e(?:r|st)|less|m(?:ax|in)im\w++
      |same[ ]digit|share|repeat\w*+|remainder|carry|carries)\b)
  | (?i:\b(?:answer|sum|total|result|letter|vowel|digit|number|word)s?[ ](?:is|are)[ ])
  | (?<![\w'’.])(?![AI][ ][a-z])(?:{letters})(?![\w'’]|\.[ ]?[A-Z])
  | \b(?i:{words}|{letters})[ ]?(?:[=<>≠≤≥]|\b(?:is|are|must|has|equals|cannot|can|stands)\b)"""


@dataclass
class Settings:
    base: int | None = None
    leading_zeros: bool = False
    as_written: bool = False
    pins: dict[str, int] = field(default_factory=dict)
    digit_set: tuple[int, ...] = ()
    shared_digits: bool = False

    def take_from(self, line: str) -> str:
        """Note the settings that a line spells out, and return the rest of it."""
        return re.sub(_SETTING, self._take, line.rstrip()).rstrip()

    def pin(self, typed: str, digit: int) -> None:
        unknown = "".join(capital(char) for _, char in characters(typed))
        if self.pins.setdefault(unknown, digit) != digit:
            raise PuzzleError(f"{unknown} is pinned to both {self.pins[unknown]} and {digit}.")

    def settle(self, around: Surroundings, puzzle: Alphametic, leave_out: bool) -> str:
        """Take the digits that notes give, such as "A is 2", and account for the rest."""
        for found in around.take(_GIVEN, lambda found: capital(found[1]) in puzzle.letters):
            self.pin(found[1], int(found[2]))
        # A range does not say whether it holds for blanks and written digits too.
        if all(symbol in puzzle.letters for word in puzzle.words for symbol in word):
            for found in around.take(
                _RANGE, lambda found: max(int(found[1]), int(found[2])) < puzzle.base
            ):
                self._use("-".join(found.groups()))
        around.take(_REQUEST)
        if puzzle.base == 10 and not self.leading_zeros and not self.shared_digits:
            around.take(_USUAL_RULES)
        words = "|".join(re.escape(grammar.spelled(word)) for word in puzzle.words[:100])
        letters = "|".join(puzzle.letters[:100]) or "(?!)"
        return around.settle(_MATTERS.format(words=words, letters=letters), leave_out)

    def _use(self, digit_set: str) -> None:
        if self.digit_set not in ((), digits_in(digit_set)):
            raise PuzzleError("The text gives two different sets of digits.")
        self.digit_set = digits_in(digit_set)

    def _take(self, match: Found) -> str:
        if match["base"]:
            if self.base not in (None, int(match["base"])):
                raise PuzzleError(f"The text gives both base {self.base} and {match['base']}.")
            self.base = int(match["base"])
        elif match["unknown"]:
            self.pin(match["unknown"], int(match["digit"]))
        elif match["digit_set"]:
            self._use(match["digit_set"])
        self.shared_digits |= bool(match["shared"])
        self.leading_zeros |= bool(match["zeros"])
        self.as_written |= bool(match["literal"])
        return _spaces(match)


def parted(text: str) -> tuple[str, Surroundings]:
    """
    >>> parted("Solve ME + ME = BEE, where M = 5")[0]
    '      ME + ME = BEE;       M = 5'
    """
    if (listed := re.search(_WORD_LIST, text)) and (words := re.findall(r"\w+", listed["words"])):
        others = f"{text[: listed.start()]}\n{text[listed.end() :]}".split("\n")
        return f"{' + '.join(words)} = {listed['result']}", Surroundings(others)
    for command, sign in _LATEX.items():
        text = text.replace(command, sign.ljust(len(command)))
    text = re.sub(_FIRST_NUMBER, _spaces, re.sub(_QUESTION, r"\1", text.expandtabs()))
    text = re.sub(_CLOSING_REQUEST, "", text)
    texts = [as_symbols(_bare(line)) for line in text.split("\n")]
    lines = Lines.of("\n".join(texts))
    first, last = split(lines, lambda line: not _is_prose(line), partial(_is_stray, texts))
    if first == last or (first and _is_row_with_remark(texts[first - 1], texts[first])):
        first, last = max(first - 1, 0), last or len(texts)  # so that the fault is named
    above, notes, doubted = list[str](), list[str](), list[str]()
    for at, line in enumerate(texts):
        if not first <= at < last or line.lstrip().startswith(("#", "//")):
            (above if at < first else notes).append(line)
            texts[at] = ""
        elif re.search(CONDITION, line):
            line = _after_sentences(line, above if at == first else notes)
            texts[at] = _bare(_equations_in(line, notes, doubted))
    around = Surroundings(above, notes)
    for words_before in doubted:
        around.doubt(words_before)
    return re.sub(r"(?<=\w)['’](?=\w)", "\u200b", "\n".join(texts)), around


def _after_sentences(line: str, notes: list[str]) -> str:
    """Sentences that end before the arithmetic begins count as a line of their own."""
    end = 0
    while found := re.match(_SENTENCE, line[end:]):
        words = found["words"].strip()  # none, where a setting has been taken out
        if words and not _is_prose(words) and not re.fullmatch(r"[A-Z][a-z]++|\d++", words):
            break
        end += found.end()
    if not (end and re.search(CONDITION, line[end:])):
        return line
    notes.append(_bare(line[:end]))
    return _bare(line[end:].rjust(len(line)))


def _equations_in(line: str, notes: list[str], doubted: list[str]) -> str:
    """A line's equations, with a semicolon after each. Its other clauses become notes."""
    label = re.match(r"[^+*/^=<>:×]*[^\s:]:\s(?=.*=)", line)
    # With a space before it or none after, a colon divides. So it does in "AB: C = D".
    has_operator = label and re.search(r"[-+*/^×÷−–·]| x ", line[label.end() :])
    if label and (
        (label[0].split()[0][:2].istitle() and not label[0].isupper())
        or (has_operator and "-" not in label[0])
    ):
        notes.append(label[0])
        line = _bare(_spaces(label) + line[label.end() :])
    aside = re.search(_ASIDE, line)
    if aside and (re.search(CONDITION, aside[1]) or not re.search(_SIGN, aside[1])):
        before, said = line[: aside.start()], aside[1].replace(",", " ")
        line = f"{before}, {said}" if before else f" {said}"
    pieces = re.split(_CLAUSE_END, line)
    for at, piece in enumerate(pieces):
        if at % 2:
            # A ! before a new sentence only exclaims, unless there are factorials about.
            exclaims = pieces[at + 1][:2].istitle() and "!" not in pieces[at - 1]
            may_count = piece[0] == "?" or (piece[0] == "!" and not exclaims)
            mark = piece[0] if may_count and pieces[at - 1].strip() else ""
            pieces[at] = f"{mark};".ljust(len(piece))
        elif re.search(CONDITION, piece):
            pieces[at] = _without_words(piece, notes, doubted)
        elif re.search(r"[a-z]{2}|\w \w", piece) and (
            _is_prose(piece) or not re.search(_SIGN, piece)
        ):
            notes.append(piece)
            pieces[at] = " " * len(piece)
    return "".join(pieces)


def _without_words(clause: str, notes: list[str], doubted: list[str]) -> str:
    """Words that run up to an equation, or on from it, show by their case."""
    title = re.match(r"([^-+*/^=<>:(√%|]*?)( \d++)? [-–—:] ", clause)
    if title and re.search("[a-z]{2}", title[1]) and _is_in_capitals(clause[title.end() :]):
        (notes if re.search(_INTRODUCES, title[1]) else doubted).append(title[0].rstrip("-–—: "))
        clause = _bare(_spaces(title) + clause[title.end() :])
    head = re.split(_SIGN, clause, maxsplit=1)[0]
    lead = re.match(r"(.{0,200}[^\W\d_]{2}) ++(?=[\w(\"“])", head)
    if lead:
        introduces, operand = re.search(_INTRODUCES, lead[1]), head[lead.end() :]
        if introduces or (operand.isupper() and not lead[1].isupper()):
            (notes if introduces else doubted).append(lead[1])
            clause = _bare(_spaces(lead) + clause[lead.end() :])
    tail = re.search(r"(?<=[A-Z\d]) (?:[-–—] )?(?=[A-Za-z][a-z]++\b)[^=+*]*+$", clause)
    if tail and clause[: tail.start()].isupper() and not tail[0].startswith(" rem"):
        is_remark = re.match(r"\W*+(?:by|from|for|in|using|so|such|each|please)\b", tail[0].lower())
        (notes if is_remark else doubted).append(tail[0])
        return clause[: tail.start()].ljust(len(clause))
    return clause


def _is_in_capitals(equation: str) -> bool:
    return re.split(RELATION, equation)[0].replace("x", "").isupper()


def _bare(line: str) -> str:
    """
    >>> _bare("1) “A + B = C”.")
    '    A + B = C'
    """
    line = re.sub(_LIST_MARK, _spaces, line)
    line = re.sub(_IN_CODE, lambda found: " " * found.start(3) + found[3], line)
    line = re.sub(rf"(?<!\w)[{_QUOTES}](\w+)[{_QUOTES}]", r" \1 ", line)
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


def _is_prose(line: str) -> bool:
    """Whether it has two words with no sign between them, and no equation."""
    line = line.strip()
    if re.fullmatch(_TITLE, line) or re.search(r"[a-z] [a-z]{2,}+ = [a-z]++ [a-z]{2}", line):
        return True
    if re.search(CONDITION, line):
        return line.endswith(":") and bool(re.match(r"\w{2,}+ \w{2,}+ ", line))
    words = [word.strip(",:!#().*") for word in line.split()]
    return line.endswith(":") or any(
        a[-1:].isalnum() and b[:1].isalnum() and len(a + b) > 2 and not {a, b} & {*TIMES}
        for a, b in pairwise(words)
    )


def _is_stray(texts: list[str], edge: int, inner: int) -> bool:
    """Whether a lone word is set apart from the puzzle: by its case, a rule or an empty line."""
    word, step = texts[edge].strip(" !"), 1 if inner > edge else -1
    rest = [text for text in texts[inner::step] if text.strip() and not _is_prose(text)]
    is_whole = any(re.search(f"=|{_UNDERLINE}", text) for text in rest[1:])
    if re.fullmatch(_UNDERLINE, word):
        return step > 0 and bool(rest) and (is_whole or "=" in rest[0])
    if not word.isalpha() or not rest:
        return False
    if step > 0 and is_whole and re.fullmatch(_UNDERLINE, rest[0].strip()):
        return True
    if not rest[0].strip()[min(step, 0)].isalnum():
        return False  # a sign joins them
    others, is_apart = "".join(rest).replace("x", ""), abs(inner - edge) > 1
    is_caseless = word.upper() == word.lower()
    if (word.istitle() or is_caseless) and len(word) > 1 and (others.isupper() or others.islower()):
        return step > 0 or is_apart or "=" in rest[0]
    is_flush = len(texts[edge]) == len(rest[0]) == len(rest[-1])
    is_top_row = is_flush and len(word) <= len(rest[-1].strip())
    if step < 0 or not is_apart or is_top_row:
        return False
    return len(rest) == 1 or bool(texts[inner + 1].strip())


def _is_row_with_remark(line: str, below: str) -> bool:
    """Whether it starts with a word in capitals that lines up with the one below."""
    found = re.match(r" *+\w++(?= +[(#])", line)
    return bool(found and found[0].isupper() and found.end() == len(below))


def _spaces(match: Found) -> str:
    return re.sub(".", " ", match[0])
