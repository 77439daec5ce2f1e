"""Counting queens on all cores: in the page beside JavaScript, and on Dask beside a pool."""

from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from os import cpu_count
from statistics import median

from backtrack import to_link
from backtrack.queens import Board, solve
from benchmarks.browser import site
from benchmarks.measure import HERE, Row, agree, best_of, duration

ROUNDS = 3
TARGETS = {15: 1.0, 16: 0.6}  # by size, our time over JavaScript's

CLICK_TO_ANSWER = """() => new Promise((resolve) => {
    const verdict = document.getElementById("verdict"), start = performance.now();
    document.querySelector("[data-do=count]").click();
    new MutationObserver(() => {
        if (verdict.dataset.status === "solved") resolve((performance.now() - start) / 1000);
    }).observe(verdict, { attributes: true });
})"""

IN_JAVASCRIPT = f"""(size) => {{
    const count = {(HERE / "count_queens.js").read_text().rstrip()};
    const start = performance.now();
    return [count(size), (performance.now() - start) / 1000];
}}"""


def rows() -> Iterator[Row]:
    with site() as visit:
        for size, target in TARGETS.items():
            yield from in_the_page(visit, size, target)
    yield on_dask(16)


def in_the_page(visit, size: int, target: float) -> Iterator[Row]:
    """The second row leaves out all starting, so it is the least that the first could come to."""
    [other] = TARGETS.keys() - {size}
    cold, warm, runs = [], [], []
    for _ in range(ROUNDS):
        with visit(to_link(Board(size))) as page:
            cold.append(page.evaluate(CLICK_TO_ANSWER))
            said = {page.inner_text("#verdict h2")}
        with visit(to_link(Board(other))) as page:
            page.evaluate(CLICK_TO_ANSWER)
            page.evaluate("(link) => (location.hash = link)", to_link(Board(size)))
            page.locator("[data-do=count]").wait_for()
            warm.append(page.evaluate(CLICK_TO_ANSWER))
            said.add(page.inner_text("#verdict h2"))
            page.goto("about:blank")
            count, seconds = page.evaluate(IN_JAVASCRIPT, size)
        runs.append(seconds)
        agree(said, {f"{count:,} solutions"}, f"{size} queens")

    def row(when: str, clicks: list[float], *goal: str | bool) -> Row:
        times = duration(median(clicks)), duration(min(runs))
        result = f"{median(clicks) / min(runs):.2f}× the time"
        work = f"Count {size} queens in the page, {when}"
        return Row(work, "bitmask JavaScript, same browser", *times, result, *goal)

    is_met = median(cold) <= target * min(runs)
    yield row("from a click as soon as the board shows", cold, f"at most {target:.1f}×", is_met)
    yield row(f"straight after counting {other}", warm)


def on_dask(size: int) -> Row:
    from dask.distributed import Client

    def counted_on(executor: Executor):
        executor.submit(solve, Board(4)).result()  # start-up is not timed
        return best_of(1, lambda: solve(Board(size), fundamental=True, executor=executor))

    cores = cpu_count()
    with ProcessPoolExecutor(cores) as pool:
        theirs, expected = counted_on(pool)
    local = {"host": "127.0.0.1", "dashboard_address": None}
    with Client(n_workers=cores, threads_per_worker=1, **local) as client:
        ours, answer = counted_on(client.get_executor())
    agree(answer, expected, f"{size} queens on Dask")
    return Row(
        f"Count {size} queens on a local Dask cluster of {cores} workers, CPython",
        "`ProcessPoolExecutor`",
        duration(ours),
        duration(theirs),
        f"{ours / theirs:.2f}× the time",
    )
