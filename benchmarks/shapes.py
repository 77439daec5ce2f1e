"""Making and solving a maze of 10,000 cells that is not square, in the real page."""

from collections.abc import Iterator
from statistics import median

from backtrack import maze
from benchmarks.browser import site
from benchmarks.measure import Row, agree, duration
from tests.browser.using import enter, go, puzzle_in, unfold

ROUNDS = 3
SECONDS = 1
SIZES = {"round": 59, "hex": 100}  # rows or rings, for 10,000 cells or just over

CLICK_TO_ROUTE = """() => new Promise((resolve) => {
    const verdict = document.getElementById("verdict"), start = performance.now();
    const board = document.querySelector("#board canvas"), before = board.ariaLabel;
    longest = 0;
    document.querySelector("[data-do=make-random]").click();
    new MutationObserver(() => {
        if (verdict.dataset.status !== "solved" || board.ariaLabel === before) return;
        requestAnimationFrame(() => setTimeout(() => resolve((performance.now() - start) / 1000)));
    }).observe(verdict, { attributes: true });
})"""


def rows() -> Iterator[Row]:
    with site() as visit:
        for shape, size in SIZES.items():
            rounds = [first_click(visit, shape, size) for _ in range(ROUNDS)]
            seconds, longest, cells = map(median, zip(*rounds, strict=True))
            yield Row(
                f"Make, solve and draw a {shape} maze of {cells:,} cells in the page, first click",
                "",
                duration(seconds),
                "",
                f"longest task {duration(longest)}",
                f"at most {SECONDS} s",
                seconds <= SECONDS,
            )


def first_click(visit, shape: str, size: int) -> tuple[float, float, int]:
    with visit() as page:
        go(page, "Make")
        unfold(page, "More choices")
        page.locator("#make [name=shape]").select_option(shape)
        enter(page, "Rows or rings", size)
        enter(page, "Columns of rooms", size)
        go(page, "Solve")  # where New maze follows the form
        seconds, made = page.evaluate(CLICK_TO_ROUTE), puzzle_in(page)
        moves = f"Shortest route: {len(maze.solve(made, algorithm='bfs').route):,} moves"
        agree(page.inner_text("#verdict h2"), moves, f"a {shape} maze")
        return seconds, page.evaluate("longest"), len(made.rooms)
