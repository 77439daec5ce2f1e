"""Solve: the route on the board and as directions, and a check of the user's own."""

from functools import partial
from itertools import groupby, islice

from backtrack import maze as mazes
from backtrack.core.wording import counted
from backtrack.maze import MUD, Answer, Check, Maze, Route
from backtrack.maze.moves import NAMES
from backtrack.maze.writer import amount
from backtrack.page.browser import dom, files
from backtrack.page.drawing.picture import Path, Shape, Window, cross
from backtrack.page.jobs.slices import outcome_of
from backtrack.page.markup import tag
from backtrack.page.modes.mode import Mode
from backtrack.page.puzzles.maze.picture import figure, layered, middle, trace
from backtrack.page.state.tab import Change
from backtrack.page.widgets import verdict
from backtrack.page.widgets.activity import activity
from backtrack.page.widgets.stage import board

RUNS_SHOWN = 14


class Solve(Mode[Maze]):
    answer: Answer | None = None

    def refresh(self, change: Change) -> None:
        self.clear()
        search = self.tab.extras.get("method", "")
        algorithm = search if search in mazes.SEARCHES else None
        dom.find("maze-method").value = algorithm or ""
        dom.set_value("route-text", self.tab.version.notes.get("route", ""))
        board.show(figure(self.puzzle, None))
        call = partial(mazes.solving, self.puzzle, algorithm=algorithm)
        activity.run("Looking for a route…", call, self._show)

    def clear(self) -> None:
        self.answer = None
        dom.fill(dom.find("directions"))
        dom.enable("copy-route", False)
        dom.write("route-verdict", "")

    def answer_on_show(self) -> Answer | None:
        return self.answer

    def on_method(self, choice: dom.Element) -> None:
        self.tab.view(method=choice.value)
        self.tab.resume()

    def on_copy_route(self, _: object) -> None:
        def report(copied: bool) -> None:
            dom.notify("Directions copied." if copied else "The directions are saved as a file.")
            if not copied:
                files.download("directions.txt", files.blob_of(text))

        text = " ".join(self.answer.moves if self.answer else ())
        files.copy(text, report)

    def on_check_route(self, field: dom.Element) -> None:
        self.tab.note(route=field.value)
        self._check_route()

    def _check_route(self) -> None:
        text = dom.find("route-text").value
        if text.strip() and dom.find("route-check").open:
            call = partial(outcome_of, partial(mazes.checking, self.puzzle, text))
            activity.run_quietly(call, partial(self._show_check, text))
        else:
            dom.write("route-verdict", "")
            board.show(figure(self.puzzle, self.answer))

    def _show(self, answer: Answer) -> None:
        self.answer = answer
        verdict.say(answer.status, *_in_words(self.puzzle, answer))
        dom.enable("copy-route", answer.route)
        if answer.route:
            _list_directions(answer.route)
        else:
            dom.fill(dom.find("directions"), tag("li", "None"))
        self._check_route()

    def _show_check(self, text: str, check: Check | Exception) -> None:
        if text != dom.find("route-text").value:
            return
        valid = isinstance(check, Check) and check.valid
        dom.find("route-verdict").dataset.tone = "solved" if valid else "reject"
        dom.write("route-verdict", check.sentence if isinstance(check, Check) else str(check))
        if isinstance(check, Check):
            maze, blocked = self.puzzle, check.blocked
            walked = trace(maze, check.route, "place")

            def over(window: Window) -> list[Shape]:
                size = window.at_least(5, 0.25)
                spot = cross(*middle(blocked), size) if blocked else ""
                return [*walked(window), Path(spot, stroke="reject", width=size / 2)]

            board.show(layered(maze, over=over))


def _in_words(maze: Maze, answer: Answer) -> tuple[str, str]:
    if answer.route is None:
        walls = counted(len(answer.walls_in_the_way), "wall")
        return (
            "No route",
            f"The mouse can reach the shaded part. Removing {walls}, marked ×, would open one.",
        )
    moves, cost = counted(len(answer.route), "move"), amount(answer.cost)
    if not answer.route.codes:
        return "Already there", "The mouse is on the cheese: 0 moves."
    if not answer.is_cheapest:
        best = amount(answer.best_cost)
        return (
            f"A route: {moves}",
            f"It is not the best. It costs {cost}, and the best costs {best}.",
        )
    if answer.cost == len(answer.route):
        return f"Shortest route: {moves}", "No route to the cheese is shorter."
    prices = ["A step into mud costs 5."] * (MUD in maze.tiles)
    prices += ["A diagonal step costs √2 times as much."] * maze.diagonals
    return f"Cheapest route: {moves}", " ".join([f"It costs {cost}.", *prices])


def _list_directions(route: Route) -> None:
    runs = [(NAMES[c], len(list(run))) for c, run in islice(groupby(route.codes), RUNS_SHOWN + 3)]
    if len(runs) > RUNS_SHOWN + 2:
        del runs[RUNS_SHOWN:]
    chips = [tag("li", name + f"×{times}" * (times > 1)) for name, times in runs]
    rest = len(route) - sum(times for _, times in runs)
    dom.fill(dom.find("directions"), chips, tag("li", f"and {rest:,} more") if rest else "")
