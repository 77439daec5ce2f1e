"""Tables inside code: Python, Java, C, JSON, NumPy and MATLAB."""

import re
from array import array
from collections.abc import Iterator
from itertools import accumulate, islice

from backtrack.core.errors import PuzzleError
from backtrack.core.text.lines import Lines, Test
from backtrack.core.text.surroundings import ANSWER

LIST = r"[\[({][^\[\](){}]*+[\])}]"  # with no other inside it
STRING = r"""(?:"[^"\n]*+"|'[^'\n]*+')"""
_ROWS = r"(?=\{0}){1}(?:[\s,;]*+(?:new \w++\[\] ?|\d++: ?)?(?=\{0}){1})*+"
_RUNS = "|".join(_ROWS.format(bracket, LIST) for bracket in "[({")
LISTS = rf"(?=[\[({{])(?:(?<![\w\]])(?<!\w )|(?={{))(?:{_RUNS})"  # not an index or an aside
STRINGS = rf"{STRING}(?:(?:[\s,;+()\[\]]|list|\.toCharArray)*+{STRING}(?! ?:))*+"
COMMENT = r"(?<!:)//.*|/\*[^*\n]*+\*/|(?<=[\]\[},]) ++# .*"
PAIR = r"\s*+-?[\d.]++\s*+,\s*+-?[\d.]++\s*+"
PUNCTUATION = str.maketrans("", "", " \t\n,;:=…[](){}\"'")


def literal_in(text: str, is_row: Test) -> tuple[Lines, list[str]] | None:
    """The rows of the largest list of rows, and the other lines, unless those hold a larger table.

    >>> rows, rest = literal_in("m = [[0,1,1], [1,1,0]]; k = 2", str.strip)
    >>> rows.texts, rest
    (['0,1,1', '1,1,0'], ['m = […]; k = 2'])
    """
    if not any(mark in text for mark in "[({\"'"):
        return None
    comments = re.findall(COMMENT, text) if "/" in text or "# " in text else []
    code = re.sub(COMMENT, "", text) if comments else text
    tables = (table for table in _tables(code, is_row) if not _is_saved_answer(table[1]))
    best = max(tables, key=lambda table: _weight(table[0]), default=None)
    if not best:
        return None
    rows, found = best
    rest = f"{code[: found.start()]}…{code[found.end() :]}"
    drawn = Lines.of(re.sub(LIST, "", rest)).filter(is_row)
    if _weight(rows) <= (_size(drawn) > 0, _size(drawn)):
        return None
    if re.match(r"\s*+[\]}]\s*+,\s*+[\[{]\s*+[\[{]", code[found.end() :]):
        raise PuzzleError(
            "This is a list of several tables. Give one at a time, with one symbol for each cell. "
            "A list of walls for each cell cannot be read."
        )
    return rows, rest.split("\n") + comments


def _tables(code: str, is_row: Test) -> Iterator[tuple[Lines, re.Match[str]]]:
    for run, item in (STRINGS, STRING), (LISTS, LIST):
        if item == STRING and '"' not in code and "'" not in code:
            continue
        line, counted_to = 1, 0
        for found in re.finditer(run, code):
            line, counted_to = line + code.count("\n", counted_to, found.start()), found.start()
            rows = _rows(found[0], item, line)
            if _is_table(rows, item == STRING) and any(
                map(is_row, filter(str.strip, rows.distinct))
            ):
                yield rows, found


def _is_saved_answer(found: re.Match[str]) -> bool:
    """Whether it is named as an answer, and there is more text for it to be the answer to."""
    before, after = found.string[max(0, found.start() - 80) : found.start()], found.end()
    name = re.search(rf"(?i){ANSWER}\W{{0,2}}[:=]\W{{0,30}}$", before)
    if not name:
        return False
    is_alone = re.fullmatch(r"[\w\[\] {\"]*+", before[: name.start()]) and found.start() < 80
    return not (is_alone and re.fullmatch(r"[\s\]});]*+", found.string[after:]))


def _rows(run: str, item: str, line: int) -> Lines:
    pieces = re.split(f"({item})", run)
    if len(pieces) == 3:  # one string of several lines, or MATLAB's [1 0; 0 1]
        texts = re.split(r"\\n" if item == STRING else r";[ \t]*+\n?|\n", run[1:-1])
        numbers = [line + count * ("\n" in run) for count in range(len(texts))]
        return Lines(texts, numbers).filter(str.strip)
    starts = accumulate((piece.count("\n") for piece in pieces), initial=line)
    rows = Lines(pieces[1::2], array("i", islice(starts, 1, len(pieces), 2)))
    return rows.map(lambda row: row[1:-1].replace("\n", " ").removesuffix("\\n"))


def _is_table(rows: Lines, are_strings: bool) -> bool:
    """Quoted cells, such as "1" and "1.0", are not rows. Nor is a lone place or "(2)"."""
    if are_strings:
        is_cell = (re.fullmatch(r".?|\d[.,]\d++(?:[eE].*)?", row) for row in rows.distinct)
        return len(rows) > 1 and not any(is_cell)
    return len(rows) > 1 or (_size(rows) > 2 and not re.fullmatch(PAIR, rows.texts[0]))


def _weight(rows: Lines) -> tuple[bool, int]:
    """Pairs are more likely to be places, and a list of strings counts as its strings."""
    are_wrapped = all(re.fullmatch(rf"\s*+{STRING},?\s*+", row) for row in rows.distinct)
    are_pairs = all(re.fullmatch(PAIR, row) for row in rows.distinct)
    return not (are_pairs or are_wrapped), _size(rows)


def _size(rows: Lines) -> int:
    return len("".join(rows.texts).translate(PUNCTUATION))
