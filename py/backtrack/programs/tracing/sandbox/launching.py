"""Run a program from its start under a tracer, as often as is needed."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from backtrack.core.errors import PuzzleError
from backtrack.core.exercises import Program, exercise_of
from backtrack.core.kinds import kind_of
from backtrack.programs import running
from backtrack.programs.calls import read_call
from backtrack.programs.tracing.sandbox.tracer import Pulse, Report, Tracer
from backtrack.programs.tracing.sandbox.world import World

MOST_PREPARATION = 2_000_000  # steps before the call
MOST_LISTED = 1_000  # values that are kept of an iterator


class Unprepared(Exception):
    """The lines before the call failed or did not end, so those are the ones to step through."""


class Listing(list[object]):
    """The first of the values that an iterator gave."""

    total = 0


@dataclass
class Launcher:
    """Raises `CannotRun`."""

    program: Program
    puzzle: Any
    report: Report
    epoch: float = 0
    from_top: bool = False  # whether stepping begins at the first line, even with a call

    def __post_init__(self) -> None:
        tree = running.parsed(self.program.source)
        self._call = read_call(self.program.call)
        self._source = running.compiled_tree(self._call.without_own_values(tree))
        self.is_script = not self._call.expression

    def run(self, tracer: Tracer) -> None:
        """Raises `Unprepared`, or `PuzzleError` if the call's names can have no values."""
        names = self._names()
        preparer = Tracer(Pulse(lambda _: self.report({"line": 0})), MOST_PREPARATION)

        def set_limit(depth: int) -> None:
            tracer.most_depth = preparer.most_depth = depth

        def prepare() -> None:
            self._call.set_globals(namespace, names)
            exec(self._source, namespace)

        def call() -> object:
            return _listed(self._call.make(namespace, names))

        def both() -> object:
            prepare()
            return call()

        self.world = World(self.epoch, set_limit)
        with (
            running.as_program(self.program.source, main=self.is_script) as namespace,
            running.console(self.program.typed),
            self.world.around(namespace),
        ):
            if self.from_top or self.is_script:
                tracer.run(both, namespace)
            else:
                preparer.run(prepare, namespace)
                if not preparer.ending or preparer.ending.error:
                    raise Unprepared
                tracer.run(call, namespace)
            tracer.raised = None
            namespace.clear()  # its functions refer to it, so it would linger with all its data

    def hands_over_puzzle(self) -> bool:
        """Whether the call passes on the tab's puzzle, and passes it unchanged."""
        if not (names := self._names()):
            return False
        nodes = self._call.nodes
        used = [node for node in nodes if isinstance(node, ast.Name) and node.id in names]
        changed = [
            part
            for node in nodes
            if isinstance(node, ast.BinOp | ast.Attribute)
            for part in ast.iter_child_nodes(node)
        ]
        changed += [
            node.value
            for node in nodes
            if isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Slice)
        ]
        return any(node not in changed for node in used)

    def _names(self) -> dict[str, object]:
        if not self._call.nodes:
            return {}
        exercise = exercise_of(kind_of(self.puzzle).name)
        if refusal := exercise.refusal(self.puzzle):
            raise PuzzleError(refusal)
        return exercise.names(self.puzzle, self.program.conventions)


def _listed(value: object) -> object:
    if not isinstance(value, Iterator):
        return value
    listing = Listing()
    for listing.total, item in enumerate(value, 1):
        if listing.total <= MOST_LISTED:
            listing.append(item)
    return listing
