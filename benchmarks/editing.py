"""Editing in Solve: from a key or a stroke to the new answer, and typing in the longest sum."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from statistics import median, quantiles

from backtrack.core import kinds, limits
from benchmarks.browser import longest_task, site
from benchmarks.measure import Row, duration
from tests.browser.using import says, spots

Edits = Iterator[Callable[[], object]]

PAGES = 5  # each newly started; the percentile of one hangs on two or three edits
PLACES = 10  # in each example, with two edits at each
PAUSE = 0.05  # seconds before an edit
SECONDS = 0.05

ANSWERED = "verdict.dataset.status !== 'working'"

# `answered` gives the seconds from the next event until a frame has shown its verdict, or null if
# the event has changed nothing. The end of a stroke leaves the verdict, but sets Undo.
STOPWATCH = """() => {
    const verdict = document.getElementById("verdict"), armed = new AbortController();
    let isEdit = false;
    const observer = new MutationObserver(() => {
        isEdit = true;
        observer.disconnect();
    });
    for (const element of [verdict, document.getElementById("undo")])
        observer.observe(element, { attributes: true });
    window.answered = new Promise((resolve) => {
        for (const type of ["keydown", "beforeinput", "pointerup", "pointermove"])
            addEventListener(type, resolve, { capture: true, signal: armed.signal });
    }).then(async ({ timeStamp }) => {
        armed.abort();
        do await new Promise(requestAnimationFrame); while (verdict.dataset.status === "working");
        await scheduler.postTask(() => {}, { priority: "user-blocking" });  // after the paint
        return isEdit ? (performance.now() - timeStamp) / 1000 : null;
    });
}"""


def rows() -> Iterator[Row]:
    with site() as visit:
        for name in kinds.NAMES:
            yield examples(visit, name)
        with visit("#alphametic") as page:
            yield longest_sum(page)


def examples(visit, name: str) -> Row:
    edits = {"maze": drawing, "queens": placing}.get(name, typing)
    every, percentiles = [], {title: [] for title in kinds.load(name).examples}
    for _ in range(PAGES):
        with visit(f"#{name}") as page:
            for title, each in percentiles.items():
                times = timed(page, edits(page, name, title))
                every += times
                each.append(percentile(times))
    worst, each = max(percentiles.items(), key=lambda pair: median(pair[1]))
    spread = f"{duration(min(each))} to {duration(max(each))}"
    return Row(
        f"Solve, {name}: from an edit to its answer, the 95th percentile of {len(every):,}",
        "",
        duration(percentile(every)),
        "",
        f"{duration(median(each))} on the worst example, {worst} ({spread})",
        f"{duration(SECONDS)} on each",
        median(each) <= SECONDS,
    )


def percentile(times: list[float]) -> float:
    return quantiles(times, n=20, method="inclusive")[-1]


def timed(page, edits: Edits) -> list[float]:
    times = []
    for edit in edits:
        page.wait_for_timeout(1000 * PAUSE)
        page.evaluate(STOPWATCH)
        edit()
        times.append(page.evaluate("answered"))
    return [seconds for seconds in times if seconds]


def open_example(page, title: str) -> None:
    page.locator("#examples").get_by_text(title, exact=True).dispatch_event("click")
    page.wait_for_function(ANSWERED)


def drawing(page, name: str, title: str) -> Edits:
    """Strokes of a cell or two, each timed as it is drawn and as it ends."""
    kind, random = kinds.load(name), Random(title)
    maze = kind.read(kind.examples[title])
    cells = [(row, column) for row in range(maze.rows) for column in range(maze.columns)]
    for cell in random.sample([cell for cell in cells if cell in maze], PLACES):
        open_example(page, title)
        x, y = maze.shape.middle(cell)
        start, end = spots(page, (x - 0.5, y - 0.5), (x + 1, y - 0.5))
        page.mouse.move(*start)
        page.mouse.down()
        yield partial(page.mouse.move, *end)
        yield page.mouse.up


def placing(page, name: str, title: str) -> Edits:
    """A queen is given and taken back. A board too large for that grows and shrinks."""
    kind, random = kinds.load(name), Random(title)
    size = kind.read(kind.examples[title]).size
    open_example(page, title)
    for _ in range(PLACES):
        if size > limits.QUEENS_MARKED_SIZE:
            page.focus("#queens-size")
            yield from (partial(page.keyboard.press, key) for key in ("ArrowUp", "ArrowDown"))
            continue
        page.mouse.move(*spots(page, [random.randrange(size) + 0.5 for _ in "xy"])[0])
        for _ in range(2):
            page.mouse.down()
            yield page.mouse.up


def typing(page, name: str, title: str) -> Edits:
    open_example(page, title)
    field = page.locator(f"#{name}-text")
    text = field.input_value()
    places = [at for at, character in enumerate(text) if not character.isspace()]
    for at in Random(title).choices(places, k=PLACES):
        yield from retyping(field, text, at)


def retyping(field, text: str, at: int) -> Edits:
    """A character is deleted, and typed again."""
    field.focus()
    field.evaluate("(f, { length }) => f.setSelectionRange(length, length)", text[: at + 1])
    yield partial(field.page.keyboard.press, "Backspace")
    yield partial(field.page.keyboard.type, text[at])


def longest_sum(page) -> Row:
    repeats = limits.ALPHAMETIC_CHARACTERS // len("SEND + MORE + MONEY + ")
    text = " + ".join(["SEND + MORE"] * repeats) + " = " + " + ".join(["MONEY"] * repeats)
    field = page.locator("#alphametic-text")
    field.fill(text)
    page.wait_for_function(ANSWERED)
    page.evaluate("longest = 0")
    places = 0, text.index("="), len(text) - 1
    times = timed(page, (edit for at in places for edit in retyping(field, text, at)))
    says(page, "solved", "Exactly one solution")
    work = f"Type in a sum of {len(text):,} characters"
    return longest_task(page, work, f"an answer within {duration(max(times))}")
