"""What is shown after a step, and the reading of it from a sandbox that is not to be trusted."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from backtrack.core.wording import Words
from backtrack.programs.tracing.board import Board
from backtrack.programs.tracing.narration import EVENTS, VERBS, narrate

T = TypeVar("T")

MOST_MOMENTS = 400  # in one reply
OUTERMOST, INNERMOST = 3, 9  # the calls whose variables are shown
MOST_PIECES = 12_000
FARTHEST = 2_000_000  # that a piece may be from the corner of the board
LONGEST_TEXT = 500
LONGEST_OUTPUT = 5_000


class Garbled(ValueError):
    """A reply is not what our own code would have sent."""


class Variable(NamedTuple):
    name: str
    text: str
    changed: bool


class Frame(NamedTuple):
    call: str
    line: int  # 0 for the globals
    variables: tuple[Variable, ...]  # without the arguments that `call` shows as they still are


class Row(NamedTuple):
    """Of the call tree. One whose call is "…" stands for earlier calls."""

    depth: int
    call: str
    result: str | None  # None while it is in progress
    began: int


@dataclass(frozen=True)
class Moment:
    number: int
    line: int  # that has just run, or has got as far as a call; 0 at a normal end
    frames: tuple[Frame, ...]  # outermost first
    hidden: int  # how many calls are left out, before the `INNERMOST`
    puzzle: Any  # to draw the board on
    board: Board | None
    before: Board | None
    words: Words
    status: str  # "working", "solved" or "error"
    error: str  # the name of the one that has ended the run, if any
    output: str
    calls: tuple[Row, ...]
    depth: int  # how many calls are in progress
    leaves: bool  # whether the innermost has just returned or yielded
    mark: int


def read_moments(sent: object, puzzle: object, style: str, call: str) -> Iterator[Moment]:
    """Each is sent as what differs from the one before. Raises `Garbled`."""
    readers: dict[str, Callable[[object], object]] = {
        **dict.fromkeys(("number", "line", "hidden", "depth", "mark"), whole),
        **dict.fromkeys(("board", "before"), lambda value: _board(value, style)),
        "frames": lambda value: tuple(map(_frame, items(value, 16))),
        "calls": lambda value: tuple(map(_row, items(value, 120))),
        "changes": lambda value: [_tagged(change, VERBS) for change in items(value, 8)],
        "event": lambda value: _tagged(value, EVENTS),
        "output": lambda value: text(value, LONGEST_OUTPUT),
        "printed": text,
        "leaves": bool,
    }
    fields: dict[str, Any] = {}
    for news in items(sent, MOST_MOMENTS):
        expected = fields.get("number", -1) + 1
        fields |= {key: readers[key](news[key]) for key in readers if key in of_type(news, dict)}
        if len(fields) < len(readers) or (expected and fields["number"] != expected):
            raise Garbled
        shown = fields.copy()
        event, changes, printed = shown.pop("event"), shown.pop("changes"), shown.pop("printed")
        words, status = narrate(shown["line"], event, changes, printed, call)
        error = event[1] if event[0] == "error" else ""
        yield Moment(**shown, puzzle=puzzle, words=words, status=status, error=error)


def of_type(value: object, sort: type[T]) -> T:
    if not isinstance(value, sort):
        raise Garbled
    return value


def whole(value: object, least: int = 0, most: int = 2**32) -> int:
    if type(value) is not int or not least <= value <= most:
        raise Garbled
    return value


def text(value: object, most: int = LONGEST_TEXT) -> str:
    """Half of a surrogate pair could not be passed on to the browser."""
    return of_type(value, str)[:most].encode(errors="replace").decode()


def items(value: object, most: int, least: int = 0) -> list[Any] | tuple[Any, ...]:
    if not isinstance(value, list | tuple) or not least <= len(value) <= most:
        raise Garbled
    return value


def _board(value: object, style: str) -> Board | None:
    if value is None:
        return None
    pairs = (items(piece, 2, 2) for piece in items(value, MOST_PIECES))
    bounds = -FARTHEST, FARTHEST
    return Board(style, tuple((whole(a, *bounds), whole(b, *bounds)) for a, b in pairs))


def _frame(value: object) -> Frame:
    call, line, variables = items(value, 3, 3)
    triples = (items(variable, 3, 3) for variable in items(variables, 50))
    shown = (Variable(text(name), text(value), bool(changed)) for name, value, changed in triples)
    return Frame(text(call), whole(line), tuple(shown))


def _row(value: object) -> Row:
    depth, call, result, began = items(value, 4, 4)
    result = None if result is None else text(result)
    return Row(whole(depth, most=20_000), text(call), result, whole(began))


def _tagged(value: object, tags: Any) -> tuple[str, str, str]:
    tag, subject, detail = map(text, items(value, 3, 3))
    if tag not in tags:
        raise Garbled
    return tag, subject, detail
