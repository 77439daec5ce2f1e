"""A jumble on a sheet, and in its key."""

from backtrack.core.wording import listed, shortened
from backtrack.page.drawing import tiles
from backtrack.page.drawing.picture import Picture, Shape, still
from backtrack.page.drawing.tiles import GAP, tile
from backtrack.page.puzzles.permutations.boxes import PITCH, SIDE, lines_of
from backtrack.page.puzzles.permutations.picture import figure
from backtrack.permutations import Answer, Items, Word, clue
from backtrack.permutations.vocabulary.anagrams import anagrams_of

NARROWEST_KEY = 3.4 * SIDE  # or a short word would be drawn huge


def on_paper(word: Word, answer: Answer | None) -> Picture:
    """A key has a tile to a line, since it has too little room for one to a letter."""
    if not (answer and (lines := lines_of(word))):
        return figure(word, answer)
    texts = ["".join(letter or " " for letter in line) for line in lines]
    width = max(NARROWEST_KEY, *(tiles.width_for(text, SIDE) for text in texts))
    shapes: list[Shape] = []
    for row, text in enumerate(texts):
        shapes += tile(0, row * PITCH, SIDE, text, tiles.SOLVED, width=width)
    return still(width, len(texts) * PITCH - SIDE * GAP, shortened(" ".join(texts), 400), shapes)


def other_words(word: Word) -> str:
    """A clue leaves one answer. Without one, we know only everyday English words."""
    if isinstance(word, Items) or clue(word):
        return ""
    if others := anagrams_of(word.text):
        return f"The letters also spell {listed(others)}, but this is the word meant."
    if word.text.isalpha():
        return "The letters may spell another word, but this is the one meant."
    return ""
