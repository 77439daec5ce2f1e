"""From navigation to `ready`, and all that can go wrong on the way."""

import threading
from functools import partial
from inspect import getsource

import pytest
from playwright.sync_api import expect

from backtrack.core.kinds import NAMES, load
from backtrack.core.links import MODES
from backtrack.site.folders import PROJECT
from tests.browser.driving import python, settled_state
from tests.browser.using import go, press, says

COUNTED = [".wasm", "stdlib.gzip", "shell.gzip", "maze.gzip"]
FILES = ["core.js", "interpreter.js", "pyodide.asm.mjs", *COUNTED]

START_A_WORKER = "from backtrack.page.jobs.pool import pool; assert await pool.worker(0)"
BLOCK_STORAGE = """
    const deny = { get() { throw new DOMException("Denied", "SecurityError"); } };
    for (const name of ["indexedDB", "localStorage", "sessionStorage", "caches"]) {
        Object.defineProperty(window, name, deny);
    }
    Object.defineProperty(navigator, "serviceWorker", deny);
"""

# Where the point (0, 0) of a picture lies in the window, and the point (10, 10).
PLACE_OF_AN_SVG = """(svg) => document.fonts.ready.then(() => [0, 10]
    .map((at) => new DOMPoint(at, at).matrixTransform(svg.getScreenCTM()))
    .flatMap(({ x, y }) => [x, y]))"""
PLACE_ON_CANVAS = """
    import js
    from pyodide.ffi import create_once_callable
    from backtrack.page.widgets.stage import stage
    await js.Promise.new(create_once_callable(lambda go, _: js.requestAnimationFrame(go)))
    box, seen = stage.canvas.getBoundingClientRect(), stage.view.window()
    corner = (box.x, seen.left), (box.y, seen.top)
    [pixel + (at - unit) * seen.scale for at in (0, 10) for pixel, unit in corner]
"""

WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.3"
MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)"
IPHONE = f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) {WEBKIT} Safari/604.1"
IPAD = f"{MAC} {WEBKIT} Safari/605.1.15"
CHROME = f"{MAC} AppleWebKit/537.36 (KHTML, like Gecko) Chrome/133.0.0.0 Safari/537.36"

GC_EXPORTS = {"Jsv_GetError_import", "JsvError_Check", "trampoline_call"}
NOTE_EXPORTS = b"""{
    globalThis.exported = [];
    const { compile, Module } = WebAssembly;
    const note = (module) => (exported.push(...Module.exports(module).map((e) => e.name)), module);
    WebAssembly.compile = (bytes) => compile(bytes).then(note);
    WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => note(new Module(bytes)) });
}"""


def missing(handler, _):
    handler.send_error(404)


