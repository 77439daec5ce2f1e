"""The real page in Chromium: the player, the largest maze, a photo."""

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from PIL import Image

from backtrack import maze, to_link
from backtrack.queens import Board
from benchmarks.browser import LONGEST_TASK, longest_task, site
from benchmarks.measure import Row, duration
from tests.browser.driving import python, settled_state
from tests.browser.using import counter, painted, press, says
from tests.photographs import picture

PLAY_SECONDS = 5
PHOTO_SECONDS = 4

TIMED_CLICKS = """([id, times]) => {
    const start = performance.now();
    for (let n = 0; n < times; n++) document.getElementById(id).click();
    return (performance.now() - start) / 1000 / times;
}"""

SOLVED_ANEW = """(moves) => !document.getElementById("open").open
    && document.querySelector("#verdict[data-status=solved]")?.textContent.includes(moves)"""

HEAP = "import pyodide_js; pyodide_js._module.HEAP8.length"


def rows() -> Iterator[Row]:
    with site() as visit:
        [wide] = maze.make(seed=1, rows=50, columns=50, tiles=True)
        [rooms] = maze.make(seed=1, rows=101, columns=101)
        for link, measure, *details in [
            (to_link(Board(12), "watch"), five_million_steps),
            (to_link(Board(12), "watch"), top_speed, "12 queens"),
            (to_link(wide, "watch"), top_speed, "a maze of 101×101 tiles"),
            (to_link(rooms, "watch", search="bfs"), top_speed, "a maze of 101×101 rooms"),
            ("", largest_maze),
            ("", photo),
        ]:
            with visit(link) as page:
                yield from measure(page, *details)


def five_million_steps(page) -> Iterator[Row]:
    heaps = []
    for step in (500_000, 5_000_000):
        page.get_by_label("Go to step").fill(str(step))
        page.get_by_label("Go to step").press("Enter")
        page.wait_for_function(f"location.hash.includes('step={step}/')")
        heaps.append(python(page, HEAP))
    yield Row(
        "Watch 12 queens: Python's memory at step 5,000,000",
        "step 500,000",
        *(f"{heap / 1e6:.0f} MB" for heap in heaps[::-1]),
        f"{heaps[1] / heaps[0]:.2f}× the memory",
        "flat",
        heaps[1] <= 1.1 * heaps[0],
    )
    back, forward = (page.evaluate(TIMED_CLICKS, [name, 100]) for name in ("back", "step"))
    yield Row(
        "Watch: `Back` at step 5,000,000",
        "`Step`",
        duration(back),
        duration(forward),
        f"{back / forward:.1f}× the time",
        "instant",
        back < LONGEST_TASK,
    )


def top_speed(page, what: str) -> Iterator[Row]:
    page.get_by_label("Speed").press("End")
    page.evaluate("longest = 0")
    start = perf_counter()
    press(page, "Run")
    page.wait_for_function(
        "(end) => performance.now() > end || document.getElementById('run').textContent == 'Run'",
        arg=page.evaluate("performance.now()") + PLAY_SECONDS * 1000,
    )
    rate = counter(page, "steps") / (perf_counter() - start)
    yield longest_task(page, f"Watch {what} at top speed", f"{rate:,.0f} steps a second")


def opening(page, name: str, content: bytes, moves: str) -> float:
    """The seconds from choosing a file until its route is painted."""
    with TemporaryDirectory() as folder:
        path = Path(folder, name)  # Playwright would decode mere bytes in a long task of the page
        path.write_bytes(content)
        press(page, "Open")
        page.evaluate("longest = 0")
        start = perf_counter()
        page.set_input_files("#open-file", path)
        page.wait_for_function(SOLVED_ANEW, arg=moves)
        painted(page)
        return perf_counter() - start


def largest_maze(page) -> Iterator[Row]:
    [huge] = maze.make(seed=1, rows=1000, columns=1000, tiles=True)
    moves = f"{len(maze.solve(huge).route):,} moves"
    seconds = opening(page, "maze.txt", maze.write(huge).encode(), moves)
    yield longest_task(page, "Open a 2001×2001 maze", f"solved in {duration(seconds)}")

    press(page, "New maze")  # or the next visit would start with the huge one
    page.wait_for_function(f"(moves) => !({SOLVED_ANEW})(moves)", arg=moves)
    says(page, "solved")
    page.reload()
    settled_state(page)
    press(page, "My puzzles")
    page.locator("#mine-list canvas").wait_for()
    painted(page)
    page.evaluate("longest = 0")
    start = perf_counter()
    page.locator("#mine-list").get_by_text("Open", exact=True).click()
    page.wait_for_function(SOLVED_ANEW, arg=moves)
    painted(page)
    result = f"solved in {duration(perf_counter() - start)}"
    yield longest_task(page, "Open it from My puzzles on a later visit", result)


def photo(page) -> Iterator[Row]:
    shown, file = picture("sheet frame desk perspective dim", seed=1), BytesIO()
    shown.image.resize((3000, 4000), Image.BICUBIC).save(file, "JPEG", quality=90)
    moves = f"{len(maze.solve(shown.maze).route):,} moves"
    seconds = opening(page, "photo.jpg", file.getvalue(), moves)
    yield Row(
        "Open and solve a 12-megapixel photo in the page",
        "",
        duration(seconds),
        "",
        f"longest task {duration(page.evaluate('longest'))}",
        f"at most {PHOTO_SECONDS} s",
        seconds <= PHOTO_SECONDS,
    )
