"""After one visit the site needs no network, and a new deployment replaces it whole."""

import shutil
import threading

import pytest
from playwright.sync_api import expect

from backtrack import queens, to_link
from backtrack.site import build
from backtrack.site.python import archives
from tests.browser.coding import warm
from tests.browser.driving import python, settled_state
from tests.browser.hosting import missing
from tests.browser.using import go, press, says

EDITION = "import backtrack; getattr(backtrack, 'EDITION', 'A')"
BLANK_PAGE = "<link rel=icon href=data:,>"
UNTIL_STORED = """async (url) => {
    for (let frames = 0; !(await caches.match(url)); frames++) {
        if (frames > 2000) throw new Error(`${url} was not stored.`);
        await new Promise(requestAnimationFrame);
    }
}"""
START_A_WORKER = """
    from backtrack.page.browser.workers import Worker
    (await Worker.start('backtrack.page.jobs.slices')).close()
"""


@pytest.fixture(scope="session")
def site_b(tmp_path_factory):
    """The same site but for one line of Python."""
    folder = tmp_path_factory.mktemp("b")
    package = shutil.copytree(archives.PACKAGE, folder / "backtrack")
    with (package / "__init__.py").open("a") as file:
        file.write("EDITION = 'B'\n")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(archives, "PACKAGE", package)
        build(folder / "site")
    return folder / "site"


@pytest.fixture
def stored(visit):
    return first_visit(visit)


def first_visit(visit):
    """A page whose first visit is over."""
    page = visit(service_workers="allow")
    page.wait_for_function("navigator.serviceWorker.controller?.state === 'activated'")
    return page


def forget_downloads(page):
    """So that only the service worker can stand in for the network."""
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def go_offline(page, host):
    host.stop()
    forget_downloads(page)


def reload(page):
    page.reload()
    assert settled_state(page) == "ready"


def update_outcome(page):
    """Have the browser look for a new service worker, and say how its installing ended."""
    return page.evaluate("""async () => {
        const registration = await navigator.serviceWorker.ready;
        await registration.update();
        const worker = registration.installing ?? registration.waiting;
        while (worker.state === "installing") {
            await new Promise((resolve) => (worker.onstatechange = resolve));
        }
        return worker.state;
    }""")


def close_for_the_update(tabs, host):
    """Close these tabs, and watch from a page out of scope until the waiting worker takes over."""
    onlooker, bare = tabs[0].context.new_page(), host.url.removesuffix("/")
    onlooker.route(bare, lambda route: route.fulfill(content_type="text/html", body=BLANK_PAGE))
    onlooker.goto(bare)
    worker = onlooker.evaluate_handle(
        "async (home) => (await navigator.serviceWorker.getRegistration(home)).waiting", host.url
    )
    for tab in tabs:
        tab.close()
    onlooker.wait_for_function("(worker) => worker.state === 'activated'", arg=worker)


def stored_folders(page):
    return page.evaluate("""async () => {
        const name = (await caches.keys()).find((key) => key.startsWith("backtrack"));
        const cache = await caches.open(name);
        const paths = (await cache.keys()).map(({ url }) => url.match(/\\w+-\\w{12}(?=\\/)/)?.[0]);
        return [...new Set(paths.filter(Boolean))].sort();
    }""")


def folders(site):
    """Those that a visitor who never opens Code comes to store."""
    names = (folder.name for folder in site.glob("*-*") if folder.is_dir())
    return sorted(name for name in names if not name.startswith("code-"))


@pytest.mark.parametrize("vary", ["Origin", "*"])
def test_the_first_tab_can_start_a_worker_offline_whatever_the_host_varies_by(visit, host, vary):
    host.headers["Vary"] = vary
    page = first_visit(visit)
    go_offline(page, host)
    python(page, START_A_WORKER)
    reload(page)


def read_the_help(page):
    """It opens at the puzzle and mode in front, and leaves both as they were."""
    place = "[location.href, history.length, document.querySelector('#verdict').textContent]"
    before, topic = page.evaluate(place), page.locator("#help section:visible")
    page.keyboard.press("?")
    expect(topic).to_contain_text("drag a queen")
    press(page, "keys")
    expect(topic.get_by_role("heading", name="Keys")).to_be_focused()
    press(page, "Rules")
    expect(topic).to_contain_text("A blocked square stops no attack")
    page.keyboard.press("Escape")
    assert page.evaluate(place) == before


