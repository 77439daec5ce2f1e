"""A page of the list of arrangements."""

from backtrack.page.markup import Content, tag
from backtrack.permutations import Answer, Items, Word
from backtrack.permutations.orders import list_length

PAGE = 24
MOST_TILES = 36


def page_length(word: Word, narrow: bool) -> int:
    """Fewer to a page where they are long, or would push the verdict off a phone."""
    return PAGE if line_length(word) <= (4 if narrow else MOST_TILES) else PAGE // 4


def line_length(word: Word) -> int:
    return list_length(word, 1) - 1 if isinstance(word, Items) else word.places


def items(answer: Answer, marked: int) -> Content:
    return [
        tag("li", tag("small", brief(at)), tag("mark" if at == marked else "span", text))
        for at, text in enumerate(answer.solutions, answer.first)
    ]


def pager(answer: Answer) -> tuple[str, bool, bool]:
    last = answer.first + len(answer.solutions) - 1
    return f"{brief(answer.first)} to {brief(last)}", answer.first > 1, last < answer.count


def brief(position: int) -> str:
    """
    >>> brief(1234), brief(10**12 + 1234)
    ('1,234', '…001,234')
    """
    return f"{position:,}" if position < 10**9 else f"…{position % 10**6:07,}"
