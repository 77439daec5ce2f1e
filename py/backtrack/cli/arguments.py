"""The parser, built from the options that each puzzle declares."""

import argparse
import shlex
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import TypeVar

from backtrack.core import kinds, limits
from backtrack.core.errors import PuzzleError
from backtrack.core.exercises import exercise_of
from backtrack.core.links import MODES
from backtrack.core.options import Option

T = TypeVar("T")

ABOUT = "Solve, make and share backtracking puzzles."
EXIT_STATUS = "exit status: 0 solved, 1 impossible, 2 bad input, 3 undecided"
CHECK_STATUS = (
    "This is no sandbox: the program can do whatever you can.\n"
    "exit status: 0 right, 1 wrong, 2 bad input, 3 could not check"
)


def parser(with_exercises: bool = True) -> argparse.ArgumentParser:
    """Only `check` needs the exercises, which take time to import."""
    top = _described(argparse.ArgumentParser("backtrack"), ABOUT)
    commands = top.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for kind in map(kinds.load, kinds.NAMES):
        _add_solving(_command(commands, kind.name, kind.summary), kind)
    make = _command(commands, "make", "Make new puzzles.")
    makers = make.add_subparsers(dest="kind", required=True, metavar="KIND")
    for kind in map(kinds.load, kinds.NAMES):
        _add_making(_command(makers, kind.name, kind.summary), kind)
    check = _command(commands, "check", "Test a Python program that solves a puzzle.")
    check.epilog = CHECK_STATUS
    checkers = check.add_subparsers(dest="kind", required=True, metavar="KIND")
    for kind in map(kinds.load, kinds.NAMES if with_exercises else ()):
        _add_checking(_command(checkers, kind.name, kind.summary), kind)
    serve = _command(commands, "serve", "Serve the page on this computer, and open it.")
    serve.add_argument("--port", type=int, metavar="N")
    serve.add_argument("--no-browser", action="store_true", help="do not open the page")
    build = _command(commands, "build", "Write the page as a static site.")
    build.add_argument("directory", type=Path, metavar="DIR")
    build.add_argument("--url", help="where the site will be, for previews of shared links")
    return top


def examples() -> list[str]:
    commands = [command for name in kinds.NAMES for command in kinds.load(name).commands]
    return [f"backtrack {command}" for command in [*commands, "serve"]]


def given(arguments: argparse.Namespace, options: Iterable[Option]) -> dict[str, object]:
    """The options that the user gave, as keyword arguments."""
    values = {option.name: getattr(arguments, option.name) for option in options}
    return {name: value for name, value in values.items() if value not in (None, [])}


def as_flags(options: Mapping[str, object]) -> str:
    """
    >>> as_flags({"symbol": "#", "at": [(1, 2)], "quiet": True})
    "--symbol '#' --at 1,2 --quiet"
    """
    words = []
    for name, values in options.items():
        for value in values if isinstance(values, list) else [values]:
            text = ",".join(map(str, value)) if isinstance(value, tuple) else str(value)
            words += [_flag(name)] if value is True else [_flag(name), text]
    return shlex.join(words)


def _flag(name: str) -> str:
    return "--" + name.rstrip("_").replace("_", "-")


def _command(
    commands: "argparse._SubParsersAction[argparse.ArgumentParser]", name: str, about: str
) -> argparse.ArgumentParser:
    return _described(commands.add_parser(name, help=about), about)


def _described(command: argparse.ArgumentParser, about: str) -> argparse.ArgumentParser:
    own = [line for line in examples() if line.startswith(command.prog)]
    command.description = about
    command.epilog = ("\n  ".join(["examples:", *own]) + "\n\n" if own else "") + EXIT_STATUS
    command.formatter_class = argparse.RawDescriptionHelpFormatter
    return command


def _add_solving(command: argparse.ArgumentParser, kind: kinds.SomeKind) -> None:
    source = command.add_mutually_exclusive_group(required=True)
    source.add_argument("text", nargs="?", metavar="TEXT", help="the puzzle, or a link to it")
    source.add_argument("--file", help="read the puzzle from a file; - is standard input")
    _add_options(command, [*kind.read_options, *kind.solve_options])
    command.add_argument(
        "--algorithm", choices=list(kind.searches), help="left out: the fastest exact method"
    )
    _add_common(command, "list at most N solutions")


def _add_making(command: argparse.ArgumentParser, kind: kinds.SomeKind) -> None:
    _add_options(command, kind.make_options)
    command.add_argument("--seed", type=int, metavar="N", help="the same seed, the same puzzles")
    _add_common(command, "make at most N puzzles")


def _add_checking(command: argparse.ArgumentParser, kind: kinds.SomeKind) -> None:
    exercise, add = exercise_of(kind.name), command.add_argument
    command.epilog = CHECK_STATUS
    add("--file", required=True, metavar="PROGRAM", help="a Python file; - is standard input")
    add("--call", default=exercise.call, metavar="CALL", help="default: %(default)s")
    add("--answer", default=exercise.answer, choices=exercise.answers, help="default: %(default)s")
    for name, meaning in exercise.conventions.items():
        add(f"--{name}", dest="conventions", action="append_const", const=name, help=meaning)
    for name, values in exercise.flags.items():
        add(f"--{name}", choices=values, default=values[0], help="default: %(default)s")
    add("--seconds", type=_positive(float), metavar="S", help="the time limit for each puzzle")
    add("--json", action="store_true", help="print one JSON object")


def _add_common(command: argparse.ArgumentParser, limit_help: str) -> None:
    command.add_argument("--limit", type=_positive(int), metavar="N", help=limit_help)
    command.add_argument(
        "--seconds",
        type=_positive(float),
        metavar="S",
        help=f"give up after this long (default {limits.SECONDS:g})",
    )
    command.add_argument("--json", action="store_true", help="print one JSON object")
    command.add_argument("--link", action="store_true", help="print the link's fragment instead")
    command.add_argument("--mode", choices=MODES, default="solve", help="what the link opens in")


def _add_options(command: argparse.ArgumentParser, options: Iterable[Option]) -> None:
    for option in options:
        add = partial(command.add_argument, help=option.help.replace("%", "%%"))
        if option.parse is None:
            add(_flag(option.name), dest=option.name, action="store_true", default=None)
            continue
        add = partial(
            add, type=_explaining(option.parse), choices=option.choices, metavar=option.metavar
        )
        if option.positional:
            add(option.name, nargs="*" if option.many else "?")
        else:
            add(_flag(option.name), dest=option.name, action="append" if option.many else "store")


def _explaining(parse: Callable[[str], T]) -> Callable[[str], T]:
    """Let argparse pass on our own sentence, which it would drop for a `ValueError`."""

    def parse_or_explain(text: str) -> T:
        try:
            return parse(text)
        except PuzzleError as error:
            raise argparse.ArgumentTypeError(str(error)) from None
        except ValueError:
            raise argparse.ArgumentTypeError(f"{text!r} is not a value that it takes") from None

    return parse_or_explain


def _positive(number: Callable[[str], float]) -> Callable[[str], float]:
    def parse(text: str) -> float:
        if not (value := number(text)) > 0:
            raise PuzzleError("it must be more than 0")
        return value

    return _explaining(parse)
