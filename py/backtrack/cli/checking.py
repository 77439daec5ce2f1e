"""`backtrack check`: the judge, with the program in a child process that can be ended."""

import json
import os
import subprocess
import sys
from argparse import Namespace
from collections.abc import Callable, Coroutine
from contextlib import closing, suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO, Any

from backtrack.cli.terminal import read_file
from backtrack.core import kinds
from backtrack.core.exercises import Program, exercise_of
from backtrack.programs.judging import Verdict, judge
from backtrack.programs.judging.testing import PATIENCE

EXIT = {"right": 0, "wrong": 1, "unchecked": 3}
START_UP = 30.0  # seconds
LONGEST_MESSAGE = 20_000_000


def check(arguments: Namespace) -> int:
    exercise = exercise_of(arguments.kind)
    asked = [f"{name}-{getattr(arguments, name)}" for name in exercise.flags]
    asked += arguments.conventions or ()
    conventions = tuple(name for name in exercise.conventions if name in asked)
    program = Program(read_file(arguments.file), arguments.call, arguments.answer, conventions)
    with closing(Child(arguments.seconds or PATIENCE)) as child:
        verdict = at_once(judge(arguments.kind, program, child.ask, child.patience))
    facts = {"status": verdict.status, "reason": str(verdict.words), "passed": verdict.passed}
    if verdict.status == "wrong":
        puzzle = kinds.load(arguments.kind).write(verdict.puzzle)
        facts |= {"puzzle": puzzle, "call": verdict.call, "returned": verdict.returned}
        facts |= {"offer": verdict.offer} if verdict.offer else {}
    print(json.dumps(facts) if arguments.json else _in_words(facts))
    return EXIT[verdict.status]


def _in_words(facts: dict[str, Any]) -> str:
    parts = [facts["reason"]]
    titles = {"puzzle": "The smallest puzzle that fails", "call": "The call", "returned": "It gave"}
    parts += [f"{title}:\n{facts[key].rstrip()}" for key, title in titles.items() if facts.get(key)]
    if offer := facts.get("offer"):
        parts.append(f"To test it that way, add --{offer}.")
    text = "\n\n".join(parts)  # which quotes the program, so it may hold a terminal's escape codes
    return "".join(sign if sign.isprintable() or sign == "\n" else " " for sign in text)


def at_once(judging: Coroutine[Any, Any, Verdict]) -> Verdict:
    """Our `ask` blocks and never suspends, so it needs no event loop."""
    try:
        judging.send(None)
    except StopIteration as end:
        verdict: Verdict = end.value
        return verdict
    raise RuntimeError("The judge has been suspended.")


class Child:
    """It is started when first asked, and again after it has been ended."""

    def __init__(self, patience: float) -> None:
        self.patience = patience
        self._process: subprocess.Popen[bytes] | None = None
        self._lines: SimpleQueue[bytes] = SimpleQueue()

    async def ask(self, request: dict[str, Any], hear: Callable[[object], None]) -> object:
        try:
            self._send(request)
            message = self._receive(START_UP)
            while "reply" not in message:
                hear(message.get("report"))
                message = self._receive(self.patience)
        except (Empty, OSError, ValueError) as error:
            self.close()
            raise (TimeoutError if isinstance(error, Empty) else ConnectionError) from error
        return message["reply"]

    def close(self) -> None:
        if process := self._process:
            self._process = None
            process.kill()
            process.wait()
            with suppress(OSError):
                assert process.stdin
                process.stdin.close()

    def _send(self, request: dict[str, Any]) -> None:
        process = self._process = self._process or self._start()
        assert process.stdin
        process.stdin.write(json.dumps(request).encode() + b"\n")
        process.stdin.flush()

    def _receive(self, seconds: float) -> dict[str, object]:
        message = json.loads(self._lines.get(timeout=min(seconds, 1e6)))
        return message if isinstance(message, dict) else {}

    def _start(self) -> "subprocess.Popen[bytes]":
        path = [str(Path(__file__).parents[2]), os.environ.get("PYTHONPATH", "")]
        settings = {"PYTHONPATH": os.pathsep.join(filter(None, path)), "PYTHONHASHSEED": "0"}
        process = subprocess.Popen(
            [sys.executable, "-P", "-m", "backtrack.cli.child"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | settings,
        )
        # Windows cannot wait on a pipe with a time limit, but it can on a queue.
        self._lines = SimpleQueue()
        Thread(target=_relay, args=(process.stdout, self._lines), daemon=True).start()
        return process


def _relay(stream: IO[bytes], lines: "SimpleQueue[bytes]") -> None:
    with stream:
        while line := stream.readline(LONGEST_MESSAGE):
            lines.put(line)
    lines.put(b"")
