"""The sandbox's end of tracing. It keeps nothing between requests: each runs the program afresh."""

from collections.abc import Callable
from typing import Any

from backtrack.core.errors import PuzzleError
from backtrack.core.exercises import Program
from backtrack.core.kinds import from_link
from backtrack.programs.running import CannotRun
from backtrack.programs.tracing.sandbox import survey
from backtrack.programs.tracing.sandbox.following import Choice, Follower
from backtrack.programs.tracing.sandbox.launching import Launcher, Unprepared
from backtrack.programs.tracing.sandbox.recorder import Recorder
from backtrack.programs.tracing.sandbox.scout import Scout
from backtrack.programs.tracing.sandbox.tracer import Pulse

Json = dict[str, Any]


def handle(request: Json, report: Callable[[Json], None]) -> Json:
    """Find the step that meets the request's goal, and record the window around it."""
    source, call, conventions, typed = request["program"]
    program = Program(source, call, conventions=tuple(conventions), typed=typed)
    try:
        puzzle = from_link(request["puzzle"])
        launcher = Launcher(program, puzzle, report, request["epoch"], request["from_top"])
        try:
            return _window(launcher, request)
        except Unprepared:
            launcher.from_top = True
            return _window(launcher, request)
    except CannotRun as error:
        return {"obstacle": str(error), "line": error.obstacle.line or 0}
    except PuzzleError as error:
        return {"obstacle": str(error), "line": 0}


def _window(launcher: Launcher, request: Json) -> Json:
    pulse, ceiling = Pulse(launcher.report, range(*request["careful"])), request["ceiling"]
    reply: Json = {"from_top": launcher.from_top}
    if "choice" in request:
        choice = request["choice"] and Choice(*request["choice"])
    else:
        choices = survey.choices(launcher, pulse, min(ceiling, request["surveyed"]))
        asked_for = [choice for choice in choices if choice.names[0] == request["variable"]]
        choice = next(iter(asked_for + choices), None)
        reply |= {"choice": choice, "variables": [choice.names[0] for choice in choices]}

    behind, ahead = request["behind"], request["ahead"]
    scout = Scout(pulse, ceiling, request["goal"], behind, choice and Follower(choice))
    launcher.run(scout)
    window = range(max(0, scout.found - behind), min(scout.found + ahead + 1, ceiling))
    follower = choice and Follower(choice)
    recorder = Recorder(pulse, launcher, window, scout, request["anchor"], follower)
    launcher.run(recorder)
    return reply | {
        "found": scout.found,
        "moments": recorder.moments,
        "anchor": recorder.anchor_mark,
        "repeats": recorder.trails.get(scout.found) == scout.trail,
        "clock": launcher.world.used_clock,
    }