def test_everything_works_offline(visit, stored, host):
    go_offline(stored, host)
    page = visit("index.html?from=mail" + to_link(queens.read("14")), context=stored.context)
    page.get_by_role("button", name="Count all").click()
    expect(page.locator("#verdict")).to_contain_text("365,596", timeout=60_000)
    python(page, START_A_WORKER)
    assert page.evaluate(
        "import(document.documentElement.dataset.assets + 'uqr.mjs').then(Boolean)"
    )
    read_the_help(page)
    visit.allow("favicon")  # which the browser seeks for a plain text
    page.get_by_role("link", name="Third-party notices").click()
    expect(page.locator("body")).to_contain_text("Mozilla Public License")


def test_the_address_without_its_last_slash_works_offline(visit, stored, host):
    host.stop()
    assert visit(host.url.removesuffix("/"), context=stored.context).url.startswith(host.url)


def test_a_host_in_trouble_does_not_hide_the_stored_page_but_one_that_dropped_it_does(
    visit, stored, host
):
    visit.allow("status of 404")

    def status_seen(status):
        host.faults["index.html"] = lambda handler, _: handler.send_error(status)
        return stored.reload().status

    assert [status_seen(status) for status in (404, 429, 500, 503)] == [404, 200, 200, 200]
    assert settled_state(stored) == "ready"


def test_a_silent_host_does_not_keep_the_stored_page_waiting(stored, host):
    over = threading.Event()
    host.faults["index.html"] = lambda *_: over.wait(60)
    reload(stored)
    over.set()


def test_the_page_can_be_installed(stored):
    session = stored.context.new_cdp_session(stored)
    manifest = session.send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["startUrl"] == stored.url.split("#")[0]
    errors = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}


def test_deploying_b_over_a(visit, stored, host, site, site_b):
    stored.evaluate("caches.open('another site').then(() => (window.work = 'unsaved'))")
    host.folder = site_b
    host.sent.clear()
    newer = visit(context=stored.context)
    assert python(newer, EDITION) == "B"
    assert update_outcome(newer) == "installed"
    assert not any(name.startswith("runtime") for name, _ in host.sent)

    # The old tab was not reloaded, and still has all of its own files.
    go_offline(stored, host)
    assert (stored.evaluate("work"), python(stored, EDITION)) == ("unsaved", "A")
    python(stored, START_A_WORKER)
    assert stored_folders(stored) == sorted({*folders(site), *folders(site_b)})

    # Once no tab is open, A is cleared away.
    close_for_the_update([stored, newer], host)
    page = visit(context=stored.context)
    assert python(page, EDITION) == "B"
    assert stored_folders(page) == folders(site_b)
    assert page.evaluate("fetch('notices.txt').then(({ ok }) => ok)")
    assert "another site" in page.evaluate("caches.keys()")


def test_an_update_that_arrives_damaged_leaves_a_whole(stored, host, site_b):
    host.folder = site_b
    host.faults["shell.gzip"] = lambda handler, content: handler.send(content[:-1])
    assert update_outcome(stored) == "redundant"
    go_offline(stored, host)
    reload(stored)
    assert python(stored, EDITION) == "A"


def test_a_damaged_update_is_mended_on_a_later_visit(stored, host, site_b):
    host.folder = site_b
    host.faults["shell.gzip"] = lambda handler, content: handler.send(content[:-1])
    assert update_outcome(stored) == "redundant"
    host.faults.clear()
    assert update_outcome(stored) == "installed"
    go_offline(stored, host)
    reload(stored)
    assert python(stored, EDITION) == "B"


def test_code_is_fetched_on_first_use_and_then_works_offline(visit, stored, host):
    assert not [name for name, _ in host.sent if name.startswith("code-")]
    visit.allow("404", "dynamically imported")
    host.faults |= {path.name: missing for path in host.folder.glob("code-*/*")}
    go(stored, "Code")
    says(stored, "error", "Python for your program could not be loaded")
    expect(stored.locator("#editor")).to_contain_text("The editor could not be loaded")
    host.faults.clear()
    go(stored, "Solve")
    go(stored, "Code")
    says(stored, "playing", "Ready")
    reload(stored)
    warm(stored)
    for path in host.folder.glob("code-*/*"):
        stored.evaluate(UNTIL_STORED, host.url + path.relative_to(host.folder).as_posix())
    go_offline(stored, host)
    reload(stored)
    press(warm(stored), "Test my code")
    says(stored, "solved", "Right on")
