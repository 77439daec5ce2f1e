"""Small random puzzles of every kind."""

from hypothesis import strategies as st

from backtrack.permutations import Word
from tests.unit.alphametic.strategies import puzzles as alphametic_cases
from tests.unit.maze.strategies import mazes
from tests.unit.queens.strategies import boards

PUZZLES = {
    "maze": mazes(),
    "queens": boards(sizes=(1, 2, 3, 4, 5, 6)),
    "alphametic": alphametic_cases.map(lambda case: case.puzzle),
    "permutations": st.text("ab cé<", min_size=1, max_size=5).map(Word),
}
