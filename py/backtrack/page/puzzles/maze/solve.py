"""Solve: the route on the board and as directions, or each of all the routes in turn."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from backtrack.core.jobs import Job, run
from backtrack.maze import KIND, Answer, Maze, Route
from backtrack.maze.moves import pricing
from backtrack.maze.writer import amount, length_of
from backtrack.page.browser import dom, files
from backtrack.page.controls import Actions
from backtrack.page.modes.solutions import Solutions
from backtrack.page.puzzles.maze.directions import directions
from backtrack.page.puzzles.maze.picture import figure
from backtrack.page.state.tab import Tab
from backtrack.page.widgets.activity import activity
from backtrack.page.widgets.stage import stage

NO_ROUTE = " The mouse can reach the shaded part, and × marks what is in the way."


class Solve(Solutions[Maze, Answer, Route]):
    noun = "Route"

    def __init__(self, tab: Tab[Maze]) -> None:
        super().__init__(tab, lambda answer: (answer.solutions, answer.count))

    def actions(self) -> Actions:
        return {
            **super().actions(),
            "method": lambda method: self._choose(method=method),
            "all-routes": lambda on: self._choose(count="1" if on else "", at=""),
            "more-directions": self._show_more,
            "copy-route": self._copy_route,
        }

    def solve(self) -> None:
        search, count = self.tab.extras.get("method", ""), "count" in self.tab.extras
        algorithm = search if search in KIND.searches else None
        dom.set_value("maze-method", algorithm or "")
        dom.find("maze-all-routes").checked = count
        dom.show("maze-method-choice", not count)
        if count:
            call = partial(KIND.solving, self.puzzle, count=True)
            activity.run("Counting routes", call, self.learn, early=self.learn)
        else:
            call = partial(KIND.solving, self.puzzle, algorithm=algorithm)
            activity.run("Looking for a route", call, self.learn)

    def listing(self, limit: int) -> Callable[[], Job[Answer]]:
        from backtrack.maze.routes.survey import surveying  # start-up can do without it

        assert self.answer
        return partial(surveying, self.puzzle, self.answer, limit, count=False)

    def clear(self) -> None:
        super().clear()
        dom.fill("directions")
        dom.enable("copy-route", False)

    def draw(self) -> None:
        answer = self.answer_on_show()
        if answer:
            dom.show("route", answer.route)
        if answer and answer.route:
            dom.enable("copy-route", True)
            dom.fill("directions", directions(answer.route))
        stage.show(figure(self.puzzle, answer))

    def remark(self) -> str:
        answer = self.answer_on_show()
        if not answer or answer.route is None:
            return NO_ROUTE
        if "count" not in self.tab.extras:
            return ""
        this_one = f" This one takes {length_of(answer.route, answer.cost)}."
        if answer.is_cheapest:
            return this_one
        lengths = len(answer.route), len(self.pages.solutions[0])
        best = "shortest takes" if (answer.cost, answer.best_cost) == lengths else "cheapest costs"
        return f"{this_one} The {best} {amount(answer.best_cost)}."

    def answer_on_show(self) -> Answer | None:
        answer, route = super().answer_on_show(), self.pages.current
        if not answer or route is None:
            return answer
        return replace(answer, route=route, cost=run(pricing(self.puzzle, route)))

    def _choose(self, **extras: str) -> None:
        self.tab.view(**extras)
        self.tab.resume()

    def _show_more(self, most: str) -> None:
        if (answer := self.answer_on_show()) and answer.route:
            dom.fill("directions", directions(answer.route, int(most)))
            dom.find("directions").focus(dom.options(preventScroll=True))

    def _copy_route(self, _: str) -> None:
        answer = self.answer_on_show()
        files.copy_or_save(" ".join(answer.moves if answer else ()), "directions.txt", "Directions")
