"""Making a puzzle of each level: in CPython, and in the page from the click to the new board."""

from collections.abc import Iterator
from functools import partial
from statistics import median

from backtrack.core import kinds
from backtrack.core.jobs import run
from benchmarks.browser import site
from benchmarks.measure import Row, agree, best_of, duration

MADE = 15
SLOWEST = 1  # seconds
SUBJECTS = {  # the kind, and its options
    "maze": ("maze", {}),
    "queens board": ("queens", {}),
    "region board": ("queens", {"regions": True}),
    "sum": ("alphametic", {}),
    "jumble": ("permutations", {}),
}

CLICK_TO_BOARD = """async selector => {
    const before = location.hash
    const start = performance.now(), verdict = document.querySelector("#verdict")
    document.querySelector(selector).click()
    while (verdict.dataset.status === "working") await new Promise(requestAnimationFrame)
    await new Promise(requestAnimationFrame)
    const end = performance.now()
    // The address may follow later, or not at all if the same puzzle has come twice running.
    while (location.hash === before && performance.now() < end + 1500)
        await new Promise(requestAnimationFrame)
    return [(end - start) / 1000, location.hash]
}"""


def rows() -> Iterator[Row]:
    with site() as visit:
        for subject, (name, options) in SUBJECTS.items():
            kind = kinds.load(name)
            page = visit(kinds.to_link(run(kind.making(seed=1, **options, limit=1))[0], "play"))
            for level in kinds.LEVELS:
                jobs = [kind.making(seed=seed, level=level, **options) for seed in range(MADE)]
                here = median(best_of(1, partial(run, job))[0] for job in jobs)
                buttons = [f"#levels [value={level}]", *["#another"] * (MADE - 1)]
                clicks = [page.evaluate(CLICK_TO_BOARD, button) for button in buttons]
                times, links = zip(*clicks, strict=True)
                grades = {run(kind.grading(kinds.from_link(link))) for link in links}
                agree((grades, len({*links}) > 1), ({level}, True), f"a {level} {subject}")
                ours = f"{duration(median(times))}, at most {duration(max(times))}"
                work = f"Make a {subject} in the page: {level}"
                yield Row(work, "CPython", ours, duration(here), "", "1 s", max(times) <= SLOWEST)
            page.close()
