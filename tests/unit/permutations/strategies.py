"""Random words and lists."""

from hypothesis import strategies as st

from backtrack.permutations import Items, Word

_words = st.text("abA cé<,[", min_size=1, max_size=5).map(Word)
_lists = st.lists(st.sampled_from([2, 10, "a", "A", "b, <c>"]), min_size=1, max_size=4).map(Items)
whole_puzzles = _words | _lists
small_puzzles = whole_puzzles | whole_puzzles.flatmap(
    lambda word: st.integers(1, len(word.letters)).map(word.taking)
)


def illegal_moves(word):
    return [(0, len(word.letters)), (-1, 0), ("shuffle",)]
