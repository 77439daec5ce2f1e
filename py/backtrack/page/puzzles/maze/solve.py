"""Solve: the route on the board and as directions."""

from functools import partial

from backtrack.maze import KIND, Answer, Maze
from backtrack.page.browser import dom, files
from backtrack.page.controls import Actions
from backtrack.page.modes.mode import Mode
from backtrack.page.puzzles.maze.directions import directions
from backtrack.page.puzzles.maze.picture import figure
from backtrack.page.state.tab import Change
from backtrack.page.widgets.activity import activity
from backtrack.page.widgets.stage import stage
from backtrack.page.widgets.verdict import verdict

NO_ROUTE = " The mouse can reach the shaded part, and × marks what is in the way."


class Solve(Mode[Maze]):
    answer: Answer | None = None

    def actions(self) -> Actions:
        return {
            "method": self._choose_method,
            "copy-route": self._copy_route,
        }

    def refresh(self, change: Change) -> None:
        self.clear()
        search = self.tab.extras.get("method", "")
        algorithm = search if search in KIND.searches else None
        dom.set_value("maze-method", algorithm or "")
        stage.show(figure(self.puzzle, None))
        call = partial(KIND.solving, self.puzzle, algorithm=algorithm)
        activity.run("Looking for a route", call, self._show)

    def clear(self) -> None:
        self.answer = None
        dom.fill("directions")
        dom.enable("copy-route", False)

    def answer_on_show(self) -> Answer | None:
        return self.answer

    def _choose_method(self, method: str) -> None:
        self.tab.view(method=method)
        self.tab.resume()

    def _copy_route(self, _: str) -> None:
        text = " ".join(self.answer.moves if self.answer else ())
        files.copy_or_save(text, "directions.txt", "Directions")

    def _show(self, answer: Answer) -> None:
        self.answer = answer
        headline, detail = KIND.verdict(self.puzzle, answer)
        verdict.say(answer.status, headline, detail + NO_ROUTE * (answer.route is None))
        dom.enable("copy-route", answer.route)
        dom.fill("directions", directions(answer.route))
        stage.show(figure(self.puzzle, answer))
