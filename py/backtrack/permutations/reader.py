"""A word from text."""

from backtrack.core import limits
from backtrack.core.errors import PuzzleError
from backtrack.core.options import Option
from backtrack.core.reading import Reading, lines_of, puzzle_only, without_solution
from backtrack.core.wording import counted
from backtrack.permutations.model import MOST_CODE_POINTS, Word

READ_OPTIONS = (Option("ignore_spaces", "leave spaces out, instead of arranging them too"),)


def interpret(text: str, *, ignore_spaces: bool = False) -> Reading[Word]:
    r"""
    >>> read("stop\r\n")
    Word(text='stop')
    """
    text = without_solution(text)
    limits.check(len(text), 2 * MOST_CODE_POINTS, "characters, which make 1,000 letters")
    line = _only_line(text) if "\n" in text or "\r" in text else text.removeprefix("\ufeff")
    word = Word("".join(line.split()) if ignore_spaces else line)
    if spaces := sum(map(str.isspace, word.letters)):
        note = f"Read as {counted(len(word.letters), 'letter')}, with {counted(spaces, 'space')}."
        return Reading(word, note, {"Leave spaces out": {"ignore_spaces": True}})
    return Reading(word)


read = puzzle_only(interpret)


def _only_line(text: str) -> str:
    """In a file, blanks around the word are layout. Typed, they are letters."""
    lines = [(n, line.strip()) for n, line in enumerate(lines_of(text), 1) if line.strip()]
    if len(lines) > 1:
        raise PuzzleError(
            f"Lines {lines[0][0]} and {lines[1][0]} both have text. "
            "Put the letters to arrange on one line, with nothing else."
        )
    return lines[0][1] if lines else ""
