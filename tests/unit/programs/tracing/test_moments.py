"""However a step is reached, it shows the same moment, and that moment is true."""

import asyncio
import sys
from functools import cache

import pytest
from hypothesis import given, settings, strategies as st

from backtrack.core import kinds
from backtrack.core.exercises import exercise_of
from backtrack.programs.tracing import replay as replays
from tests.unit.programs.tracing.driving import (
    END,
    PUZZLES,
    ask,
    do,
    ended,
    every_moment,
    started,
    textbook,
)

TANGLE = """
import random
class Node:
    made = 0
    def __init__(self, size):
        self.items = [random.randrange(9) for _ in range(size)]
def orders(items):
    if not items:
        yield []
    for item in items:
        try:
            yield from ([item] + rest for rest in orders([i for i in items if i != item]))
        finally:
            Node.made += 1
def risky(depth):
    return risky(depth - 1) if depth else {}[depth]
for order in orders([1, 2, 3]):
    node = Node(len(order))
    try:
        risky(2)
    except KeyError:
        print(order, node.items)
def chain(depth):
    return depth and chain(depth - 1)
chain(40)
risky(3)
"""
SUBJECTS = (*kinds.NAMES, "tangle")


def fresh(subject):
    return started(TANGLE) if subject == "tangle" else textbook(subject)


@cache
def stepped(subject):
    return every_moment(fresh(subject))


moves = st.one_of(
    st.tuples(st.just("go"), st.integers(0, 1200)),
    st.tuples(st.just("by"), st.integers(-30, 30)),
    st.tuples(st.just("run_to"), st.sets(st.integers(1, 25), max_size=2)),
    st.tuples(st.sampled_from(["next_change", "step_out", "prefetch"]), st.none()),
)


@settings(max_examples=40, deadline=None)
@given(st.sampled_from(SUBJECTS), st.lists(moves, max_size=6), st.sampled_from([0, 3, 24]))
def test_every_way_to_a_step_shows_the_same_moment(subject, walk, ahead):
    truth = stepped(subject)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(replays, "AHEAD", ahead)
        patch.setattr(replays, "BATCH", 20)
        replay = fresh(subject)
        for name, detail in walk:
            now = replay.now
            later = truth[now.number + 1 :]
            if name in ("go", "by"):
                number = detail + now.number * (name == "by")
                do(replay.go(number))
                later = truth[max(0, number) :]
            elif name == "run_to":
                do(replay.run_to(detail))
                later = [m for m in later if m.line in detail and not truth[m.number - 1].leaves]
            else:
                do(getattr(replay, name)())
                later = {
                    "prefetch": [now],
                    "next_change": [m for m in later if m.board not in (None, now.board)],
                    "step_out": [m for m in later if m.depth - m.leaves < now.depth - now.leaves],
                }[name]
            assert replay.now == (later or truth[-1:])[0]
            assert (replay.caveat, replay.problem) == ("", None)


@pytest.mark.parametrize("kind", kinds.NAMES)
def test_the_moments_agree_with_a_plain_full_trace(kind):
    exercise, namespace, trace = exercise_of(kind), {}, []

    def note(frame, event, _):
        if frame.f_globals is not namespace or frame.f_code.co_name.startswith("<"):
            return None  # such as a callback of the garbage collector
        if event != "call":
            texts = {name: repr(value) for name, value in frame.f_locals.items()}
            trace.append((frame.f_code.co_name, frame.f_lineno, event, texts))
        return note

    exec(exercise.sample("textbook"), namespace)
    names, before = exercise.names(kinds.load(kind).read(PUZZLES[kind]), ()), sys.gettrace()
    sys.settrace(note)
    namespace["solve"](*(names[name] for name in exercise.call[6:-1].split(", ")))
    sys.settrace(before)

    *moments, last = stepped(kind)
    assert last.status == "solved"
    for moment, (function, line, event, texts) in zip(moments, trace, strict=True):
        frame = moment.frames[-1]
        assert (frame.call.partition("(")[0], frame.line) == (function, line)
        assert moment.leaves == (event == "return")
        assert all(text == texts[name] for name, text, _ in frame.variables if "…" not in text)
    for moment, (_, line, event, _) in zip(moments[1:], trace, strict=False):
        assert event == "return" or moment.line == line
        assert moment.before == moments[moment.number - 1].board


def test_each_step_says_what_it_did():
    replay = started(
        """
        def double(x):
            return 2 * x
        grid, seen, ages = [[0, 0], [0, 0]], set(), {}
        grid[1][0] = double(2)
        seen.add((1, 0))
        ages["a"] = 1
        del ages["a"]
        grid.pop(0)
        print("done")
        """
    )
    assert [moment.words.detail for moment in every_moment(replay)][3:] == [
        "Line 4 went into double(x=2).",
        "Line 2 returned 4 from double(x=2).",
        "Line 4 set grid[1][0] to 4.",
        "Line 5 added (1, 0) to seen.",
        "Line 6 set ages['a'] to 1.",
        "Line 7 removed 'a' from ages.",
        "Line 8 removed [0, 0] from grid.",
        "Line 9 printed “done”.",
        "The program ran to its end.",
    ]


def test_a_shared_variable_is_shown_once_and_the_tree_folds():
    replay = textbook("queens")
    for _ in range(3):
        do(replay.next_change())
    assert replay.now.words.detail == "Line 9 added 2 to queens."
    assert [(frame.call, frame.variables) for frame in replay.now.frames] == [
        ("solve(n=4)", (("queens", "[0, 2]", True),)),
        ("fill(column=0)", (("row", "0", False),)),
        ("fill(column=1)", (("row", "2", False),)),
    ]
    assert [row[:3] for row in replay.now.calls][:5] == [
        (0, "solve(n=4)", None),
        (1, "fill(column=0)", None),
        (2, "is_safe(queens=[], row=0)", "True"),
        (2, "fill(column=1)", None),
        (3, "is_safe(queens=[0], row=0)", "False"),
    ]


def test_an_error_keeps_its_calls_and_can_be_stepped_back_from():
    replay = ended(TANGLE)
    now = replay.now
    assert (now.status, now.line, now.words.headline) == ("error", 15, "KeyError on line 15")
    assert [frame.call for frame in now.frames[1:]] == [f"risky(depth={d})" for d in (3, 2, 1, 0)]
    do(replay.go(now.number - 1))
    assert replay.now.words.detail == "Line 15 went into risky(depth=0)."


def test_a_recorded_step_does_not_wait_for_a_prefetch():
    async def main():
        fetching = asyncio.create_task(replay.prefetch())
        await asyncio.sleep(0)
        await replay.go(1)
        assert replay.now.number == 1 and not fetching.done()
        await asyncio.gather(fetching, replay.go(END))

    async def slow(request, hear):
        if request["anchor"] is not None:
            await asyncio.sleep(0)
        return await ask(request, hear)

    replay = textbook("queens", ask=slow)
    asyncio.run(main())
    assert replay.now == stepped("queens")[-1]
