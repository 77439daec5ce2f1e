"""What tracing and testing both need to run a learner's program as it was written.

>>> source = "print(2 * int(input('n? ')))"
>>> with as_program(source) as namespace, console(typed="4") as output:
...     exec(compiled(source), namespace)
>>> output.getvalue().splitlines()
['n? 4', '8']
"""

import ast
import builtins
import io
import linecache
import logging
import re
import sys
import typing
import warnings
from collections.abc import Iterator, MutableMapping
from contextlib import ExitStack, contextmanager
from enum import StrEnum
from types import CodeType, ModuleType
from typing import Any, NamedTuple

from backtrack.core.wording import shortened

FILENAME = "<program>"  # of its code objects, which tells its frames from all others
CALL_FILENAME = "<call>"
MODULE = "program"  # its `__name__`, unless it runs as a script
MOST_OUTPUT = 200_000  # characters

# Sites such as LeetCode import these for their users.
TYPES = (
    *("Any", "Callable", "DefaultDict", "Deque", "Dict", "FrozenSet", "Generator", "Iterable"),
    *("Iterator", "List", "Mapping", "Optional", "Sequence", "Set", "Tuple", "Union"),
)
PYTHON_2_NAMES = ("xrange", "raw_input", "unicode", "basestring", "unichr")
PYTHON_2_MODULES = ("Queue", "Tkinter", "StringIO", "cStringIO", "cPickle", "sets")
PYTHON_2_LINE = r"""\bprint(?:[ \t]+[\w"'\[>]|["'])|\bexcept [\w.]+, *\w+:|\w *<> *\w"""


class Cause(StrEnum):
    SYNTAX = "syntax"
    PYTHON_2 = "python 2"
    MODULE = "module"
    FEATURE = "feature"
    CALL = "call"


class Obstacle(NamedTuple):
    """Why a program cannot be run here. Its `str` is a sentence or two."""

    cause: Cause
    detail: str  # Python's own complaint, or the name of what is missing
    line: int | None = None

    def __str__(self) -> str:
        where, detail = f"Line {self.line}" if self.line else "The program", shortened(self.detail)
        match self.cause:
            case Cause.SYNTAX:
                return f"{where} has a syntax error: {shortened(self.detail, 200).rstrip('.')}."
            case Cause.PYTHON_2:
                return f"{where} is written in Python 2 ({detail}), and only Python 3 runs here."
            case Cause.CALL:
                return f"The call is not a Python expression: {detail.rstrip('.')}."
            case Cause.FEATURE:
                return f"{where} needs {detail}, which is not available here."
        advice = " Lists of lists can stand in for its arrays." if detail == "numpy" else ""
        return f"{where} imports {detail}, which is not available here.{advice}"


class CannotRun(Exception):
    def __init__(self, obstacle: Obstacle) -> None:
        super().__init__(obstacle)
        self.obstacle = obstacle


class Unavailable(RuntimeError):
    """Raised in a program that uses what the sandbox lacks, with the name of that."""


def parsed(source: str) -> ast.Module:
    """Raises `CannotRun`."""
    with _compiling(source):
        return ast.parse(source, FILENAME)


def compiled(source: str) -> CodeType:
    """Raises `CannotRun`.

    >>> compiled("print 'hello'")
    Traceback (most recent call last):
    backtrack.programs.running.CannotRun: Line 1 is written in Python 2 (print 'hello'), and only \
Python 3 runs here.
    """
    with _compiling(source):
        return compile(source, FILENAME, "exec", dont_inherit=True)


def compiled_tree(tree: ast.Module) -> CodeType:
    """Raises `CannotRun`."""
    with _compiling(""):
        return compile(tree, FILENAME, "exec", dont_inherit=True)


@contextmanager
def _compiling(source: str) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except SyntaxError as error:
        line = "".join(source.split("\n")[(error.lineno or 0) - 1 : error.lineno or 0])
        if re.search(PYTHON_2_LINE, line.partition("#")[0]):
            raise CannotRun(Obstacle(Cause.PYTHON_2, line.strip(), error.lineno)) from None
        raise CannotRun(Obstacle(Cause.SYNTAX, error.msg, error.lineno)) from None
    except (ValueError, RecursionError, MemoryError) as error:
        raise CannotRun(Obstacle(Cause.SYNTAX, str(error) or "it is nested too deeply")) from None


