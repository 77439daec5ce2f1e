"""Someone else's arrangement, with the letter that does not belong."""

from typing import TYPE_CHECKING

from backtrack.core import limits
from backtrack.page.drawing import tiles
from backtrack.page.drawing.picture import Picture
from backtrack.page.puzzles.permutations.picture import row
from backtrack.permutations import Word
from backtrack.permutations.graphemes import graphemes

if TYPE_CHECKING:
    from backtrack.core.exercises.rules import Marks


def picture(word: Word, marks: "Marks") -> Picture:
    letters = graphemes(marks.solution or word.text)[: limits.PERMUTATION_LETTERS]
    usual = tiles.SOLVED if marks.missed else tiles.PLAIN
    return row(letters, dict.fromkeys(marks.at, tiles.REJECTED), usual, narrow=True)
