"""Watch the first steps of a run, and rank its variables by how much they behave like a board."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, islice, pairwise
from operator import itemgetter
from types import CodeType, FrameType
from typing import Any, NamedTuple

from backtrack.core.exercises import exercise_of
from backtrack.core.kinds import kind_of, to_link
from backtrack.programs.tracing.sandbox.following import (
    CALLS,
    Choice,
    Form,
    Pieces,
    in_use,
    parameters,
    places,
    rules_of,
)
from backtrack.programs.tracing.sandbox.launching import Launcher
from backtrack.programs.tracing.sandbox.tracer import NEVER, Pulse, Step, Tracer
from backtrack.programs.tracing.sandbox.values import data_in, plain, variables_of

LENGTHS = (500, 5_000)  # of a first look, and of a second if that leaves doubt
ITEMS_A_STEP = 1_000  # on average; with larger values, a look ends sooner
PASSES, CONVINCES = 0.25, 0.5  # scores
MOST_CHOICES = 8
MOST_PUZZLES = 8
NUMBERS = (int, bool, float)

Ranking = list[tuple[float, Choice]]  # best first


class Sight(NamedTuple):
    """A variable's value after one step."""

    number: int
    depth: int
    value: Any
    code: CodeType
    beside: dict[str, Any]  # the other variables of the call


class Fit(NamedTuple):
    """One way to read a variable as a board, and how well it works."""

    score: float
    lasts: int  # steps from its first change to its last
    form: Form
    cut: Sequence[str]


class Survey(Tracer):
    def __init__(self, pulse: Pulse, length: int) -> None:
        super().__init__(pulse, length)
        self.watching, self._allowance = 0, length * ITEMS_A_STEP
        self.sights: dict[str, list[Sight]] = defaultdict(list)
        self.counts_calls: dict[tuple[str, str], bool] = {}  # by function and parameter
        self.objects: dict[str, object] = {}  # the first list, set or dict that each name held
        self._calls: dict[str, list[tuple[Any, ...]]] = defaultdict(list)

    def entered(self, frame: FrameType, number: int, depth: int) -> None:
        code, arguments = frame.f_code, places(frame)
        calls = self._calls[code.co_name]
        if calls:
            for name, outer, inner in zip(parameters(code), calls[-1], arguments, strict=False):
                key, grew = (code.co_name, name), type(outer) is int and inner == outer + 1
                self.counts_calls[key] = grew and self.counts_calls.get(key, True)
        calls.append(arguments)
        self._see_calls(code, number, depth)

    def left(self, frame: FrameType, number: int, depth: int, leaves: bool, value: object) -> None:
        if not self.halted:
            self._calls[frame.f_code.co_name].pop()
            self._see_calls(frame.f_code, number, depth)

    def stepped(self, step: Step) -> None:
        own = variables_of(step.frame)
        variables = data_in(self.namespace.items()) | own
        copies = {name: plain(value) for name, value in variables.items()}
        for name, copy in copies.items():
            if copy is not None:
                depth = step.depth if name in own else 0
                self.sights[name].append(Sight(step.number, depth, copy, step.frame.f_code, copies))
                if copy is not variables[name]:
                    self.objects.setdefault(name, variables[name])
                    self._allowance -= _weight(copy)
        if self._allowance < 0:
            self.last = step.number

    def _see_calls(self, code: CodeType, number: int, depth: int) -> None:
        calls = tuple(self._calls[code.co_name])
        self.sights[CALLS + code.co_name].append(Sight(number, depth, calls, code, {}))


def choices(launcher: Launcher, pulse: Pulse, ceiling: int) -> list[Choice]:
    """The variables that fit, best first."""
    for length in LENGTHS:
        launcher.run(survey := Survey(pulse, min(length, ceiling)))
        ranked = _ranked(survey, launcher)
        if survey.ending or length >= ceiling or (ranked and ranked[0][0] >= CONVINCES):
            break
    return [choice for _, choice in ranked[:MOST_CHOICES]]


def _ranked(survey: Survey, launcher: Launcher) -> Ranking:
    rules, source = rules_of(launcher.puzzle), launcher.program.source
    if launcher.hands_over_puzzle():
        given = exercise_of(kind_of(launcher.puzzle).name).as_given(launcher.puzzle)
        if ranked := _fitting(survey, source, given, "", range(NEVER)):
            return ranked
    settled = {
        name: _settled(sights)
        for name, sights in survey.sights.items()
        if not name.startswith(CALLS)
    }
    rankings = []
    own = rules.spelled({name: sight.value for name, sight in settled.items()})
    for witness, puzzle in islice(own, MOST_PUZZLES):
        first = settled[witness]
        later = (s for s in survey.sights[witness] if s.number > first.number)
        others = (s for s in later if s.depth <= first.depth and not rules.holds(puzzle, s.value))
        span = range(first.number, next((sight.number for sight in others), NEVER))
        rankings.append(_fitting(survey, source, puzzle, witness, span))
    return max(filter(None, rankings), key=lambda ranked: ranked[0][0], default=[])


