"""Random words."""

from hypothesis import strategies as st

from backtrack.permutations import Word

small_puzzles = st.text("ab cé<", min_size=1, max_size=5).map(Word)


def illegal_moves(word):
    return [(0, len(word.letters)), (-1, 0), ("shuffle",)]
