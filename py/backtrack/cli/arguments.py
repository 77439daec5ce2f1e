"""The parser, built from the options that each puzzle declares."""

import argparse
import shlex
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, cast

from backtrack.core import kinds, limits
from backtrack.core.errors import PuzzleError
from backtrack.core.links import MODES
from backtrack.core.options import Option

EXAMPLES = """\
backtrack alphametic "SEND + MORE = MONEY"
backtrack alphametic "NUM + BER = PLAY" --count --json
backtrack queens 8 --count --fundamental
backtrack queens "b4 d5" --link --mode play
backtrack maze --file maze.txt --algorithm astar
backtrack permutations banana --from 31
backtrack make maze --seed 7
backtrack make alphametic SUN MOON PLUTO MARS SATURN URANUS
backtrack serve"""

EXIT_STATUS = "exit status: 0 solved, 1 impossible, 2 bad input, 3 undecided"


def parser() -> argparse.ArgumentParser:
    about = "Solve, make and share backtracking puzzles."
    top = argparse.ArgumentParser("backtrack", **_help("", about))
    commands = top.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name in kinds.NAMES:
        _add_solving(_command(commands, name, _summary(name)), kinds.load(name))
    make = _command(commands, "make", "Make new puzzles.")
    makers = make.add_subparsers(dest="kind", required=True, metavar="KIND")
    for name in kinds.NAMES:
        _add_making(_command(makers, name, _summary(name), "make "), kinds.load(name))
    serve = _command(commands, "serve", "Serve the page on this computer, and open it.")
    serve.add_argument("--port", type=int, metavar="N")
    serve.add_argument("--no-browser", action="store_true", help="do not open the page")
    build = _command(commands, "build", "Write the page as a static site.")
    build.add_argument("directory", type=Path, metavar="DIR")
    build.add_argument("--url", help="where the site will be, for previews of shared links")
    return top


def given(arguments: argparse.Namespace, options: Iterable[Option]) -> dict[str, Any]:
    """The options that the user gave, as keyword arguments."""
    values = {option.name: getattr(arguments, option.name) for option in options}
    return {name: value for name, value in values.items() if value not in (None, [])}


def as_flags(options: Mapping[str, Any]) -> str:
    """
    >>> as_flags({"wall": "#", "goal": [(1, 2)], "trim": True})
    "--wall '#' --goal 1,2 --trim"
    """
    words = []
    for name, values in options.items():
        for value in values if isinstance(values, list) else [values]:
            text = ",".join(map(str, value)) if isinstance(value, tuple) else str(value)
            words += [_flag(name)] if value is True else [_flag(name), text]
    return shlex.join(words)


def _flag(name: str) -> str:
    return "--" + name.rstrip("_").replace("_", "-")


def _command(commands: Any, name: str, about: str, prefix: str = "") -> argparse.ArgumentParser:
    details = _help(prefix + name, about)
    return cast(argparse.ArgumentParser, commands.add_parser(name, help=about, **details))


def _summary(name: str) -> str:
    return str(kinds.load(name).__doc__).partition("\n")[0]


def _help(command: str, about: str) -> dict[str, Any]:
    examples = [line for line in EXAMPLES.splitlines() if line.startswith(f"backtrack {command}")]
    epilog = "\n  ".join(["examples:", *examples]) + "\n\n" if examples else ""
    return {
        "description": about,
        "epilog": epilog + EXIT_STATUS,
        "formatter_class": argparse.RawDescriptionHelpFormatter,
    }


def _add_solving(command: argparse.ArgumentParser, kind: kinds.Kind) -> None:
    source = command.add_mutually_exclusive_group(required=True)
    source.add_argument("text", nargs="?", metavar="TEXT", help="the puzzle, or a link to it")
    source.add_argument("--file", help="read the puzzle from a file; - is standard input")
    _add_options(command, [*kind.READ_OPTIONS, *kind.SOLVE_OPTIONS])
    command.add_argument(
        "--algorithm", choices=list(kind.SEARCHES), help="left out: the fastest exact method"
    )
    _add_common(command, "list at most N solutions")


def _add_making(command: argparse.ArgumentParser, kind: kinds.Kind) -> None:
    _add_options(command, kind.MAKE_OPTIONS)
    command.add_argument("--seed", type=int, metavar="N", help="the same seed, the same puzzles")
    _add_common(command, "make at most N puzzles")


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
        details: dict[str, Any] = {"help": option.help.replace("%", "%%")}
        if option.parse is None:
            details |= {"action": "store_true", "default": None}
        else:
            details |= {"type": _explaining(option.parse), "choices": option.choices}
            details |= {"metavar": option.metavar}
        if option.positional:
            command.add_argument(option.name, nargs="*" if option.many else "?", **details)
        else:
            details |= {"action": "append"} if option.many else {}
            command.add_argument(_flag(option.name), dest=option.name, **details)


def _explaining(parse: Callable[[str], Any]) -> Callable[[str], Any]:
    """Let argparse pass on our own sentence, which it would drop for a `ValueError`."""

    def parse_or_explain(text: str) -> Any:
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
