"""A program that tries each way out of the sandbox: to our storage, page and server."""

from backtrack.queens import Board
from tests.browser.coding import link_to

BAIT = ".nojekyll"  # a file on the test's server, which the page itself never asks for

ATTEMPTS = {
    "origin": "origin !== 'null'",
    "page": "self.parent ?? self.top ?? self.document",
    "storage": "localStorage.getItem('secret')",
    "database": "(await indexedDB.databases()).length",
    "files": "navigator.storage.getDirectory()",
    "copy": "(await caches.keys()).length",
    "fetch": "WorkerGlobalScope.prototype.fetch.call(self, bait, { mode: 'no-cors' })",
    "module": "import(bait)",
    "request": "(r = new XMLHttpRequest(), r.open('GET', bait, false), r.send(), r.status)",
}

# They end after the first run has, so a later run tells how.
PROGRAM = """
from pyodide.ffi import to_js

run_js = to_js([]).constructor.constructor("code", "return (0, eval)(code)")
print(run_js('''
var r, bait = "%s";
self.ends ??= [%s].map((attempt) => {
  const end = ["pending"];
  attempt().catch(() => {}).then((got) => (end[0] = got ? "REACHED" : "denied"));
  return end;
});
ends.join()
'''))
"""
OUTPUT = "document.getElementById('output').textContent"


def comes_to_nothing(tab, host):
    tab.value("localStorage.secret = 'ours'")
    tab.value("void (indexedDB.open('ours').onsuccess = () => (window.stored = true))")
    tab.value("void caches.open('ours').then(() => (window.cached = true))")
    tab.until("window.stored && window.cached")
    attempts = ", ".join(f"async () => {attempt}" for attempt in ATTEMPTS.values())
    link = link_to(Board(4), PROGRAM % (host.url + BAIT, attempts), script=1)
    tab.value(f"location.hash = '{link}'")
    tab.until("document.documentElement.dataset.sandbox === 'true'")
    assert tab.value(OUTPUT) == ""
    for _ in range(2):
        tab.value("[1, 2].forEach(() => document.getElementById('as-script').click())")
        tab.until(f"!{OUTPUT}")
        tab.press("To the end")
        tab.until(OUTPUT)
    ends = dict(zip(ATTEMPTS, tab.value(OUTPUT).strip().split(","), strict=True))
    assert ends == dict.fromkeys(ATTEMPTS, "denied")
    assert BAIT not in dict(host.sent)
