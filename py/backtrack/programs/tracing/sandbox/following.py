"""Read the board off the variable that was chosen for it."""

from collections.abc import Iterator, Mapping, Sequence
from importlib import import_module
from types import CodeType, FrameType
from typing import Any, NamedTuple, Protocol

from backtrack.core.kinds import from_link, kind_of
from backtrack.programs.tracing.sandbox.values import attributes, plain

CALLS = "the calls of "  # and a function's name: its arguments, as if they were a variable

Form = Sequence[Any]  # one way to read a value: a style to draw it in, then details. Fit for JSON
Pieces = tuple[tuple[int, int], ...]


class Rules(Protocol):
    """Each puzzle's module `exercise.following`. The values that it is given are `plain`."""

    def spelled(self, variables: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
        """The puzzles that may be a script's own, each with the variable that tells of it."""

    def holds(self, puzzle: Any, value: Any) -> bool:
        """Whether that variable still tells of this puzzle."""

    def forms(
        self, puzzle: Any, name: str, values: Sequence[Any], shrinks: bool, source: str
    ) -> Iterator[Form]:
        """Ways to read a variable that took these values, and perhaps `shrinks` as calls nest."""

    def read(self, puzzle: Any, form: Form, value: Any) -> Pieces | None:
        """None if it is no board."""

    def merit(self, puzzle: Any, form: Form, boards: Sequence[Pieces]) -> float:
        """From 0 to 1: how much these look like attempts at the puzzle."""


def rules_of(puzzle: object) -> Rules:
    rules: Rules = import_module(f"backtrack.{kind_of(puzzle).name}.exercise.following")
    return rules


class Choice(NamedTuple):
    """A variable, and how to read it. The page keeps it as JSON between requests."""

    names: Sequence[str]  # its own, then others for the same object
    form: Form
    link: str  # to the puzzle
    witness: str  # the variable that tells of a script's own puzzle
    depth: int  # of the outermost call that has it
    cut: Sequence[str]  # a function, and its parameter that says how much of a list is in use


class Follower:
    def __init__(self, choice: Choice) -> None:
        self.choice, self._puzzle = choice, from_link(choice.link)
        self._rules = rules_of(self._puzzle)
        self._parting: Pieces | None = None

    def board(self, frames: Sequence[FrameType], namespace: dict[str, Any]) -> Pieces | None:
        """Once the variable is gone, the board stays as it left it."""
        boards = (self._read(value, frames) for value in self._values(frames, namespace))
        first = next(boards, ...)
        if first is ...:
            return self._parting
        if self.choice.witness and not self._is_same_puzzle(frames, namespace):
            return None
        return first if first is not None else next(filter(None, boards), None)

    def part_from(self, frames: Sequence[FrameType], namespace: dict[str, Any]) -> None:
        self._parting = self.board(frames, namespace)

    def _values(self, frames: Sequence[FrameType], namespace: dict[str, Any]) -> Iterator[Any]:
        """Innermost first."""
        names = self.choice.names
        if names[0].startswith(CALLS):
            function = names[0].removeprefix(CALLS)
            if calls := [places(frame) for frame in frames if frame.f_code.co_name == function]:
                yield tuple(calls)
            return
        for frame in reversed(frames):
            yield from _looked_up(names, frame.f_locals)
        yield from _looked_up(names, namespace)

    def _read(self, value: Any, frames: Sequence[FrameType]) -> Pieces | None:
        if self.choice.cut and type(value) in (tuple, str):
            function, parameter = self.choice.cut
            inside = (frame for frame in reversed(frames) if frame.f_code.co_name == function)
            if frame := next(inside, None):
                value = in_use(value, frame.f_code, dict(frame.f_locals), parameter)
            elif len(set(value)) == 1 < len(value):
                value = value[:0]  # nothing but what it was filled with
        return self._rules.read(self._puzzle, self.choice.form, value)

    def _is_same_puzzle(self, frames: Sequence[FrameType], namespace: dict[str, Any]) -> bool:
        scopes = (
            *(frame.f_locals for frame in frames if frame.f_locals is not namespace),
            namespace,
        )
        values = (value for scope in scopes for value in _looked_up([self.choice.witness], scope))
        value = next(values, ...)
        return value is ... or self._rules.holds(self._puzzle, value)


def _looked_up(names: Sequence[str], scope: Mapping[str, object]) -> Iterator[Any]:
    for name in names:
        owner, _, attribute = name.partition(".")
        if owner in scope and not attribute:
            yield plain(scope[owner])
        elif owner in scope:
            yield from (plain(item) for key, item in attributes(scope[owner]) if key == attribute)


def parameters(code: CodeType) -> tuple[str, ...]:
    return code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]


def places(frame: FrameType) -> tuple[Any, ...]:
    """A call's arguments, with None for all but numbers and pairs."""
    values: Iterator[Any] = map(frame.f_locals.get, parameters(frame.f_code))
    return tuple(
        plain(value)
        if type(value) is int or (type(value) in (tuple, list) and len(value) == 2)
        else None
        for value in values
    )


def in_use(items: Any, code: CodeType, variables: Mapping[str, object], parameter: str) -> Any:
    """The items before the parameter's place, and the one at it if that is being tried.

    What lies beyond is left over from earlier attempts.
    """
    place = variables.get(parameter)
    if type(place) is not int or not 0 <= place < len(items):
        return items
    own = set(code.co_varnames + code.co_cellvars).difference(parameters(code))
    tried = [value for name, value in variables.items() if name in own and type(value) is int]
    return items[: place + (items[place] in tried)]
