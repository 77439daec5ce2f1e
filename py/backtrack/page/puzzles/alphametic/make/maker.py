"""Sums from the visitor's words or numbers."""

from functools import partial

from backtrack import alphametic
from backtrack.alphametic import Alphametic, Answer
from backtrack.core.wording import counted
from backtrack.page.browser import dom
from backtrack.page.controls import Actions
from backtrack.page.drawing.picture import Picture
from backtrack.page.markup import button, tag
from backtrack.page.modes.maker import Bench, Maker, others_if_listed
from backtrack.page.modes.making import fresh_seed
from backtrack.page.puzzles.alphametic.make import paper

MOST_MADE = 200


def how_many_made(listed: int, has_more: bool | None) -> str:
    """`has_more` is None where the search did not reach its end."""
    sums = counted(listed, "sum")
    if has_more is None:
        return f"{sums} with one solution so far. Not all were tried, so there may be more."
    if has_more:
        return f"The first {sums} with one solution. There are more."
    if not listed:
        return "No sum with exactly one solution was found."
    return f"{sums} with one solution. These words make no more."


class SumMaker(Maker[Alphametic, Answer]):
    in_view = ("form", "theme", "look")
    on_paper = staticmethod(paper.on_paper)
    other_answers = staticmethod(others_if_listed)

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self._made: list[Alphametic] = []
        self._graded = 0

    def actions(self) -> Actions:
        return {
            "make.list-sums": self._list_sums,
            "make.pick-sum": self._pick,
            "make.disguise": self._disguise,
        }

    @staticmethod
    def millimetres_to_a_unit(puzzle: Alphametic, picture: Picture) -> float:
        return 0.24 if puzzle.skeleton else 0.16  # a skeleton is drawn with smaller tiles

    def _list_sums(self, _: str) -> None:
        """Of every level, as they are found. They are graded afterwards, one by one."""

        def found(puzzle: Alphametic) -> None:
            if len(self._made) == MOST_MADE:
                return  # one more is sought only to tell whether the list is whole
            label = [alphametic.write(puzzle), tag("small")]
            choice = button(label, "make.pick-sum", len(self._made))
            self._made.append(puzzle)
            dom.find("made").insertAdjacentHTML("beforeend", tag("li", choice))
            # True also if other work takes the search's place, of which we are not told.
            dom.write("made-count", how_many_made(len(self._made), None))

        def finish(made: list[Alphametic] | None = None) -> None:
            has_more = None if made is None else len(made) > MOST_MADE
            dom.write("made-count", how_many_made(len(self._made), has_more))
            if not self.bench.item:
                self.bench.offer(self._made[0]) if self._made else self.bench.another()
            self._grade()

        options = self.bench.tab.wishes.options(form="", look="")
        self.bench.rest()  # or a pause in typing would make a puzzle, and cancel this work
        self._made, self._graded = [], 0
        dom.fill("made")
        dom.write("made-count", "")
        call = partial(alphametic.KIND.making, seed=fresh_seed(), limit=MOST_MADE + 1, **options)
        self.bench.work.run("Trying sums", call, finish, found=found, stopped=finish, seconds=None)

    def _pick(self, number: str) -> None:
        self.bench.offer(self._made[int(number)])
        self._grade()

    def _disguise(self, _: str) -> None:
        sum_, keyword = dom.find("numeric-sum").value, dom.find("keyword").value
        self.bench.make({"sum": sum_, "keyword": keyword})

    def _grade(self) -> None:
        made, number = self._made, self._graded

        def show(grade: str | None) -> None:
            if (made, number) == (self._made, self._graded):
                dom.find("made").children[number].querySelector("small").textContent = grade
                self._graded += 1
                dom.on_next_frame(self._grade)

        if number < len(made):
            self.bench.work.run_quietly(partial(alphametic.grading, made[number]), show)


MAKER = SumMaker
