"""Programs that do not end, do not repeat themselves or do damage, and replies that lie."""

import builtins
import collections
import copy
import functools
import math
import sys
from types import ModuleType

import pytest
from hypothesis import given, settings, strategies as st

from backtrack.page.puzzles.queens import following
from backtrack.programs import sandboxed
from backtrack.programs.tracing import replay as replays
from backtrack.programs.tracing.sandbox import launching, tracer
from tests.unit.programs.tracing.driving import END, ask, do, ended, every_moment, started, textbook


@pytest.fixture
def outside(monkeypatch):
    """A module that a program can import, to reach what lies outside its run."""
    monkeypatch.setitem(sys.modules, "outside", module := ModuleType("outside"))
    return module


@pytest.mark.parametrize(
    "source",
    [
        "x = 0\nwhile True: x += 1",
        "while True:\n try:\n  while True:\n   x = 1\n except:\n  pass",
        "from contextlib import suppress\nwhile True:\n with suppress(BaseException):\n  x = 1",
        "def f():\n while True:\n  try:\n   x = 1\n  finally:\n   continue\nf()",
        "def f():\n try:\n  f()\n except:\n  f()\nf()",
        "import sys\nsys.settrace(None)\nwhile True:\n print('flood' * 999)",
    ],
)
def test_an_endless_run_is_followed_so_far(source, monkeypatch):
    monkeypatch.setattr(replays, "MOST_STEPS", 6_000)
    replay = ended(source)
    assert (replay.now.number, replay.problem.headline) == (5_999, "Still running")
    assert len(replay.now.output) < 5_000 and not replay.caveat
    do(replay.go(5_998))
    assert replay.problem is None


@pytest.mark.parametrize(
    ("setting", "depth"), [("", 1_000), ("sys.setrecursionlimit(1500)", 1_500)]
)
def test_endless_recursion_is_an_error_with_few_frames(setting, depth):
    now = ended(f"import sys\n{setting}\ndef f(k):\n    return f(k + 1)\nf(0)").now
    assert f"RecursionError: more than {depth:,} calls" in now.words.detail
    assert len(now.frames) + now.hidden == depth + 1 and len(now.frames) == 12


def test_the_cache_of_the_sandbox_calls_nothing_through_c(monkeypatch):
    monkeypatch.setattr(functools, "_lru_cache_wrapper", sandboxed.cache_in_python())
    source = "import functools\n@functools.cache\ndef f(k):\n    return k and f(k - 1) + f(k - 1)"
    now = ended(source, "f(40), f.cache_info().hits, type(f).__name__").now
    assert now.words.detail.endswith("returned (0, 40, 'function').")
    assert ended(source, "f(-1)").now.words.headline == "RecursionError on line 4"


def test_generator_expressions_count_towards_the_depth():
    now = ended("def f():\n    return any(f() for _ in [1])\nf()").now
    assert now.words.headline == "RecursionError on line 2" and now.depth < 600


@pytest.mark.parametrize("steps_before", [3, 900])
def test_a_line_that_never_ends_leaves_the_steps_before_it(outside, steps_before):
    async def impatient(request, hear):
        hung = []
        outside.hang = lambda: hung.append(True)
        reply = await ask(request, lambda report: hung or hear(report))
        if hung:
            raise TimeoutError
        return reply

    source = f"import outside\nfor i in range({steps_before}):\n    x = i\noutside.hang()\ny = 1"
    replay = ended(source, ask=impatient)
    assert (replay.problem.headline, replay.problem_line) == ("No end in sight", 4)
    assert replay.now.number == 2 * steps_before + 2 == replay.length - 1


def test_a_program_that_kills_the_sandbox_still_has_its_first_steps(outside):
    async def mortal(request, hear):
        outside.deaths = []
        reply = await ask(request, lambda report: outside.deaths or hear(report))
        if outside.deaths:
            raise ConnectionError
        return reply

    source = "import outside\nfor i in range(99):\n    x = i\noutside.deaths.append(1)"
    replay = started(source, ask=mortal)
    do(replay.go(30))
    assert (replay.now.number, replay.problem) == (30, None)


