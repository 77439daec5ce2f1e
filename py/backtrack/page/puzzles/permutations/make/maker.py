"""Jumbles of everyday words, or of the visitor's own."""

from backtrack.page.drawing.picture import Picture
from backtrack.page.modes.maker import Maker
from backtrack.page.puzzles.permutations.boxes import SIDE
from backtrack.page.puzzles.permutations.make import paper
from backtrack.permutations import Answer, Word

BOX_MILLIMETRES = 11


class JumbleMaker(Maker[Word, Answer]):
    in_view = ("words",)
    on_paper = staticmethod(paper.on_paper)

    @staticmethod
    def millimetres_to_a_unit(puzzle: Word, picture: Picture) -> float:
        return BOX_MILLIMETRES / SIDE

    @staticmethod
    def other_answers(puzzle: Word, answer: Answer) -> str:
        return paper.other_words(puzzle)


MAKER = JumbleMaker
