"""Starts Chromium and waits for the page, for tests, benchmarks and screenshots."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 390, "height": 780}, "has_touch": True, "is_mobile": True}


def on_path(*names):
    return next(filter(None, map(shutil.which, names)), None)


def chromium_options():
    """The Chromium on PATH, or else Playwright's own."""
    path = on_path("chromium", "google-chrome", "chromium-browser")
    return {"executable_path": path} if path else {"channel": "chromium"}


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**chromium_options())


def settled_state(page):
    """Wait until the page has started or has given up, and say which."""
    settled = page.wait_for_selector(
        "html:is([data-state=ready], [data-state=failed])", state="attached", timeout=60_000
    )
    return settled.get_attribute("data-state")