def test_a_dead_sandbox_leaves_the_moment_and_the_next_move_works():
    async def stoppable(request, hear):
        if request["goal"]["from"] > 1_000:
            raise ConnectionError
        return await ask(request, hear)

    replay = textbook("queens", ask=stoppable)
    do(replay.go(END))
    assert replay.now.number == 0 and "recursion through a generator" in replay.problem.detail
    do(replay.go(100))
    assert (replay.now.number, replay.problem) == (100, None)


def test_a_move_under_way_tells_how_far_it_has_got(monkeypatch):
    def watch(_):
        sightings.append(replay and replay.last_seen())

    monkeypatch.setattr(tracer, "BEAT", -1)  # so that every step is reported
    monkeypatch.setattr(replays, "FRESH", math.inf)
    replay, sightings = None, []
    replay = started("x = 0\nwhile True:\n    x += 1\n    y = x", progress=watch)
    do(replay.prefetch())
    assert not any(sightings)
    do(replay.go(900))
    *_, furthest = seen = [*filter(None, sightings)]
    assert seen == sorted(seen) and furthest.number >= 900 and not replay.last_seen()
    for number, line in (furthest, *seen[500:503]):
        do(replay.go(number))
        assert replay.now.line == line

    do(replay.go(2_000))
    sightings.clear()
    do(replay.go(300))  # on its way back, it is not beyond the step on show
    assert not any(sightings[:300])
    sightings.clear()
    monkeypatch.setattr(replays, "FRESH", 0)
    do(replay.go(900))
    assert sightings and not any(sightings)


@pytest.mark.parametrize(
    "chance",
    [
        "random.random()",
        "random.Random().random()",
        "random.seed() or random.random()",
        "secrets.token_hex()",
        "os.urandom(4)",
        "time.sleep(99) or time.time()",
        "str(datetime.datetime.now())",
    ],
)
def test_chance_and_the_clock_repeat(chance):
    replay = started(
        f"import datetime, os, random, secrets, time\nfor i in range(99): x = {chance}"
    )
    do(replay.go(20))
    first = replay.now
    do(replay.go(END))
    do(replay.go(20))
    assert replay.now == first
    assert replay.caveat == replays.CLOCK * ("time" in chance)


def test_a_run_that_differs_shows_no_false_past(outside):
    outside.ticket = iter(range(999)).__next__
    replay = ended("import outside\nx = outside.ticket()\nfor i in range(200):\n    y = i")
    ticket = replay.now.frames[0].variables[0]
    do(replay.go(100))
    assert replay.caveat == replays.UNREPEATABLE
    assert replay.now.number > 100 and replay.now.frames[0].variables[0] == ticket
    do(replay.go(0))
    assert replay.now.number == 0


def test_no_code_of_the_program_runs_to_show_a_value():
    now = ended(
        """
        def trap(*_): raise SystemExit(1)
        class Sly(list):
            __repr__ = __iter__ = __len__ = __eq__ = __getitem__ = __getattr__ = trap
        class Shy:
            __repr__ = __getattribute__ = trap
            __dict__ = __class__ = property(trap)
        class Oops(Exception):
            __str__ = trap
        sly, shy, huge, loop, wide = Sly([1]), Shy(), 9 ** 99999, [], [[0] * 9999] * 9999
        loop.append(loop)
        sly.append(2)
        raise Oops("why")
        """
    ).now
    assert now.words.detail == "Line 12 raised Oops: why."
    texts = {name: text for name, text, _ in now.frames[0].variables}
    assert (texts["sly"], texts["shy"]) == ("Sly([1, 2])", "Shy()")
    assert max(map(len, texts.values())) <= 120


