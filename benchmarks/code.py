"""Code in the real page: how soon it steps, what tracing costs, and how long a test takes."""

from collections.abc import Iterator
from statistics import median

from backtrack.core import kinds
from backtrack.queens import Board
from benchmarks.browser import site
from benchmarks.measure import Row, duration
from tests.browser.coding import EVERY_SOLUTION, link_to, warm, write
from tests.browser.driving import python

ROUNDS = 3
SECONDS_TO_SETTLE = 2

# From a click until the verdict has this status, with another step or with findings.
TIMED = """([selector, status]) => new Promise((resolve) => {
    const text = () => ["line-count", "findings"].map((id) => window[id].textContent);
    const verdict = document.getElementById("verdict"), before = String(text());
    const observer = new MutationObserver(() => {
        if (verdict.dataset.status !== status || String(text()) === before) return;
        observer.disconnect();
        resolve((performance.now() - start) / 1000);
    });
    observer.observe(document.body, { attributes: true, childList: true, subtree: true });
    const start = performance.now();
    document.querySelector(selector).click();
})"""

UNTRACED = """
    from time import perf_counter
    names = {{}}
    exec({source!r}, names)
    ends = [(perf_counter(), names["solve"](8), perf_counter()) for _ in range(3)]
    min(end - start for start, _, end in ends)
"""

HEAP = "import pyodide_js; pyodide_js._module.HEAP8.length"
SANDBOX_HEAP = "import pyodide_js\nprint(pyodide_js._module.HEAP8.length)"


def rows() -> Iterator[Row]:
    with site() as visit:

        def visit_warm(link):
            page = visit(link)
            warm(page).wait_for_timeout(1000 * SECONDS_TO_SETTLE)
            return page

        for name in kinds.NAMES:
            with visit_warm(f"#{name}/code") as page:
                yield from textbook(page, name)
        yield from to_the_end(visit_warm)
        yield from memory(visit_warm)


def within(work: str, seconds: float, target: float) -> Row:
    return Row(f"Code: {work}", "", duration(seconds), "", "", duration(target), seconds <= target)


def textbook(page, name: str) -> Iterator[Row]:
    first = page.evaluate(TIMED, ["#run", "working"])
    yield within(f"{name}, from Run to the first step", first, 0.2)
    page.click("#step")  # which pauses
    presses = ["#step"] * 10 + ["#back"] * 10
    seconds = [page.evaluate(TIMED, [button, "working"]) for button in presses]
    yield within(f"{name}, the median of 20 `Step`s and `Back`s", median(seconds), 0.05)
    yield within(f"{name}, testing", page.evaluate(TIMED, ["[data-do=test]", "solved"]), 2)


def to_the_end(visit) -> Iterator[Row]:
    traced, plain = [], []
    for _ in range(ROUNDS):
        with visit(link_to(Board(8), EVERY_SOLUTION)) as page:
            page.evaluate(TIMED, ["#step", "working"])
            page.wait_for_timeout(1000 * SECONDS_TO_SETTLE)
            traced.append(page.evaluate(TIMED, ["#to-end", "solved"]))
            plain.append(python(page, UNTRACED.format(source=EVERY_SOLUTION)))
            steps = page.inner_text("#line-count").split()[-1]
    ours, theirs = median(traced), median(plain)
    yield Row(
        f"Code: to the end of all solutions of 8 queens, {steps} steps",
        "the untraced run",
        duration(ours),
        duration(theirs),
        f"{ours / theirs:.1f}× the time",
        "8×",
        ours <= 8 * theirs,
    )


def memory(visit) -> Iterator[Row]:
    sizes = []
    for step in (5_000_000, 500_000):
        with visit(link_to(Board(11), EVERY_SOLUTION, step=step)) as page:
            page.click("#trust")
            page.locator("#line-count", has_text=f"Step {step:,} ").wait_for()
            ours = python(page, HEAP)
            write(page, SANDBOX_HEAP)
            page.click("#to-end")
            sizes.append(ours + int(page.locator("#output:not(:empty)").inner_text()))
    yield Row(
        "Code: the memory of both Pythons at step 5,000,000",
        "step 500,000",
        *(f"{size / 1e6:.0f} MB" for size in sizes),
        f"{sizes[0] / sizes[1]:.2f}× the memory",
        "1.1×",
        sizes[0] <= 1.1 * sizes[1],
    )
