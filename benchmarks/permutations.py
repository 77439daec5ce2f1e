"""Listing beside `itertools`, and how ranking grows."""

import itertools
from collections.abc import Iterator

from benchmarks.measure import Row, agree, best_of, duration, in_pyodide, peak_memory

NINE = "abcdefghi"


def list_both_ways() -> tuple[float, float]:
    from backtrack.core.jobs import run
    from backtrack.permutations import Word, listing

    ours, our_text = best_of(5, lambda: run(listing(Word(NINE))))
    theirs, their_text = best_of(5, lambda: "\n".join(map("".join, itertools.permutations(NINE))))
    agree(our_text, their_text + "\n", "the list of 9!")
    return ours, theirs


def jump(letters: int) -> tuple[float, int]:
    from backtrack.permutations import Word, count, solve

    word = Word("abcdefghij" * (letters // 10))
    middle = count(word.letters) // 3
    seconds, _ = best_of(5, lambda: solve(word, from_=middle))
    return seconds, peak_memory(lambda: solve(word, from_=middle))


def rows() -> Iterator[Row]:
    ours, theirs = in_pyodide("benchmarks.permutations:list_both_ways")
    yield Row(
        "List 9! as text, Pyodide",
        "`itertools.permutations` with `join`",
        duration(ours),
        duration(theirs),
        f"{theirs / ours:.1f}× faster",
        "2× faster",
        theirs / ours >= 2,
    )
    (small, small_peak), (large, large_peak) = jump(100), jump(1000)
    yield Row(
        "Growth: count, rank and jump, 1,000 letters",
        "100 letters",
        f"{duration(large)}, {large_peak / 1000:.0f} kB",
        f"{duration(small)}, {small_peak / 1000:.0f} kB",
        f"{large / small:.0f}× the time, {large_peak / small_peak:.0f}× the memory",
    )
