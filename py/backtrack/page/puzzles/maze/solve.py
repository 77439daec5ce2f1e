"""Solve: the route on the board and as directions, and a check of the user's own."""

from functools import partial

from backtrack.core.errors import PuzzleError
from backtrack.maze import KIND, Answer, Check, Maze, checking
from backtrack.page.browser import dom, files
from backtrack.page.controls import Actions
from backtrack.page.jobs.slices import outcome_of
from backtrack.page.modes.mode import Mode
from backtrack.page.puzzles.maze.directions import directions
from backtrack.page.puzzles.maze.picture import checked, figure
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
            "fold-route": self._fold_route,
            "check-route": self._type_route,
        }

    @property
    def typed_route(self) -> str:
        return self.tab.version.notes.get("route", "")

    def refresh(self, change: Change) -> None:
        self.clear()
        search = self.tab.extras.get("method", "")
        algorithm = search if search in KIND.searches else None
        dom.set_value("maze-method", algorithm or "")
        dom.set_value("route-text", self.typed_route)
        stage.show(figure(self.puzzle, None))
        call = partial(KIND.solving, self.puzzle, algorithm=algorithm)
        activity.run("Looking for a route", call, self._show)

    def clear(self) -> None:
        self.answer = None
        dom.fill("directions")
        dom.enable("copy-route", False)
        dom.write("route-verdict", "")

    def answer_on_show(self) -> Answer | None:
        return self.answer

    def _choose_method(self, method: str) -> None:
        self.tab.view(method=method)
        self.tab.resume()

    def _copy_route(self, _: str) -> None:
        def report(copied: bool) -> None:
            dom.notify("Directions copied." if copied else "The directions are saved as a file.")
            if not copied:
                files.download("directions.txt", files.blob_of(text))

        text = " ".join(self.answer.moves if self.answer else ())
        files.copy(text, report)

    def _fold_route(self, _: str) -> None:
        self.tab.choices["checking"] = "" if self.tab.choices.get("checking") else "on"
        self._check_route()

    def _type_route(self, text: str) -> None:
        self.tab.note(route=text)
        self._check_route()

    def _check_route(self) -> None:
        if self.typed_route.strip() and self.tab.choices.get("checking"):
            call = partial(outcome_of, partial(checking, self.puzzle, self.typed_route))
            activity.run_quietly(call, partial(self._show_check, self.typed_route))
        else:
            dom.write("route-verdict", "")
            stage.show(figure(self.puzzle, self.answer))

    def _show(self, answer: Answer) -> None:
        self.answer = answer
        headline, detail = KIND.verdict(self.puzzle, answer)
        verdict.say(answer.status, headline, detail + NO_ROUTE * (answer.route is None))
        dom.enable("copy-route", answer.route)
        dom.fill("directions", directions(answer.route))
        self._check_route()

    def _show_check(self, text: str, check: Check | PuzzleError) -> None:
        if text == self.typed_route:
            valid = isinstance(check, Check) and check.valid
            dom.find("route-verdict").dataset.tone = "solved" if valid else "reject"
            dom.write("route-verdict", check.sentence if isinstance(check, Check) else str(check))
            if isinstance(check, Check):
                stage.show(checked(self.puzzle, check))
