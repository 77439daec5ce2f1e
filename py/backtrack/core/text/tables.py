"""Finding a table in a text, and taking the labels off it."""

import re
from collections.abc import Iterable
from functools import partial
from itertools import islice
from string import ascii_lowercase

from backtrack.core.text.lines import Lines, Test, is_blank
from backtrack.core.text.literals import literal_in
from backtrack.core.text.surroundings import DATE, NUMBERING, Surroundings, split

ASSIGNMENT = r"(?<![^\s,(])[^\s=] ?= ?[\w(\[]|^\w ?= ?$"
NUMBERS = r"\d{1,9}(?:[ \t,;x×]++\d{1,9})?|\(\d{1,9}, ?\d{1,9}\)(?:.{1,4}\(\d{1,9}, ?\d{1,9}\))?"
RULE = r"([-=_*#~+─━═])(?: ?\1){2,}+"
FIRST_LABEL = r"^ *+(\w{1,4}+)[:.)]?(?: ?\|(?=[^|]*+$)|[\s,;]|(?=\|))"
LAST_LABEL = r"(?<=[\s|])(\w{1,4}+) *+$"
SAMPLE = 200  # rows, enough to tell what the others are like


def table_in(text: str, has_no_words: Test) -> tuple[Lines, Surroundings]:
    r"""
    >>> table_in("Maze 3\n-----\n2 3\nS.#\n#.G", lambda line: "Maze" not in line)[0].texts
    ['S.#', '#.G']
    """

    def is_row(line: str) -> object:
        return has_no_words(line) and not ("=" in line and re.search(ASSIGNMENT, line))

    if '"' * 3 in text or "'" * 3 in text:
        text = re.sub(r"""(?:"{3}|'{3})\\?\n?""", "\n", text)
    if literal := literal_in(text, is_row):
        return literal[0], Surroundings(literal[1])
    lines = Lines.of(text)
    rows = (line.strip(" \t,;") for line in lines.distinct if not is_blank(line) and is_row(line))
    sample = list(islice(rows, SAMPLE))
    sample = [row for row in sample if not _may_stray(row)] or sample[::-1]
    texts = lines.texts
    first, last = split(lines, is_row, partial(_is_stray, texts, sample))
    slips = [
        texts[beside]
        for beside, edge in ((first - 1, first), (last, last - 1))
        if first < last and 0 <= beside < len(texts) and not is_row(texts[beside])
        if _is_row_with_slip(texts[beside], texts[edge])
    ]
    while first > 0 and texts[first - 1] and is_blank(texts[first - 1]):
        first -= 1  # it may be a row of empty cells
    while 0 < last < len(texts) and texts[last] and is_blank(texts[last]):
        last += 1
    around = Surroundings(texts[:first], texts[last:])
    for slip in slips:
        around.doubt(slip)
    return lines[first:last], around


def _may_stray(text: str) -> bool:
    return bool(re.fullmatch(f"{RULE}|{NUMBERS}|{DATE}|{NUMBERING}", text))


def _is_stray(texts: list[str], sample: list[str], edge: int, inner: int) -> bool:
    """Whether it is a rule, a date, a size or a place, and does not pass for a row here."""
    text, row = texts[edge].strip(" \t,;"), sample[len(sample) // 2]
    if not _may_stray(text):
        return bool(re.fullmatch(r"\d++(?: ++\d++){3}", text)) and not re.search(r"\d", row)
    foreign = {symbol for symbol in set(text) if not any(symbol in each for each in sample)}
    if re.fullmatch(RULE, text):
        is_out_of_line = abs(len(text) - len(row)) > 2
        if text[0] in "-_" and re.fullmatch(r"[^\d|]*+\|\D*+", texts[inner]):  # a thin wall?
            return len(text) > len(texts[inner]) + 2
        if abs(edge - inner) > 1 and len(text) != len(row):
            return True
        if text[0] in "*#~+":  # these are tiles as often as rules
            is_whole = row[0] == row[2:][-1:] or {*map(len, sample[1:])} == {len(row)}
            return text[0] in foreign and is_out_of_line and is_whole
        return text[0] in foreign or is_out_of_line
    words = _words(text)
    if len(words) == 2 and min(words) > "1":
        return True
    if len(text) == len(row) and not foreign:
        return False
    return (
        len(words) != len(_words(row))
        or (len(words) == 1 and len(text) != len(row))
        or bool(foreign - {*"01"})
    )


def _is_row_with_slip(text: str, row: str) -> bool:
    """A row with a typing slip or a remark must not pass for a title."""
    words, usual = _words(text), _words(row)
    if len(words) >= len(usual) > 1 and 2 * sum(map({*usual}.__contains__, words)) >= len(words):
        return True
    alike = {*row, *".01"}.__contains__
    has_remark = text[len(row) :][:1].isspace() and all(map(alike, text[: len(row)]))
    is_as_long = len(text) == len(row) or len(words) == 1
    return len(row) > 2 and (
        has_remark or (is_as_long and 5 * sum(map(alike, text)) >= 3 * len(text) > 0)
    )


def _words(text: str) -> list[str]:
    return re.findall(r"[^\s,;|]+", text)


def without_labels(rows: Lines, symbols: str) -> Lines:
    """Without the numbers or letters along its sides. Labels run past the table's own `symbols`."""
    inked = rows.positions(lambda text: not is_blank(text))
    if len(inked) < 2:
        return rows
    edges = (_words(rows.texts[at][:2000])[:SAMPLE] for at in (inked[0], inked[-1]))
    above, below = (_are_labels(words, symbols) for words in edges)
    if above or below:
        rows, symbols = rows[above * (inked[0] + 1) : inked[-1] if below else None], "01"
    for label in FIRST_LABEL, LAST_LABEL:
        found = (re.search(label, text[:2000]) for text in rows.texts if not is_blank(text))
        if _are_labels((each[1] if each else "" for each in islice(found, SAMPLE)), symbols):
            rows = rows.map(partial(re.sub, label, ""))
    return rows


def _are_labels(words: Iterable[str], symbols: str) -> bool:
    """Whether they run a, b, c or 1, 2, 3 or 0, 1, 2, in either direction."""
    labels = [word.lower() for word in words]
    numbers = [str(number) for number in range(len(labels) + 1)]
    runs = list(ascii_lowercase[: len(labels)]), numbers[:-1], numbers[1:]
    is_run = len(labels) > 1 and (labels in runs or labels[::-1] in runs)
    return is_run and not {*labels} <= {*symbols}
