"""The searches that can be watched."""

from collections.abc import Callable
from typing import NamedTuple

from backtrack.core import limits
from backtrack.core.steps import Place, Reject, Solution, Steps, TakeBack, Try
from backtrack.permutations.items import joined
from backtrack.permutations.model import Letters, Word


class Swap(NamedTuple):
    position: int
    other: int
    letters: Letters  # as they stand after it


class Reversal(NamedTuple):
    position: int  # from here to the end
    letters: Letters


class Spares(NamedTuple):
    """The reversal of the letters that are not taken."""

    position: int
    letters: Letters


class Pivot(NamedTuple):
    position: int
    letters: Letters


def swap_into(letters: list[str], position: int, take: int) -> Steps:
    if position == take:
        yield Solution(joined(letters[:take]))
        return
    for other in range(position, len(letters)):
        if letters[other] in letters[position:other]:
            yield Reject(would_be(letters, position, other))
            continue
        swap = exchange(letters, position, other)
        yield Place(swap)
        yield from swap_into(letters, position + 1, take)
        exchange(letters, position, other)
        yield TakeBack(swap)


def next_in_order(letters: list[str], take: int) -> Steps:
    letters.sort()
    while True:
        yield Solution(joined(letters[:take]))
        if take < len(letters) - 1:
            letters[take:] = reversed(letters[take:])
            yield Try(Spares(take, (*letters,)))
        for pivot in reversed(range(min(take, len(letters) - 1))):
            if letters[pivot] < letters[pivot + 1]:
                break
            yield Reject(Pivot(pivot, (*letters,)))
        else:
            return
        other = len(letters) - 1
        while letters[other] <= letters[pivot]:
            other -= 1
        yield Try(exchange(letters, pivot, other))
        letters[pivot + 1 :] = letters[:pivot:-1]
        yield Try(Reversal(pivot + 1, (*letters,)))


def exchange(letters: list[str], position: int, other: int) -> Swap:
    letters[position], letters[other] = letters[other], letters[position]
    return Swap(position, other, tuple(letters))


def would_be(letters: list[str], position: int, other: int) -> Swap:
    return exchange(letters.copy(), position, other)


def _to_watch(word: Word) -> list[str]:
    limits.check(len(word.letters), limits.WATCH_DEPTH, f"{word.noun}s to watch")
    return list(word.letters)


SEARCHES: dict[str, Callable[[Word], Steps]] = {
    "backtracking": lambda word: swap_into(_to_watch(word), 0, word.places),
    "next": lambda word: next_in_order(_to_watch(word), word.places),
}
