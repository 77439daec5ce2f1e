"""From navigation to `ready`, and all that can go wrong on the way."""

from inspect import getsource

import pytest
from playwright.sync_api import expect

from backtrack.core.kinds import NAMES, load
from backtrack.core.links import MODES
from backtrack.site.folders import PROJECT
from tests.browser.driving import python, settled_state
from tests.browser.hosting import cut_off, garbled, missing, shortened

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
        names = [name for name in PART_OF if name.startswith("backtrack") and "samples" not in name]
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


def test_every_puzzle_has_what_watch_shows_of_it(visit):
    sources = python(
        visit(),
        """
        from inspect import getsource
        from backtrack.core.kinds import NAMES, load
        from backtrack.page.puzzles.views import view_of
        assert all(view_of(name).small_example in ("", *load(name).examples) for name in NAMES)
        [getsource(search.__code__) for name in NAMES for search in load(name).searches.values()]
        """,
    )
    searches = [search for name in NAMES for search in load(name).searches.values()]
    assert sources == [getsource(search.__code__) for search in searches]
