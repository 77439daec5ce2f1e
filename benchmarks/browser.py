"""The built site in Chromium, for the benchmarks that use the real page."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page

from backtrack.site import build
from benchmarks.measure import Row, duration
from tests.browser.driving import DESKTOP, chromium, settled_state
from tests.browser.hosting import Host

PATIENCE = 120  # seconds
LONGEST_TASK = 0.1

LONG_TASKS = """
    window.longest = 0;
    new PerformanceObserver((list) => {
        for (const { duration } of list.getEntries()) longest = Math.max(longest, duration / 1000);
    }).observe({ type: "longtask" });
"""


@contextmanager
def site() -> Iterator[Callable[..., Page]]:
    """Gives `visit(link)`, which opens a new page and waits until it is ready.

    A page keeps the seconds of its longest task in `longest`.
    """
    with TemporaryDirectory() as folder, Host(folder) as host, chromium() as browser:
        build(Path(folder))

        def visit(link: str = "") -> Page:
            page = browser.new_page(**DESKTOP, service_workers="block")
            page.set_default_timeout(1000 * PATIENCE)
            page.add_init_script(LONG_TASKS)
            page.goto(host.url + link)
            settled_state(page)
            return page

        yield visit


def longest_task(page: Page, work: str, result: str) -> Row:
    longest = page.evaluate("longest")
    ours = duration(longest) if longest else "under 50 ms"
    target = duration(LONGEST_TASK)
    return Row(f"{work}: longest task", "", ours, "", result, target, longest <= LONGEST_TASK)
