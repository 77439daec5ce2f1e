from backtrack.page.drawing.picture import Picture
from backtrack.page.modes.maker import Maker
from backtrack.page.puzzles.permutations.make import paper
from backtrack.permutations import Answer, Word


class JumbleMaker(Maker[Word, Answer]):
    in_view = ("words",)

    @staticmethod
    def on_paper(puzzle: Word, answer: Answer | None) -> Picture:
        return paper.on_paper(puzzle, answer)

    @staticmethod
    def is_wide(puzzle: Word) -> bool:
        return paper.is_wide(puzzle)


MAKER = JumbleMaker