def cut_off(handler, content):
    handler.send(content[: len(content) // 2], length=len(content))


def shortened(handler, content):
    handler.send(content[: len(content) // 2])


def garbled(handler, content):
    handler.send(bytes(len(content)))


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


def wait_for_the_hold(page, site):
    """Until the bar shows all but the held bytes. Its last tenth is for starting Python."""
    wasm, *rest = (file.stat().st_size for end in COUNTED for file in site.rglob(f"*{end}"))
    twentieths = 20 * (wasm // 2 + sum(rest)) // (wasm + sum(rest))
    position = 0.9 * twentieths / 20
    bar = "document.getElementById('startup-progress')"
    page.wait_for_function(f"Math.abs({bar}?.position - {position}) < 1e-9")


def expect_failure(page, words):
    assert settled_state(page) == "failed"
    expect(page.locator("#startup-message")).to_contain_text(words)
    expect(page.locator("#startup-message")).to_be_visible()
    expect(page.locator("#startup-progress")).to_be_hidden()


def test_no_file_is_fetched_twice(visit, host):
    visit()
    names = [name for name, _ in host.sent]
    assert len(names) == len(set(names))


@pytest.mark.parametrize(
    ("fragment", "parts"),
    [
        ("", {"maze"}),
        ("#queens/watch", {"queens", "watch"}),
        ("#alphametic/play", {"alphametic", "play"}),
        ("#permutations", {"permutations"}),
    ],
)
def test_a_first_visit_waits_only_for_the_parts_that_it_shows(visit, host, site, fragment, parts):
    visit.allow("404")
    others = {file.stem for file in site.glob("*/python/*")} - {"shell", *parts}
    assert {"rest", "seldom"} < others
    host.faults |= {f"/{part}.gzip": missing for part in others}
    page = visit(fragment)
    expect(page.locator("#verdict")).not_to_have_attribute("data-status", "error")
    expect(page.locator("#notice")).to_be_empty()


def test_a_part_that_did_not_arrive_is_asked_for_again_when_it_is_needed(visit, host):
    visit.allow("404")
    host.faults |= {"rest.gzip": missing, "watch.gzip": missing, "queens.gzip": missing}
    page = visit()
    for ask in (
        partial(press, page, "Share"),
        *(partial(go, page, to) for to in ("Queens", "Watch")),
    ):
        page.evaluate("notice.textContent = ''")
        ask()
        expect(page.locator("#notice")).to_contain_text("Check your connection")
        assert "/maze/solve/" in page.url
        expect(page.locator("html")).to_have_attribute("data-mode", "solve")
    host.faults.clear()
    go(page, "Watch")
    press(page, "Step")
    says(page, "working", "Start at the cheese")
    go(page, "Queens")
    says(page, "solved")


@pytest.mark.parametrize("phone", [False, True], ids=["desktop", "phone"])
def test_each_live_board_takes_the_place_of_its_poster(visit, held, phone):
    short = {"viewport": {"width": 375, "height": 600}} if phone else {}
    page, posters = visit(wait=False, phone=phone, **short), {}
    for kind in NAMES:
        page.evaluate(f"location.hash = '{kind}'")
        expect(page.locator(f"#poster [data-for={kind}]:visible")).to_have_count(1)
        posters[kind] = page.locator("#poster svg:visible").evaluate(PLACE_OF_AN_SVG)
    held.set()
    assert settled_state(page) == "ready"
    expect(page.locator("#poster")).to_have_count(0)
    for kind in NAMES:
        go(page, kind.title())
        says(page, "solved")
        live = page.locator("#board svg")
        place = (
            live.evaluate(PLACE_OF_AN_SVG) if live.is_visible() else python(page, PLACE_ON_CANVAS)
        )
        assert place == pytest.approx(posters[kind], abs=1.5), kind


def test_no_poster_stands_in_for_another_board(visit, held):
    page = visit(wait=False)
    poster, coming = page.locator("#poster"), page.locator("#coming")
    for fragment, words in {
        "#v1/maze/play/x=1/0": "A maze challenge",
        "#v1/queens/watch/x=1/0": "A queens board to watch being solved",
        "#v1/alphametic/solve/x=1/0": "An alphametic",
        "#v1/sheet/play/x=1/0": "A sheet of puzzles",
        "#today/2026-03-09": "Today's puzzles",
        "#permutations/play": "",
    }.items():
        page.evaluate("(to) => (location.hash = to)", fragment)
        expect(coming).to_have_text(words, use_inner_text=True)
        expect(poster).to_be_hidden()
    page.evaluate("location.hash = 'alphametic'")
    expect(poster.locator("svg:visible")).to_have_count(1)
    page.locator("#alphametic-text").fill("A + B = C")
    expect(poster.locator("svg:visible")).to_have_count(0)
    page.evaluate("localStorage['backtrack/v1/any'] = 1; location.hash = 'queens'")
    expect(page.locator("html")).to_have_attribute("data-kind", "queens")
    expect(poster.locator("svg:visible")).to_have_count(0)


def test_progress_follows_the_bytes_that_have_arrived(visit, site, held):
    page = visit(wait=False)
    wait_for_the_hold(page, site)
    expect(page.locator("html")).to_have_attribute("data-state", "loading")
    held.set()
    assert settled_state(page) == "ready"


def test_the_address_chooses_the_panel_before_python_starts(visit):
    pairs = zip(NAMES, reversed(MODES), strict=False)
    panels = {f"#v1/{kind}/{mode}/x=1/0": (kind, mode) for kind, mode in pairs} | {
        "": ("maze", "solve"),
        "#queens": ("queens", "solve"),
        "#alphametic/play": ("alphametic", "play"),
        "#queens/dance": ("queens", "solve"),
        "#v1/sudoku/watch": ("maze", "solve"),
    }
    page = visit(wait=False, init_script="delete window.WebAssembly")
    page.wait_for_load_state()
    for number, (fragment, panel) in enumerate(panels.items()):
        page.goto(f"{visit.host.url}?{number}{fragment}")
        root = page.locator("html")
        assert (root.get_attribute("data-kind"), root.get_attribute("data-mode")) == panel


@pytest.mark.parametrize(
    ("file", "fault"),
    [
        *((file, missing) for file in FILES),
        *((".wasm", cut_off), (".wasm", shortened), ("stdlib.gzip", cut_off)),
        ("pyodide.asm.mjs", cut_off),
    ],
)
def test_a_file_that_does_not_arrive_gets_a_message(visit, host, file, fault):
    visit.allow(".")
    host.faults[file] = fault
    expect_failure(visit(wait=False), "Check your connection")


@pytest.mark.parametrize("file", [".wasm", "shell.gzip"])
def test_a_damaged_file_gets_a_message_and_a_retry_that_works(visit, host, file):
    visit.allow(".")
    host.faults[file] = garbled
    page = visit(wait=False)
    expect_failure(page, "Backtrack could not")
    host.faults.clear()
    with page.expect_navigation():
        page.get_by_role("button", name="Try again").click()
    assert settled_state(page) == "ready"


def test_a_stalled_download_gets_a_message_and_may_still_finish(visit, site, held):
    context = visit.context()
    context.clock.install()
    page = visit(context=context, wait=False)
    wait_for_the_hold(page, site)
    context.clock.fast_forward(600_000)  # time spent suspended is not silence
    assert page.locator("html").get_attribute("data-state") == "loading"
    context.clock.run_for(65_000)
    expect_failure(page, "Check your connection")
    held.set()
    expect(page.locator("html")).to_have_attribute("data-state", "ready")


def test_python_runs_without_stack_switching(visit):
    assert python(visit(), "from pyodide.ffi import can_run_sync; can_run_sync()") is False


@pytest.mark.parametrize(
    ("agent", "uses_gc"),
    [(IPHONE, False), (IPAD, False), (CHROME, True)],
    ids=["iPhone", "iPad", "Chrome"],
)
def test_wasm_gc_is_kept_from_ios_on_the_page_and_in_workers(visit, host, agent, uses_gc):
    host.faults["interpreter.js"] = lambda handler, script: handler.send(NOTE_EXPORTS + script)
    page = visit(user_agent=agent)
    with page.expect_worker() as started:
        python(
            page,
            START_A_WORKER,
        )
    for place in page, started.value:
        exported = set(place.evaluate("exported")) - {"f"}  # which wraps a JavaScript function
        assert exported == (GC_EXPORTS if uses_gc else set())


def test_an_exception_in_python_gets_a_message(visit):
    visit.allow("Broken on purpose")
    break_ready = """
        const { get } = Object.getOwnPropertyDescriptor(HTMLElement.prototype, "dataset");
        const guard = (value) => { if (value === "ready") throw new Error("Broken on purpose"); };
        const set = (data, key, value) => (guard(value), Reflect.set(data, key, value));
        Object.defineProperty(HTMLElement.prototype, "dataset", {
            get() { return new Proxy(get.call(this), { set }); },
        });
        const { setAttribute } = Element.prototype;
        Element.prototype.setAttribute = function (name, value) {
            guard(value);
            setAttribute.call(this, name, value);
        };
    """
    expect_failure(visit(wait=False, init_script=break_ready), "could not start")


def test_a_browser_without_webassembly_is_told_so(visit):
    expect_failure(visit(wait=False, init_script="delete window.WebAssembly"), "WebAssembly")


def test_opened_as_a_file_the_page_says_how_to_serve_it(visit, site):
    visit.allow("file:")
    for folder in (PROJECT, site):
        page = visit((folder / "index.html").as_uri(), wait=False)
        expect_failure(page, "python serve.py")
        expect(page.locator("#startup-retry")).to_be_hidden()


def test_blocked_storage_does_not_stop_the_start(visit):
    page = visit(init_script=BLOCK_STORAGE)
    expect(page.locator("#verdict")).to_have_attribute("data-status", "solved")


def test_the_policy_stops_inline_scripts_and_styles(visit):
    visit.allow("Content Security Policy")
    outcome = visit().evaluate("""() => {
        const script = document.createElement("script");
        script.textContent = "window.ran = true";
        const box = document.createElement("div");
        box.setAttribute("style", "order: 7");
        document.body.append(script, box);
        return [window.ran ?? false, getComputedStyle(box).order];
    }""")
    assert outcome == [False, "0"]


def test_the_pruned_library_has_all_that_the_page_comes_to_need(visit):
    page = visit()
    imported = python(
        page,
        """
        import importlib
        from backtrack.page.browser.later import PART_OF
        names = [name for name in PART_OF if name.startswith("backtrack")]
        [importlib.import_module(name).__name__ for name in names]
        """,
    )
    packages = {name.split(".")[1] for name in imported if "." in name}
    assert packages == {"core", "page", "programs", *NAMES}

    report = python(
        page,
        """
        import json, traceback
        try:
            json.lods
        except AttributeError:
            report = traceback.format_exc()
        report
        """,
    )
    assert "Did you mean: 'load" in report

    # Each of these makes C code import a module.
    assert python(page, "n = 9**20_000; n * n // n == n")
    assert python(page, "import time; time.strptime('1999', '%Y').tm_year") == 1999

    size = python(
        page,
        """
        from pyscript import document, js_import
        (uqr,) = await js_import(document.documentElement.dataset.assets + "uqr.mjs")
        uqr.encode("x").version
        """,
    )
    assert size == 1


def test_every_watchable_search_has_its_source(visit):
    sources = python(
        visit(),
        """
        from inspect import getsource
        from backtrack.core.kinds import NAMES, load
        [getsource(search.__code__) for name in NAMES for search in load(name).searches.values()]
        """,
    )
    searches = [search for name in NAMES for search in load(name).searches.values()]
    assert sources == [getsource(search.__code__) for search in searches]
