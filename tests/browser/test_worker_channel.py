"""The channel of `page.browser.workers`, with real workers whose `handle` is a simple one."""

from textwrap import dedent

import pytest

from tests.browser.driving import python

ERRAND = """
import js, sys, types

def handle(request):
    if request == b"raise":
        raise ValueError("on purpose")
    if request == b"die":
        js.postMessage = js.Boolean
        js.close()
    if request == b"hold":
        js.release = js.postMessage.bind(js.self, js.Uint8Array.of(*b"late"))
        js.postMessage = js.Boolean
    return request[::-1]

sys.modules["backtrack.page.jobs.slices"] = types.SimpleNamespace(handle=handle)
"""

PRELUDE = f"""
import asyncio
from backtrack.page.browser import workers
from backtrack.page.browser.workers import Worker, WorkerError

SLICES = "backtrack.page.jobs.slices"
workers._SCRIPT = {ERRAND!r} + workers._SCRIPT

async def outcome(awaitable):
    try:
        return repr(await awaitable)
    except WorkerError as error:
        return str(error).splitlines()[-1]
"""


def run(page, code):
    return python(page, PRELUDE + dedent(code))


def test_replies_find_their_calls_past_errors_and_calls_given_up(visit):
    outcomes = run(
        visit(),
        """
        worker = await Worker.start(SLICES)
        big = bytes(range(256)) * 30_000
        assert await worker.call(big) == big[::-1]
        requests = b"abc", b"given up", b"raise", b"", b"xyz"
        calls = [asyncio.create_task(outcome(worker.call(each))) for each in requests]
        await asyncio.sleep(0)
        calls.pop(1).cancel()
        await asyncio.gather(*calls)
        """,
    )
    assert outcomes == ["b'cba'", "ValueError: on purpose", "b''", "b'zyx'"]


def test_a_silent_death_ends_the_call_and_the_next_worker_works(visit):
    outcomes = run(
        visit(),
        """
        worker = await Worker.start(SLICES)
        usual, workers.CALL_SECONDS = workers.CALL_SECONDS, 0.3
        outcomes = [await outcome(worker.call(b"die")), await outcome(worker.call(b"abc"))]
        workers.CALL_SECONDS = usual
        [*outcomes, await outcome((await Worker.start(SLICES)).call(b"abc"))]
        """,
    )
    assert outcomes == ["The worker has stopped answering.", "The worker is closed.", "b'cba'"]


def test_time_spent_suspended_is_not_held_against_a_worker(visit):
    context = visit.context()
    context.clock.install()
    page = visit(context=context)
    with page.expect_worker() as started:
        run(
            page,
            """
            worker = await Worker.start(SLICES)
            workers.held = asyncio.create_task(outcome(worker.call(b"hold")))
            await asyncio.sleep(0.01)  # timers keep their order, so the call's is set by now
            """,
        )
    context.clock.fast_forward(600_000)  # each timer that is due fires once, as on waking
    started.value.evaluate("""async () => {
        while (!self.release) await new Promise((go) => setTimeout(go));
        release();
    }""")
    assert run(page, "await workers.held") == "b'late'"


def test_closing_ends_a_waiting_call_and_the_worker(visit):
    page = visit()
    with page.expect_worker() as started:
        run(page, "workers.kept = await Worker.start(SLICES)")
    with started.value.expect_event("close"):
        outcome = run(
            page,
            """
            call = asyncio.create_task(outcome(workers.kept.call(b"die")))
            await asyncio.sleep(0)
            workers.kept.close()
            await call
            """,
        )
    assert outcome == "The worker was closed."


@pytest.mark.parametrize(
    ("trouble", "message"),
    [
        ("workers.START_SECONDS = 0.01", "The worker has stopped answering."),
        (
            """workers._SCRIPT = workers._SCRIPT.replace("handle=handle", "")""",
            "no attribute 'handle'",
        ),
    ],
)
def test_a_worker_that_cannot_start_says_so(visit, trouble, message):
    assert message in run(visit(), f"{trouble}\nawait outcome(Worker.start(SLICES))")


def test_a_browser_that_refuses_workers_says_so(visit):
    refuse = "Worker = class { constructor() { throw new Error('Refused'); } }"
    assert "Refused" in run(visit(init_script=refuse), "await outcome(Worker.start(SLICES))")


@pytest.mark.parametrize("file", ["interpreter.js", "*.wasm", "stdlib.gzip"])
def test_a_worker_that_misses_a_file_fails_at_once(visit, file):
    visit.allow(".")
    page = visit()
    page.context.route(f"**/{file}", lambda route: route.fulfill(status=404))
    assert run(page, "await outcome(Worker.start(SLICES))") == "The worker has failed."