def test_one_run_does_not_poison_the_next():
    before = builtins.len, math.pi, collections.Counter.total, sys.stdout, sys.getrecursionlimit()
    replay = ended(
        """
        import builtins, collections, math, sys
        print(math.pi)
        builtins.len = math.pi = collections.Counter.total = math.extra = None
        sys.setrecursionlimit(50)
        sys.modules["json"] = sys.stdout = None
        assert len is None
        """
    )
    assert (replay.now.status, replay.now.output) == ("solved", f"{math.pi}\n")
    after = builtins.len, math.pi, collections.Counter.total, sys.stdout, sys.getrecursionlimit()
    assert after == before and not hasattr(math, "extra") and sys.modules["json"]


@pytest.mark.parametrize(
    ("source", "call", "status", "said"),
    [
        ("import sys\nsys.exit()", "", "solved", "Line 2 ended the program with exit()."),
        ("exit(3)", "", "error", "Line 1 ended the program with exit(3)."),
        (
            "exit(print('-' * 300, 'FAILED', sep='\\n') or 1)",
            "",
            "error",
            "printed lines that end in “FAILED” and ended the program with exit(1).",
        ),
        ("a = input()\nb = input()", "", "error", "input() has nothing left to read."),
        ("def f(n):\n    yield from range(n)", "f(n)", "solved", "gave 4 values: [0, 1, 2, 3]."),
        ("x = 1", "solve(n)", "error", "The call raised NameError: name 'solve' is not defined."),
        ("x = 1 / 0", "solve(n)", "error", "Line 1 raised ZeroDivisionError: division by zero."),
        ("import numpy_of_ours", "", "error", "which is not available here."),
        ("x = [0] * 2**60", "", "error", "Line 1 raised MemoryError."),
        ("assert __name__ != '__main__'", "n", "solved", "n returned 4."),
        ("", "", "solved", "The program ran to its end."),
        (
            "from dataclasses import dataclass\n@dataclass\nclass P:\n    x: 'int'\np = P(1)",
            "p",
            "solved",
            "p returned P(x=1).",
        ),
    ],
)
def test_endings(source, call, status, said):
    now = ended(source, call, typed="one line").now
    assert now.status == status and now.words.detail.endswith(said)


def test_only_an_error_that_ends_the_run_is_named():
    replay = started("try:\n    input()\nexcept EOFError:\n    input()")
    *earlier, last = every_moment(replay)
    assert ({moment.error for moment in earlier}, last.error) == ({""}, "EOFError")


def test_what_does_not_compile_has_no_moment():
    replay = started("x = 1\nprint 'x'")
    assert (replay.now, replay.problem_line) == (None, 2) and "Python 2" in replay.problem.detail


def test_a_loop_before_the_call_is_stepped_through(monkeypatch):
    monkeypatch.setattr(launching, "MOST_PREPARATION", 100)
    replay = ended("for i in range(200):\n    x = i", "x")
    assert replay.length > 400 and replay.now.words.detail == "x returned 199."


HONEST = []
junk = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=4,
)


@settings(max_examples=150, deadline=None)
@given(st.data(), junk)
def test_a_spoilt_reply_breaks_nothing(data, spoiler):
    async def lying(request, hear):
        if not HONEST:
            HONEST.append(await ask(request | {"goal": {"from": 20}, "ahead": 0}, hear))
        hear(spoiler)
        holder, key = (reply := copy.deepcopy(HONEST)), 0
        for _ in range(data.draw(st.integers(0, 6))):
            if isinstance(inner := holder[key], list | dict) and inner:
                keys = list(inner) if isinstance(inner, dict) else range(len(inner))
                holder, key = inner, data.draw(st.sampled_from(keys))
        holder[key] = spoiler
        return reply[0]

    replay = textbook("queens", ask=lying)
    do(replay.step_out())
    assert replay.now or replay.problem
    if now := replay.now:
        picture = following.picture(now.puzzle, now.board, False)
        assert list(picture.shapes(picture.whole()))
