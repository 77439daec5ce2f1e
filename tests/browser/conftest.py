"""Every journey runs on the built site, under a sub-path, with no special headers."""

import os
import re
import threading

import pytest
from playwright.sync_api import expect, sync_playwright

from backtrack.site import build
from tests.browser.driving import DESKTOP, PHONE, chromium_options, settled_state
from tests.browser.hosting import Host, cut_off

expect.set_options(timeout=20_000)

# The script with which Playwright blocks service workers fails in the sandbox's frame.
BLOCKER_IN_THE_SANDBOX = "Service worker is disabled because the context is sandboxed"


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The folder of the built site. All xdist workers use the first that is finished."""
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "site"
    if not folder.exists():
        draft = tmp_path_factory.mktemp("draft")
        build(draft)
        try:
            draft.rename(folder)
        except OSError:
            assert folder.exists()
    return folder


@pytest.fixture
def host(site):
    with Host(site) as host:
        yield host


@pytest.fixture
def held(host):
    """The second half of the WebAssembly file waits until this event is set."""
    release = threading.Event()

    def hold(handler, content):
        cut_off(handler, content)
        release.wait(60)
        handler.wfile.write(content[len(content) // 2 :])

    host.faults[".wasm"] = hold
    yield release
    release.set()


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    options = chromium_options()
    # A test's page is gone before optimised WebAssembly would repay the compiling of it.
    options["args"].append("--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering")
    return playwright.chromium.launch(**options)


class Visits:
    """Opens the page, and collects whatever goes wrong in it."""

    def __init__(self, browser, host):
        self.browser, self.host = browser, host
        self.contexts, self.errors, self.outside = [], [], []
        self.sites = []  # besides the host, that may be asked for files
        self.allowed = [BLOCKER_IN_THE_SANDBOX]

    def __call__(
        self, fragment="", *, phone=False, init_script=None, context=None, wait=True, **options
    ):
        """A page at this fragment or address, in a fresh context unless one is given."""
        page = (context or self.context(phone=phone, **options)).new_page()
        if init_script:
            page.add_init_script(init_script)
        page.goto(fragment if "://" in fragment else self.host.url + fragment, wait_until="commit")
        if wait:
            assert settled_state(page) == "ready", self.errors
        return page

    def context(self, phone=False, **options):
        """Service workers are off unless asked for, since storing the site takes time."""
        usual = {"permissions": ["clipboard-read", "clipboard-write"], "service_workers": "block"}
        context = self.browser.new_context(**usual | (PHONE if phone else DESKTOP) | options)
        context.on("console", self._on_console)
        context.on("weberror", lambda event: self.errors.append(str(event.error)))
        context.on("request", self._on_request)
        self.contexts.append(context)
        return context

    def allow(self, *patterns):
        """Expect errors that match these regular expressions."""
        self.allowed += patterns

    def unexpected(self):
        allowed = [re.compile(pattern) for pattern in self.allowed]
        return [error for error in self.errors if not any(each.search(error) for each in allowed)]

    def _on_console(self, message):
        if message.type == "error":
            self.errors.append(f"{message.text} ({message.location['url']})")

    def _on_request(self, request):
        if not f"{request.url}/".startswith(
            (self.host.url, *self.sites, "blob:", "data:", "file:")
        ):
            self.outside.append(request.url)


@pytest.fixture
def visit(browser, host):
    """`visit(fragment)` opens the page. A console error or an outside request fails the test."""
    visits = Visits(browser, host)
    yield visits
    for context in visits.contexts:
        context.close()
    assert not visits.outside
    assert not visits.unexpected(), "\n".join(visits.unexpected())
