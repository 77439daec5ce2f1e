"""A puzzle as a programming exercise: what a learner's program is given, and what it must give."""

import ast
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from importlib import import_module
from pkgutil import get_data
from typing import Any, Generic

from backtrack.core.exercises.rules import Conventions as Conventions, Rules
from backtrack.core.kinds import P

ANSWERS = ("one", "shortest", "all", "count", "yes-no")


@dataclass(frozen=True)
class Program:
    """A learner's program, and how to call it."""

    source: str
    call: str = ""  # an expression; with none, the source runs as a script
    answer: str = "one"  # one of ANSWERS
    conventions: Conventions = ()  # the names of those of its exercise that it follows
    typed: str = ""  # what `input()` reads


@dataclass(frozen=True, kw_only=True)
class Exercise(Generic[P]):
    """Each puzzle's package `exercise` exports one, as `EXERCISE`."""

    call: str
    answer: str
    answers: tuple[str, ...]  # those of ANSWERS that make sense here
    conventions: Mapping[str, str]  # name: what it means, such as "1 is the wall"

    refusal: Callable[[P], str]  # why a call cannot be given this puzzle, if it cannot
    as_given: Callable[[P], P]  # any other puzzle, as a program is told of it
    names: Callable[[P, Conventions], dict[str, object]]  # fresh values, for any other puzzle
    sample: Callable[[str], str]  # the source of "textbook", "starter" or "bug"

    rules: Rules[P, Any]
    arguments: Mapping[str, str]  # a pattern for a parameter's name: what to suggest passing it
    # Why a program that fails at once may be meant for another form of the puzzle, if it may.
    misfit: Callable[[ast.Module], str] = lambda _: ""
    # Why this puzzle may not suit a program that is called so, if it may not.
    remark: Callable[[P, str], str] = lambda *_: ""
    # On the command line, `--NAME VALUE` chooses the convention NAME-VALUE, if there is one.
    flags: Mapping[str, tuple[str, ...]] = field(default_factory=dict)


def samples_in(package: str) -> Callable[[str], str]:
    """Reads the files of a package's folder `samples`, which may be inside a zip."""
    return lambda which: (get_data(package, f"samples/{which}.py") or b"").decode()


def exercise_of(kind: str) -> Exercise[Any]:
    exercise: Exercise[Any] = import_module(f"backtrack.{kind}.exercise").EXERCISE
    return exercise
