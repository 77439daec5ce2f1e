"""A job's life: on the page, in a worker, stopped, set aside and taken up again."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import partial, wraps
from itertools import chain
from math import inf

import pytest

from backtrack.core.jobs import Progress
from backtrack.page.jobs import shares, slices, task
from backtrack.page.jobs.foreground import Foreground

STEPS = []


def counting(length):
    for number in range(1, length + 1):
        STEPS.append(number)
        yield Progress(number / length, found=number)
    return length


def failing():
    yield Progress()
    raise KeyError("on purpose")


class Page:
    """Its one worker runs in this process, and dies after some calls. A slice is one step."""

    def __init__(self, calls_to_live=10**9):
        self.wanted, self.calls, self._calls_to_live = set(), 0, calls_to_live
        self.shown, self.results, self.finds, self.tasks = [], [], [], []
        self.turn = asyncio.Lock()
        self.front = Foreground(self, self.shown.append, lambda e, _: self.results.append(e))

    def run(self, length, **options):
        call = partial(counting, length)
        self.front.run("Counting", call, self.results.append, found=self.finds.append, **options)

    async def turns(self, count=1000):
        for _ in range(count):
            await asyncio.sleep(0)

    def lanes(self):
        return 3

    def worker(self, lane):
        started = asyncio.Future()
        started.set_result(self if self._calls_to_live else None)
        return started

    async def call(self, request):
        self.calls += 1
        await asyncio.sleep(0)
        if self.calls > self._calls_to_live:
            raise ConnectionError
        return slices.handle(request)

    def discard(self, worker):
        self._calls_to_live = 0

    def spawn(self, coroutine):
        self.tasks.append(asyncio.ensure_future(coroutine()))

    async def breathe(self):
        await asyncio.sleep(0)


@pytest.fixture(autouse=True)
def one_step_to_a_slice(monkeypatch):
    STEPS.clear()
    monkeypatch.setattr(task, "PAGE_SLICE", 0)
    monkeypatch.setattr(slices, "WORKER_SLICE", 0)


def on_a_loop(test):
    """In a thread of its own, since Playwright keeps a loop running in this one once it starts."""

    @wraps(test)
    def run(**arguments):
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, test(**arguments)).result()

    return run


@pytest.mark.parametrize("calls_to_live", [0, 5, 30, 1000])
@on_a_loop
async def test_wherever_it_runs_each_find_comes_once_and_progress_never_falls(calls_to_live):
    page = Page(calls_to_live)
    page.run(100)
    await page.turns()
    assert (page.results, page.finds) == ([100], list(range(1, 101)))
    assert page.calls == (min(calls_to_live + 1, 101) if calls_to_live else 0)
    fractions = [each.progress.fraction for each in page.shown if each.progress.fraction]
    assert fractions == sorted(fractions) and not page.wanted


@on_a_loop
async def test_cancelled_work_takes_no_further_step():
    page = Page()
    page.run(100)
    await page.turns(5)
    page.front.cancel()
    taken = len(STEPS)
    await page.turns()
    assert (len(STEPS), page.results, page.shown[-1].phase) == (taken, [], "none")


@on_a_loop
async def test_work_for_the_worker_waits_its_turn_and_is_skipped_if_cancelled_meanwhile():
    page = Page()
    async with page.turn:  # as while it reads an earlier text
        for length in (5, 4, 3):
            page.front.run("Reading", [partial(counting, length)], page.results.append)
            await page.turns()
        assert (STEPS, page.calls) == ([], 0)
    await page.turns()
    assert (STEPS, page.results, page.calls) == ([1, 2, 3], [3], 4)


@pytest.mark.parametrize(("seconds", "early"), [(0, [1, 2, 3]), (inf, [])])
@on_a_loop
async def test_an_early_find_is_not_shown_if_the_result_comes_with_it(monkeypatch, seconds, early):
    monkeypatch.setattr(task, "PAGE_SLICE", seconds)
    page = Page()
    page.front.run("Counting", partial(counting, 3), page.results.append, early=page.finds.append)
    await page.turns()
    assert (page.finds, page.results) == (early, [3])


@on_a_loop
async def test_quiet_work_can_leave_even_its_first_slice_for_later():
    page = Page()
    page.front.run_quietly(partial(counting, 3), page.results.append, at_once=False)
    assert STEPS == []
    await page.turns()
    assert page.results == [3]


@on_a_loop
async def test_stopped_work_waits_and_goes_on():
    page = Page()
    page.run(10)
    page.front.stop()
    await page.turns()
    assert (page.results, page.shown[-1].phase) == ([], "stopped")
    page.front.go_on()
    await page.turns()
    assert (page.results, STEPS) == ([10], list(range(1, 11)))


@on_a_loop
async def test_work_with_a_key_outlasts_other_work_and_is_never_done_twice():
    page = Page(calls_to_live=0)
    page.run(50, key="count")
    await page.turns(20)
    page.run(50, key="count")
    await page.turns(5)
    page.front.run("Failing", failing, page.results.append)
    await page.turns()
    for _ in range(2):
        page.run(50, key="count")
        await page.turns()
    assert list(map(str, page.results)) == ["'on purpose'", "50", "50"]
    assert list(range(1, 51)) == STEPS


@on_a_loop
async def test_work_runs_out_of_time():
    page = Page()
    page.run(100, seconds=1e-9)
    await page.turns()
    assert (page.results, page.shown[-1].phase) == ([], "out of time")


LENGTHS = [1 + share % 7 for share in range(40)]


def share_out(page, **options):
    calls = [partial(counting, length) for length in LENGTHS]
    page.front.run("Counting", calls, lambda *hands: page.results.append(hands), **options)


def each_share_came_once(page):
    [hands] = page.results
    return sorted(chain(*hands)) == sorted(LENGTHS) and not page.wanted


@pytest.mark.parametrize("calls_to_live", [0, 5, 30, 1000])
@on_a_loop
async def test_shared_work_ends_whatever_becomes_of_the_workers(calls_to_live):
    page = Page(calls_to_live)
    share_out(page)
    await page.turns()
    assert each_share_came_once(page) and all(page.results[0])
    fractions = [each.progress.fraction for each in page.shown if each.progress.fraction]
    assert fractions == sorted(set(fractions))


@on_a_loop
async def test_the_page_does_not_wait_for_workers_that_are_slow_to_start():
    page = Page()
    page.worker = lambda lane: asyncio.Future()
    share_out(page)
    await page.turns()
    assert each_share_came_once(page) and page.results == [([], [], LENGTHS)]


@pytest.mark.parametrize(("patience", "is_relieved"), [(10, True), (150, False)])
@on_a_loop
async def test_a_worker_relieves_the_page_only_of_long_work(monkeypatch, patience, is_relieved):
    monkeypatch.setattr(shares, "SLICES_BEFORE_RELIEF", patience)
    page = Page()
    page.lanes = lambda: 1
    share_out(page)
    await page.turns()
    assert each_share_came_once(page) and bool(page.calls) == is_relieved


@on_a_loop
async def test_shared_work_is_set_aside_and_never_done_twice():
    page = Page()
    for _ in range(3):
        share_out(page, key="count")
        await page.turns(10)
        page.front.cancel()
        await page.turns()
    assert 0 < len(STEPS) < sum(LENGTHS)
    share_out(page, key="count")
    await page.turns()
    assert each_share_came_once(page) and len(STEPS) == sum(LENGTHS)


@on_a_loop
async def test_cancelled_shares_take_no_further_step():
    page = Page()
    starting = asyncio.Future()
    page.worker = lambda lane: starting
    share_out(page)
    await page.turns(10)
    page.front.cancel()
    taken = len(STEPS)
    starting.set_result(page)
    await page.turns()
    assert (len(STEPS), page.calls, page.results) == (taken, 0, [])


def test_a_lane_keeps_to_its_stretch_and_then_halves_the_longest_left():
    work = shares.Shares(range(12))
    lanes = 0, 0, 1, 1, 1, 1, 1, 1, 0
    assert [work.take(lane) for lane in lanes] == [
        0,
        1,
        7,
        8,
        9,
        10,
        11,
        4,
        2,
    ]
