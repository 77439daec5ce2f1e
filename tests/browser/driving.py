"""Starts Chromium and waits for the page, for tests, benchmarks and screenshots."""

import shutil
from contextlib import contextmanager
from textwrap import dedent

from playwright.sync_api import sync_playwright

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 390, "height": 780}, "has_touch": True, "is_mobile": True}

_UNWANTED = (
    # Pages of Chromium's own, which it would start beside each of ours, at a third of the cost.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess"),
    # From Playwright's own list, which ours replaces.
    *("PaintHolding", "Translate", "MediaRouter", "OptimizationHints", "HttpsUpgrades"),
)


def on_path(*names):
    return next(filter(None, map(shutil.which, names)), None)


def chromium_options():
    """The Chromium on PATH, or else Playwright's own."""
    path = on_path("chromium", "google-chrome", "chromium-browser")
    where = {"executable_path": path} if path else {"channel": "chromium"}
    return {**where, "args": [f"--disable-features={','.join(_UNWANTED)}"]}


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**chromium_options())


def settled_state(page):
    """Wait until the page has started or has given up, and say which."""
    settled = "document.documentElement?.dataset.state?.match(/ready|failed/)?.[0]"
    return page.wait_for_function(settled, polling=20, timeout=60_000).json_value()


def python(page, code):
    """Run code in the page's own interpreter. It may `await`; a last expression is the result."""
    return page.evaluate(
        """async (code) => {
            const core = document.querySelector("link[href$='/core.js']").href;
            const { interpreter } = await (await import(core)).whenDefined("py");
            const globals = interpreter.toPy({});
            const result = await interpreter.runPythonAsync(code, { globals });
            return result?.toJs ? result.toJs() : result;
        }""",
        dedent(code),
    )
