"""Drives a stock Firefox and WebKitGTK alike, by the pointer and key actions of WebDriver."""

import json
import os
import subprocess
from contextlib import closing, contextmanager
from functools import partial
from itertools import count
from threading import Thread

import pytest
import websocket
from selenium import webdriver
from selenium.webdriver.remote.command import Command
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser import using
from tests.browser.driving import on_path

PATIENCE = 90  # seconds

# Or a stock Firefox would call on Mozilla's servers.
LOOPBACK_ONLY = 'user_pref("network.dns.disabled", true); user_pref("network.proxy.type", 0);'

# The middle of the first that can be pressed. One that is covered or turned off is waited for.
PRESSABLE = """(elements) => elements.filter((each) => each.checkVisibility()).map((each) => {
    each.scrollIntoView({ block: "nearest", behavior: "instant" });
    const box = each.getBoundingClientRect(), at = [box.x + box.width / 2, box.y + box.height / 2];
    const isOff = each.matches(":disabled, [aria-disabled=true]");
    return !isOff && each.contains(document.elementFromPoint(...at)) && at;
}).find(Boolean)"""


class Tab:
    """An engine adds `open`, `value`, `perform`, `choose` and `resize`."""

    def __init__(self, downloads):
        self._downloads = downloads

    def until(self, condition):
        return _awaited(lambda: self.value(condition), condition)

    def downloaded(self, name):
        """Both engines hold the name with an empty file until the whole is there."""
        file = self._downloads / name
        return _awaited(lambda: file.exists() and file.read_bytes(), name)

    def press(self, name, by="mouse"):
        named = f"(each) => (each.ariaLabel ?? each.textContent).trim() === {json.dumps(name)}"
        self._click(f"[...document.querySelectorAll('button')].filter({named})", by)

    def click(self, selector):
        self._click(f"[...document.querySelectorAll({json.dumps(selector)})]", "mouse")

    def _click(self, elements, by):
        self.stroke(self.until(f"({PRESSABLE})({elements})"), by=by)

    def stroke(self, *spots, by="mouse"):
        """Go down on the first spot, and come up on the last."""
        first, *rest = ({"type": "pointerMove", "x": round(x), "y": round(y)} for x, y in spots)
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        pointer = {"type": "pointer", "id": by, "parameters": {"pointerType": by}}
        self.perform(pointer | {"actions": [first, down, *rest, up]})

    def type(self, *chords):
        """Each chord is a key, or several that are held together."""
        actions = []
        for chord in chords:
            actions += [{"type": "keyDown", "value": key} for key in chord]
            actions += [{"type": "keyUp", "value": key} for key in reversed(chord)]
        self.perform({"type": "key", "id": "keys", "actions": actions})


class Firefox(Tab):
    """Over WebDriver BiDi. Playwright's client has no touch, and Debian has no geckodriver."""

    def __init__(self, socket, downloads):
        super().__init__(downloads)
        self._socket, self._ids, self.errors = socket, count(), []
        self._call("session.new", capabilities={})
        self._call("session.subscribe", events=["log.entryAdded"])
        where = {"type": "allowed", "destinationFolder": str(downloads)}
        self._call("browser.setDownloadBehavior", downloadBehavior=where)
        self._here = {"context": self._call("browsingContext.create", type="tab")["context"]}

    def open(self, url):
        self._call("browsingContext.navigate", url=url, wait="interactive", **self._here)

    def value(self, expression):
        return json.loads(self._evaluate(f"JSON.stringify([{expression}])")["value"])[0]

    def perform(self, source):
        self._call("input.performActions", actions=[source], **self._here)

    def choose(self, field, path):
        element = {"sharedId": self._evaluate(f"document.getElementById('{field}')")["sharedId"]}
        self._call("input.setFiles", element=element, files=[str(path)], **self._here)

    def resize(self, width, height):
        size = {"width": width, "height": height}
        self._call("browsingContext.setViewport", viewport=size, **self._here)

    def _evaluate(self, expression):
        answer = self._call(
            "script.evaluate", expression=expression, target=self._here, awaitPromise=False
        )
        assert answer["type"] == "success", answer["exceptionDetails"]["text"]
        return answer["result"]

    def _call(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        while (message := json.loads(self._socket.recv()))["type"] == "event":
            if message["params"]["level"] == "error":
                self.errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]


class WebKit(Tab):
    """Its driver moves the mouse in place of a finger, and its window is 447 pixels at least."""

    def __init__(self, driver, downloads):
        super().__init__(downloads)
        self._driver, self.open = driver, driver.get

    def value(self, expression):
        return self._driver.execute_script(f"return {expression}")

    def perform(self, source):
        self._driver.execute(Command.W3C_ACTIONS, {"actions": [source]})

    def choose(self, field, path):
        self._driver.find_element(value=field).send_keys(str(path))

    def resize(self, width, height):
        self._driver.set_window_size(width, height)


class Chromium:
    """A page of Playwright's, with as much of a Tab as `prying` needs."""

    def __init__(self, page):
        self.value, self.until = (
            page.evaluate,
            partial(page.wait_for_function, timeout=PATIENCE * 1000),
        )
        self.press = partial(using.press, page)


def _awaited(result, what):
    return WebDriverWait(None, PATIENCE, 0.05).until(lambda _: result(), what)


def _at_home_in(folder):
    """Firefox will not run as root in another user's home, and WebKit saves downloads there."""
    return {**os.environ, "HOME": str(folder), "XDG_CONFIG_HOME": str(folder)}


def _required(*names, packages):
    if path := on_path(*names):
        return path
    give_up = pytest.fail if os.environ.get("BACKTRACK_ALL_BROWSERS") else pytest.skip
    return give_up(f"This browser was NOT tested: {names[0]} is absent (Debian: {packages}).")


@contextmanager
def _running(*command, **options):
    with subprocess.Popen(command, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def firefox(folder):
    path = _required("firefox-esr", "firefox", packages="firefox-esr")
    (folder / "user.js").write_text(LOOPBACK_ONLY)
    flags = "--headless", "--no-remote", "--remote-debugging-port=0", "--profile", folder
    with _running(path, *flags, env=_at_home_in(folder), stderr=subprocess.PIPE) as process:
        address = next(line for line in process.stderr if "ws://" in line).split()[-1]
        Thread(target=process.stderr.read, daemon=True).start()  # or a full pipe would stall it
        socket = websocket.create_connection(f"{address}/session", PATIENCE, suppress_origin=True)
        with closing(socket):
            yield Firefox(socket, folder)


@contextmanager
def webkit(folder):
    driver_path = _required("WebKitWebDriver", packages="webkit2gtk-driver")
    screen = "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"
    with _running(_required("Xvfb", packages="xvfb"), *screen, stdout=subprocess.PIPE) as server:
        display = {**_at_home_in(folder), "DISPLAY": f":{server.stdout.readline().strip()}"}
        service = webdriver.WebKitGTKService(driver_path, env=display)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            yield WebKit(driver, folder)
