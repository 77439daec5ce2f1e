"""What every benchmark needs: a clock, a way into Pyodide, and a row of the table."""

import json
import subprocess
import tracemalloc
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from time import perf_counter
from typing import Any, TypeVar

T = TypeVar("T")

HERE = Path(__file__).parent


@dataclass(frozen=True)
class Row:
    work: str
    beside: str
    ours: str
    theirs: str
    result: str  # the ratio, in the words of the target
    target: str = ""
    met: bool | None = None  # None where there is no target


def best_of(repeats: int, work: Callable[[], T]) -> tuple[float, T]:
    """The shortest time that the work took, in seconds, and its result."""
    times = []
    for _ in range(repeats):
        start = perf_counter()
        result = work()
        times.append(perf_counter() - start)
    return min(times), result


def peak_memory(work: Callable[[], object]) -> int:
    """In bytes. Tracing is slow, so this is a run apart from those that are timed."""
    tracemalloc.start()
    work()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak


def duration(seconds: float) -> str:
    return f"{seconds:.3g} s" if seconds >= 1 else f"{seconds * 1000:.3g} ms"


def agree(ours: object, theirs: object, what: str) -> None:
    if ours != theirs:
        raise SystemExit(f"The answers differ on {what}: {ours!r:.200} and {theirs!r:.200}")


def in_node(script: str, *arguments: object) -> Any:
    """Run a script of this folder in Node. Arguments and result travel as JSON."""
    done = subprocess.run(
        ["node", HERE / script],
        input=json.dumps(arguments),
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    )
    return json.loads(done.stdout.splitlines()[-1])


def in_pyodide(function: str, *arguments: object) -> Any:
    """Call "module:function" in a fresh Pyodide under Node."""
    return in_node("pyodide.mjs", function, arguments)