def _settled(sights: Sequence[Sight]) -> Sight:
    """A variable's first value in its outermost call, once it has been built up."""
    outermost = min(sight.depth for sight in sights)
    outer = [sight for sight in sights if sight.depth == outermost]
    for sight, following in pairwise(outer):
        if following.value != sight.value and not _extends(following.value, sight.value):
            return next(first for first in outer if first.value == sight.value)
    return next(first for first in outer if first.value == outer[-1].value)


def _extends(value: Any, before: Any) -> bool:
    return type(value) is type(before) is tuple and _weight(value) > _weight(before)


def _fitting(survey: Survey, source: str, puzzle: Any, witness: str, span: range) -> Ranking:
    best = {}
    for name, all_sights in survey.sights.items():
        sights = [s for s in all_sights if s.number in span and type(s.value) not in NUMBERS]
        fits = _fits(survey, source, puzzle, name, sights)
        if fit := max(fits, key=lambda fit: fit.score, default=None):
            best[name] = fit
    best = {name: fit for name, fit in best.items() if fit.score >= PASSES}
    longest = max((fit.lasts for fit in best.values()), default=0) or 1
    ranking, link = [], to_link(puzzle) if best else ""
    for name, (score, lasts, form, cut) in best.items():
        held = survey.objects.get(name, ...)
        others = [key for key, value in survey.objects.items() if value is held and key != name]
        depth = min(sight.depth for key in (name, *others) for sight in survey.sights[key])
        # An answer that is put together at the end says less than what changes all along.
        score *= min(1, 0.5 + lasts / longest)
        ranking.append((score, Choice([name, *others], form, link, witness, depth, cut)))
    return sorted(ranking, key=lambda pair: -pair[0])


def _fits(
    survey: Survey, source: str, puzzle: Any, name: str, sights: Sequence[Sight]
) -> Iterator[Fit]:
    rules, whole = rules_of(puzzle), _changes((sight.number, sight.value) for sight in sights)
    values = list(whole.values())
    if len(values) < 2 or (name.startswith(CALLS) and max(map(len, values)) < 2):
        return  # a function that never calls itself only looks at places
    histories: dict[tuple[str, ...], dict[int, Any]] = {(): whole}
    if {type(value) for value in values} in ({tuple}, {str}) and len({*map(len, values)}) == 1:
        for function, parameter in (key for key, grows in survey.counts_calls.items() if grows):
            inside = (sight for sight in sights if sight.code.co_name == function)
            used = ((s.number, in_use(s.value, s.code, s.beside, parameter)) for s in inside)
            histories[function, parameter] = _changes(used)
    trend = sum((len(b.value) - len(a.value)) * (b.depth - a.depth) for a, b in pairwise(sights))
    for form in rules.forms(puzzle, name, values, trend < 0, source):
        for cut, history in histories.items():
            if all(rules.read(puzzle, form, value) is None for value in [*history.values()][-3:]):
                continue
            read = [(number, rules.read(puzzle, form, value)) for number, value in history.items()]
            legible = [(number, board) for number, board in read if board is not None]
            if len(changes := _changes(legible)) > 1 and len(legible) >= 0.75 * len(read):
                numbers, boards = list(changes), list(changes.values())
                score = rules.merit(puzzle, form, boards) * _conduct(boards)
                yield Fit(score, numbers[-1] - numbers[1], form, cut)


def _conduct(boards: Sequence[Pieces]) -> float:
    """From 0 to 1. A board changes often, a piece at a time, and takes pieces back."""
    moves = [(len(new - old), len(old - new)) for old, new in pairwise(map(set, boards))]
    gentle = sum(added <= 1 for added, _ in moves) / len(moves)
    takes_back = any(removed and not added for added, removed in moves)
    return (0.45 + 0.4 * gentle + 0.15 * takes_back) * min(1, 0.6 + len(moves) / 10)


def _changes(history: Iterable[tuple[int, Any]]) -> dict[int, Any]:
    """Each new value, by the step that brought it."""
    return dict(next(same) for _, same in groupby(history, key=itemgetter(1)))


def _weight(copy: Any) -> int:
    """How many items it has, with those in its rows."""
    if type(copy) is not tuple or not copy or type(copy[0]) is not tuple:
        return len(copy)
    return len(copy) + sum(len(row) for row in copy if type(row) is tuple)
