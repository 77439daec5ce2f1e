"""The side that runs the program: it makes the call on each puzzle, and says what came of it."""

import ast
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, redirect_stdout
from types import CodeType
from typing import Any

from backtrack.core.wording import shortened
from backtrack.programs import running
from backtrack.programs.calls import Call, read_call
from backtrack.programs.judging.examples import name_of, without_example
from backtrack.programs.judging.outcomes import LONGEST_TEXT, Ending, Outcome
from backtrack.programs.judging.values import TooMuch, drained, plain
from backtrack.programs.judging.voices import Voices, mentions

Message = dict[str, Any]

LONG_REPLY = 1_000_000  # characters
FLOOD = "It prints too much to be read. Take out any print that is for debugging."


def handle(request: Message, report: Callable[[Message], None]) -> Message:
    """Make `call` on `source` with each of `puzzles`: the names for it, as a Python literal.

    It reports which it is at, and stops at the first crash, or once its reply is long.

    >>> request = {"source": "def f(n): return -n", "call": "f(n)", "puzzles": ["{'n': 4}"]}
    >>> handle(request, lambda _: None)["outcomes"][0]["value"]
    -4
    """
    call = read_call(request["call"])
    tree = call.without_own_values(running.parsed(request["source"]))
    tree, lost = without_example(tree, call.expression) if call.expression else (tree, set())
    code = running.compiled_tree(tree)
    outcomes, length = [], 0
    for at, names in enumerate(request["puzzles"]):
        report({"at": at})
        with running.as_program(request["source"], main=not call.expression) as space:
            outcome = _outcome(code, call, space, ast.literal_eval(names), lost)
        outcomes.append(outcome._asdict() | {"ending": outcome.ending.value})
        length += len(repr(outcome))
        if outcome.ending is not Ending.RETURNED or length > LONG_REPLY:
            break
    return {"outcomes": outcomes}


def _outcome(
    code: CodeType, call: Call, space: dict[str, Any], names: dict[str, object], lost: set[str]
) -> Outcome:
    def run() -> object:
        return call.make(space, names) if call.expression else eval(code, space)

    try:
        with _never_sleeping():
            with running.console():
                call.set_globals(space, names)
                if call.expression:
                    exec(code, space)
            with running.console(), redirect_stdout(Voices()) as output:
                began = time.process_time()
                value = _value_of(run)
                seconds = time.process_time() - began
                data, text = plain(value), shortened(repr(value), LONGEST_TEXT)
    except TooMuch:
        return Outcome(Ending.FLOODED)
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        return _mishap(error, lost)
    if _only_makes(call, value) and mentions(code, "print"):  # a class that does all as it is made
        value = data = None
    if value is None or isinstance(value, bool):
        if output.overflowed:
            return Outcome(Ending.UNFIT, text=FLOOD)
        return Outcome(
            Ending.RETURNED, data, text, output.getvalue(), seconds, voices=output.apart()
        )
    return Outcome(Ending.RETURNED, data, text, "", seconds)


def _only_makes(call: Call, value: object) -> bool:
    maker = name_of(call.expression) if isinstance(call.expression, ast.Call) else ""
    is_own = type(value).__module__ == running.MODULE and not isinstance(value, Iterable)
    return is_own and maker == type(value).__name__


def _value_of(call: Callable[[], object]) -> object:
    try:
        value = call()
    except SystemExit:  # a common way to stop at the first solution
        return None
    return drained(value) if isinstance(value, Iterator) else value


def _mishap(error: BaseException, lost: set[str]) -> Outcome:
    """A crash is the program's fault. Anything else only keeps us from testing it."""
    line, said = running.line_of(error), shortened(f"{type(error).__name__}: {error}", LONGEST_TEXT)
    if obstacle := running.obstacle_in(error):
        why = str(obstacle)
    elif isinstance(error, EOFError):
        why = f"Line {line} waits for input, and a test gives the puzzle only through the call."
    elif isinstance(error, NameError) and error.name in lost:
        why = f"It needs {error.name}, which is set only by its own example or from input."
    elif isinstance(error, SystemExit):
        why = f"It exits on line {line}, before the call can be made."
    elif line is None and not isinstance(error, MemoryError):
        why = f"The call does not fit the program ({said})."
    else:
        ending = Ending.TOO_DEEP if isinstance(error, RecursionError) else Ending.CRASHED
        return Outcome(ending, text=said.removesuffix(": "), line=line or 0)
    return Outcome(Ending.UNFIT, text=why)


@contextmanager
def _never_sleeping() -> Iterator[None]:
    """A pause for an animation would look like a loop with no end."""
    sleep, time.sleep = time.sleep, lambda _: None
    try:
        yield
    finally:
        time.sleep = sleep