def obstacle_in(error: BaseException) -> Obstacle | None:
    """Some obstacles show only once the program runs. Any other error is its own."""
    if isinstance(error, ModuleNotFoundError):
        module = error.name or "a module"
        cause = Cause.PYTHON_2 if module in PYTHON_2_MODULES else Cause.MODULE
        return Obstacle(cause, module, line_of(error))
    if isinstance(error, Unavailable):
        return Obstacle(Cause.FEATURE, str(error), line_of(error))
    if isinstance(error, NameError) and error.name in PYTHON_2_NAMES:
        return Obstacle(Cause.PYTHON_2, str(error.name), line_of(error))
    return None


def line_of(error: BaseException) -> int | None:
    """The program's own line that was running when this was raised."""
    line, entry = None, error.__traceback__
    while entry:
        if entry.tb_frame.f_code.co_filename == FILENAME:
            line = entry.tb_lineno
        entry = entry.tb_next
    return line


@contextmanager
def as_program(source: str, main: bool = False) -> Iterator[dict[str, Any]]:
    """Fresh globals, in a process that looks as if it had been started for this program.

    What we add is among the built-ins, so every global is the program's own.
    """
    module = ModuleType("__main__" if main else MODULE)
    extras = {name: getattr(typing, name) for name in TYPES}
    extras |= {"input": _input, "exit": sys.exit, "quit": sys.exit}
    vars(module).update(__builtins__=vars(builtins) | extras, __file__=FILENAME)
    lines = io.StringIO(source.removesuffix("\n") + "\n", newline=None).readlines()
    root = logging.RootLogger(logging.WARNING)
    with ExitStack() as stack:
        # `doctest`, `unittest`, `pickle` and `inspect` find the program through these.
        _lend(stack, sys.modules, {"__main__": module, module.__name__: module})
        _lend(stack, linecache.cache, {FILENAME: (len(source), None, lines, FILENAME)})
        _lend(stack, vars(sys), {"argv": ["program.py"], "path": [*sys.path]})
        # These would keep an earlier run's settings, and its handlers would write to its output.
        _lend(stack, vars(logging), {"root": root})
        for name, fresh in ("root", root), ("manager", logging.Manager(root)):
            stack.callback(setattr, logging.Logger, name, getattr(logging.Logger, name))
            setattr(logging.Logger, name, fresh)
        stack.enter_context(warnings.catch_warnings())
        if decimal := sys.modules.get("decimal"):
            stack.enter_context(decimal.localcontext(decimal.Context()))
        yield vars(module)


def _lend(stack: ExitStack, holder: MutableMapping[str, Any], values: dict[str, Any]) -> None:
    """Until the stack is closed."""
    for name in values:
        if name in holder:
            stack.callback(holder.__setitem__, name, holder[name])
        else:
            stack.callback(holder.pop, name, None)
    holder.update(values)


def _input(prompt: object = "") -> str:
    """It echoes what it reads, as a terminal does."""
    print(prompt, end="")
    if not (line := sys.stdin.readline()):
        raise EOFError("input() has nothing left to read")
    print(line := line.removesuffix("\n"))
    return line


class Output(io.StringIO):
    """It keeps the first `MOST_OUTPUT` characters, and counts them all."""

    def __init__(self) -> None:
        super().__init__()
        self.written = 0

    @property
    def overflowed(self) -> bool:
        return self.written > MOST_OUTPUT

    def write(self, text: str) -> int:
        if self.written < MOST_OUTPUT:
            super().write(text[: MOST_OUTPUT - self.written])
        self.written += len(text)
        return len(text)

    def close(self) -> None:
        """A program cannot take back what it has printed."""


@contextmanager
def console(typed: str = "") -> Iterator[Output]:
    """Stand in for the terminal. What goes to `sys.stderr` is kept too."""
    before, depth = (sys.stdin, sys.stdout, sys.stderr), sys.getrecursionlimit()
    sys.stdin = io.TextIOWrapper(io.BytesIO(typed.encode(errors="replace")), "utf-8")
    sys.stdout = sys.stderr = output = Output()
    try:
        yield output
    finally:
        sys.stdin, sys.stdout, sys.stderr = before
        sys.setrecursionlimit(depth)
