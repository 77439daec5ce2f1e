from backtrack.page.drawing.picture import Picture
from backtrack.page.modes.maker import Maker
from backtrack.page.puzzles.permutations.picture import figure
from backtrack.permutations import Answer, Word


class JumbleMaker(Maker[Word, Answer]):
    title = "Jumble"
    in_view = ("words",)

    @staticmethod
    def on_paper(puzzle: Word, answer: Answer | None) -> Picture:
        return figure(puzzle, answer)


MAKER = JumbleMaker
