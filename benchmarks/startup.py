"""From navigation to `ready`, beside the smallest stock PyScript page on the same runtime."""

import shutil
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from backtrack.site import build, node
from benchmarks.measure import Row, agree, duration
from tests.browser.driving import DESKTOP, chromium_options, settled_state
from tests.browser.hosting import Host

ROUNDS = 5
LATER_VISITS = 3
LINE = {"offline": False, "latency": 0, "downloadThroughput": 20e6 / 8, "uploadThroughput": -1}

STOCK = """<!doctype html>
<html data-state="loading">
<link rel="icon" href="data:,">
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
import js
js.document.documentElement.dataset.state = "ready"
</script>
"""

STOPWATCH = """
    new MutationObserver(() => {
        const { state } = document.documentElement.dataset;
        if (state === "ready") window.readyAt ??= performance.now();
    }).observe(document, { subtree: true, attributeFilter: ["data-state"] });
    new PerformanceObserver((paints) => {
        const [paint] = paints.getEntriesByName("first-contentful-paint");
        if (paint && document.querySelector("#poster svg")?.checkVisibility()) {
            window.posterAt = paint.startTime;
        }
    }).observe({ type: "paint" });
"""

# The offline copy is made after `ready`, so it is held back here until the bytes are counted.
HOLD_SERVICE_WORKER = """
    const { register } = ServiceWorkerContainer.prototype;
    const counted = new Promise((resolve) => (window.counted = resolve));
    ServiceWorkerContainer.prototype.register = async function (...args) {
        window.stores = true;
        await counted;
        return register.apply(this, args);
    };
"""

# The later parts are asked for as soon as the page is ready, but are listed only once they are in.
HAS_ALL_PARTS = """(parts) => performance.getEntriesByType("resource")
    .filter(({ name }) => name.includes("/python/")).length >= parts"""
BEGUN_AFTER_READY = """performance.getEntriesByType("resource")
    .filter(({ startTime }) => startTime >= readyAt)
    .map(({ name }) => name.split("/").pop())"""


def write_stock(folder: Path) -> None:
    modules = node.install()
    shutil.copytree(modules / "pyodide", folder / "pyodide")
    shutil.copytree(modules / "@pyscript/core/dist", folder / "pyscript")
    (folder / "index.html").write_text(STOCK)


def visits(playwright, host: Host) -> tuple[float, float, int, float]:
    """In a new profile: seconds of a first visit and of later ones, bytes of the first, and
    seconds until it shows a board."""
    with (
        TemporaryDirectory() as profile,
        playwright.chromium.launch_persistent_context(
            profile, **chromium_options(), **DESKTOP
        ) as context,
    ):
        context.add_init_script(STOPWATCH + HOLD_SERVICE_WORKER)
        host.sent.clear()
        page, first = visit(context, host)
        poster = page.evaluate("(window.posterAt ?? readyAt) / 1000")
        page.wait_for_function(HAS_ALL_PARTS, arg=len([*host.folder.glob("*/python/*")]))
        afterwards = tuple(page.evaluate(BEGUN_AFTER_READY))
        sent = sum(size for name, size in host.sent if not name.endswith(afterwards))
        page.evaluate("counted()")
        page.wait_for_function("!window.stores || navigator.serviceWorker.controller")
        page.close()
        later = []
        for _ in range(LATER_VISITS):
            page, seconds = visit(context, host)
            later.append(seconds)
            page.close()
        return first, median(later), sent, poster


def visit(context, host: Host):
    page = context.new_page()
    network = context.new_cdp_session(page)
    network.send("Network.enable")
    network.send("Network.emulateNetworkConditions", LINE)
    page.goto(host.url, wait_until="commit")
    agree(settled_state(page), "ready", "whether the page starts")
    return page, page.evaluate("readyAt") / 1000


def measure() -> list[list[float]]:
    """The medians of `visits`, for our page and for the stock one."""
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        ours, stock = Path(scratch, "ours"), Path(scratch, "stock")
        build(ours)
        write_stock(stock)
        with Host(ours, compress=True) as our_host, Host(stock, compress=True) as stock_host:
            hosts = our_host, stock_host
            rounds = [[visits(playwright, host) for host in hosts] for _ in range(1 + ROUNDS)]
    # The first round has the hosts gzip their files.
    return [[*map(median, zip(*runs, strict=True))] for runs in zip(*rounds[1:], strict=True)]


def rows() -> Iterator[Row]:
    (first, repeat, sent, poster), (stock_first, stock_repeat, stock_sent, _) = measure()
    work = "A board on screen, first visit at 20 Mbit/s"
    yield Row(work, "", duration(poster), "", "", "0.5 s", poster <= 0.5)
    beside = "An empty stock PyScript page"
    for work, ours, theirs, most in [
        ("Start-up, repeat visit", repeat, stock_repeat, 0.4),
        ("Start-up, first visit at 20 Mbit/s", first, stock_first, 0.6),
    ]:
        ratio = ours / theirs
        times = duration(ours), duration(theirs)
        yield Row(work, beside, *times, f"{ratio:.2f}× its time", f"at most {most}×", ratio <= most)
    sizes = f"{sent / 1e6:.2f} MB", f"{stock_sent / 1e6:.2f} MB"
    result = f"{sent / stock_sent:.2f}× its size"
    yield Row("Sent before ready, gzipped", beside, *sizes, result, "at most 5.1 MB", sent <= 5.1e6)
