"""A word as text, and in a link."""

from backtrack.core import limits, links
from backtrack.core.errors import LinkError, PuzzleError
from backtrack.core.options import Option
from backtrack.core.reading import Reading, lines_of, without_solution
from backtrack.core.wording import counted
from backtrack.permutations.model import MOST_CODE_POINTS, Word
from backtrack.permutations.play import jumbled
from backtrack.permutations.ranking import rank, unrank

KEY_DIGITS = 3000  # enough for a place among 1000! arrangements

READ_OPTIONS = (Option("ignore_spaces", "leave spaces out, instead of arranging them too"),)


def read(text: str, *, ignore_spaces: bool = False) -> Word:
    r"""
    >>> read("stop\r\n")
    Word(text='stop')
    """
    return interpret(text, ignore_spaces=ignore_spaces).puzzle


def interpret(text: str, *, ignore_spaces: bool = False) -> Reading[Word]:
    text = without_solution(text)
    limits.check(len(text), 2 * MOST_CODE_POINTS, "characters, which make 1,000 letters")
    line = _only_line(text) if "\n" in text or "\r" in text else text.removeprefix("\ufeff")
    word = Word("".join(line.split()) if ignore_spaces else line)
    if spaces := sum(map(str.isspace, word.letters)):
        note = f"Read as {counted(len(word.letters), 'letter')}, with {counted(spaces, 'space')}."
        return Reading(word, note, {"Leave spaces out": {"ignore_spaces": True}})
    return Reading(word)


def write(word: Word) -> str:
    return word.text


def encode(word: Word, hide_answer: bool = False) -> links.Fields:
    """To hide the word, carry its letters jumbled, and its rank among their arrangements."""
    if not hide_answer:
        return {"text": word.text}
    # One to a line, because letters can merge when they come to stand side by side.
    letters = "\n".join(jumbled(word.letters))
    return {"jumble": links.pack(letters.encode()), "key": str(rank(word.letters))}


def decode(fields: links.Fields) -> Word:
    if "text" in fields:
        return Word(fields["text"])
    packed = links.unpack(links.text_field(fields, "jumble"), 5 * MOST_CODE_POINTS)
    try:
        letters = packed.decode().split("\n")
    except UnicodeDecodeError:
        raise LinkError(links.DAMAGED) from None
    limits.check(len(letters), limits.PERMUTATION_LETTERS, "letters")
    key = links.number(links.text_field(fields, "key"), KEY_DIGITS)
    return Word("".join(unrank(letters, key)))


def _only_line(text: str) -> str:
    """In a file, blanks around the word are layout. Typed, they are letters."""
    lines = [(n, line.strip()) for n, line in enumerate(lines_of(text), 1) if line.strip()]
    if len(lines) > 1:
        raise PuzzleError(
            f"Lines {lines[0][0]} and {lines[1][0]} both have text. "
            "Put the letters to arrange on one line, with nothing else."
        )
    return lines[0][1] if lines else ""
