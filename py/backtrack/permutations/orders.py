"""List arrangements from any position, in code point order or in the textbook's swap order."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice

from backtrack.core import limits
from backtrack.core.jobs import Job, Progress
from backtrack.permutations.items import gap_after, joined
from backtrack.permutations.model import Letters, Word
from backtrack.permutations.ranking import copies, count, unrank

TAIL = 6  # letters whose arrangements are kept as one block of text
CHARACTERS_PER_REPORT = 200_000
LINES_PER_PIECE = 500

Branch = tuple[list[str], int, int]  # letters, how many are fixed, arrangements that begin so


def lines_of(word: Word, first: int, repeats: bool, swap_order: bool) -> Iterator[str]:
    if word.take:
        from backtrack.permutations.taking.orders import lines

        return lines(word.letters, word.take, first, repeats, swap_order)
    return (by_swapping if swap_order else in_order)(word.letters, first, repeats)


def in_order(letters: Letters, first: int = 1, repeats: bool = False) -> Iterator[str]:
    """
    >>> list(in_order(tuple("aab"), first=2))
    ['aba', 'baa']
    """
    times = copies(letters) if repeats else 1
    skipped, shown = divmod(first - 1, times)
    arrangement = list(unrank(letters, skipped + 1))
    while True:
        text = joined(arrangement)
        yield from (text for _ in range(shown, times))
        shown = 0
        if not _advance(arrangement):
            return


def by_swapping(letters: Letters, first: int = 1, repeats: bool = False) -> Iterator[str]:
    """The order of `search.swap_into`, but skipping whole branches, and with no recursion.

    >>> list(by_swapping(tuple("abc"), first=4))
    ['bca', 'cba', 'cab']
    """
    to_skip = first - 1
    stack = [iter([(list(letters), 0, count(letters, repeats))])]
    while stack:
        for arrangement, fixed, size in stack[-1]:
            if size <= to_skip:
                to_skip -= size
            elif size == 1:
                yield joined(arrangement)
            else:
                stack.append(_branches(arrangement, fixed, size, repeats))
                break
        else:
            stack.pop()


def listing(word: Word, repeats: bool = False, swap_order: bool = False) -> Job[str]:
    r"""The whole list as text, an arrangement to a line.

    >>> from backtrack.core.jobs import run
    >>> run(listing(Word("aab")))
    'aab\naba\nbaa\n'
    """
    length = list_length(word, count(word.letters, repeats, word.take))
    limits.check(length, limits.LIST_CHARACTERS, "characters in a list")
    pieces, written, reported = [], 0, 0
    by_lines = swap_order or word.take
    lines = lines_of(word, 1, repeats, swap_order)
    for piece in _in_batches(lines) if by_lines else _ordered_pieces(word.letters, repeats):
        pieces.append(piece)
        written += len(piece)
        if by_lines or written > reported + CHARACTERS_PER_REPORT:
            reported = written
            yield Progress(written / length)
    return "".join(pieces)


def list_length(word: Word, lines: int) -> int:
    """At most, where the lines differ in length."""
    longest = sorted(word.letters, key=lambda letter: len(joined([letter])))[-word.places :]
    return lines * (len(joined(longest)) + 1)


def _advance(letters: list[str]) -> bool:
    """Rearrange the letters into the next arrangement in order, if there is one."""
    pivot = len(letters) - 2
    while pivot >= 0 and letters[pivot] >= letters[pivot + 1]:
        pivot -= 1
    if pivot < 0:
        return False
    other = len(letters) - 1
    while letters[other] <= letters[pivot]:
        other -= 1
    letters[pivot], letters[other] = letters[other], letters[pivot]
    letters[pivot + 1 :] = letters[:pivot:-1]
    return True


def _branches(letters: list[str], fixed: int, size: int, repeats: bool) -> Iterator[Branch]:
    untried = Counter(letters[fixed:])
    for other in range(fixed, len(letters)):
        if share := 1 if repeats else untried.pop(letters[other], 0):
            swapped = letters.copy()
            swapped[fixed], swapped[other] = swapped[other], swapped[fixed]
            yield swapped, fixed + 1, size * share // (len(letters) - fixed)


def _in_batches(lines: Iterator[str]) -> Iterator[str]:
    while batch := list(islice(lines, LINES_PER_PIECE)):
        yield "\n".join(batch) + "\n"


def _ordered_pieces(letters: Letters, repeats: bool) -> Iterator[str]:
    """All the lines that share a head come from one `str.replace` on the block of their tails."""
    times = copies(letters) if repeats else 1

    def prefixed(first: Sequence[str], lines: str) -> str:
        head = joined(first) + (gap_after(first[-1]) if first and lines[0] != "\n" else "")
        return head + lines[:-1].replace("\n", "\n" + head) + "\n"

    @cache
    def block(tail: Letters) -> str:
        firsts = sorted({tail.index(letter) for letter in tail})
        lines = [prefixed([tail[i]], block(tail[:i] + tail[i + 1 :])) for i in firsts]
        return "".join(lines) or "\n" * times

    arrangement = sorted(letters)
    while True:
        tail = arrangement[-TAIL:]
        yield prefixed(arrangement[:-TAIL], block(tuple(tail)))
        arrangement[-TAIL:] = reversed(tail)
        if not _advance(arrangement):
            return
