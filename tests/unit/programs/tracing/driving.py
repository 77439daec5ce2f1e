"""A replay whose sandbox is this process."""

import json
from contextlib import suppress
from textwrap import dedent

from backtrack.core import kinds
from backtrack.core.exercises import Program, exercise_of
from backtrack.programs.tracing import service
from backtrack.programs.tracing.replay import Replay

END = 10**9
PUZZLES = {
    "queens": "4",
    "maze": "S..#.\n.#...\n.#.##\n##...\n...#G",
    "permutations": "TOOL",
    "alphametic": "TO + GO = OUT",
}


async def ask(request, hear):
    return json.loads(json.dumps(service.handle(json.loads(json.dumps(request)), hear)))


def do(move):
    with suppress(StopIteration):
        move.send(None)
        raise AssertionError("It waited.")


def started(source, call="", kind="queens", typed="", conventions=(), ask=ask, text="", **options):
    program = Program(dedent(source).lstrip("\n"), call, conventions=conventions, typed=typed)
    replay = Replay(ask, program, kinds.load(kind).read(text or PUZZLES[kind]), **options)
    do(replay.go(0))
    return replay


def textbook(kind, **options):
    exercise = exercise_of(kind)
    return started(exercise.sample("textbook"), exercise.call, kind, **options)


def ended(source, *details, **options):
    replay = started(source, *details, **options)
    do(replay.go(END))
    return replay


def every_moment(replay):
    moments = [replay.now]
    while not (replay.complete and len(moments) == replay.length):
        do(replay.prefetch())
        do(replay.go(len(moments)))
        moments.append(replay.now)
    return moments
