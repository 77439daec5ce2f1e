"""One short journey in each of the three engines, which ends in Code's sandbox."""

import os
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from backtrack import alphametic, maze, permutations, queens, to_link
from tests.browser import prying
from tests.browser.driving import DESKTOP, on_path

PATIENCE = 90  # seconds

JOURNEY = [
    (alphametic.read("SEND + MORE = MONEY"), "solved"),
    (alphametic.read("A + A = BB"), "impossible"),
    (maze.read("S..\n##.\nG.."), "solved"),
    (queens.read("3"), "impossible"),
    (permutations.read("banana"), "solved"),
    (maze.read("S..\n###\n..G"), "impossible"),
    (queens.read("16"), "solved"),
]

ROOT = "document.documentElement.dataset"
VERDICT = "document.getElementById('verdict')"
WATCH_WORKERS = """
    Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 }); // one is enough
    window.replies = 0;
    const { addEventListener } = Worker.prototype;
    Worker.prototype.addEventListener = function (...args) {
        addEventListener.call(this, "message", ({ data }) => (replies += data.byteLength > 0));
        addEventListener.apply(this, args);
    };
"""


def journey(tab, host):
    """Open a link, follow one to each puzzle, stop a worker, and count again."""
    tab.open(host.url + to_link(queens.read("2")))
    tab.until(f"{ROOT}.state !== 'loading'")
    assert tab.value(f"{ROOT}.state") == "ready"
    tab.until(f"{VERDICT}.dataset.status === 'impossible'")
    tab.value(f"(() => {{ {WATCH_WORKERS} }})()")
    for puzzle, status in JOURNEY:
        tab.value(f"location.hash = '{to_link(puzzle)}'")
        tab.until(f"{VERDICT}.dataset.status === '{status}'")
    tab.press("Count all")
    tab.until("replies > 2")
    tab.press("Stop")
    tab.until(f"{VERDICT}.dataset.status === 'undecided'")
    tab.value(f"location.hash = '{to_link(queens.read('12'))}'")
    tab.until(f"{VERDICT}.dataset.status === 'solved'")
    tab.press("Count all")
    tab.until(f"{VERDICT}.textContent.includes('14,200')")
    prying.comes_to_nothing(tab, host)


class PlaywrightTab:
    def __init__(self, page):
        self.page, self.open, self.value = page, page.goto, page.evaluate

    def until(self, condition):
        self.page.wait_for_function(condition, timeout=PATIENCE * 1000)

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()


class SeleniumTab:
    def __init__(self, driver):
        self.driver, self.open = driver, driver.get

    def value(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def until(self, condition):
        WebDriverWait(self.driver, PATIENCE, 0.05).until(lambda _: self.value(condition), condition)

    def press(self, name):
        buttons = self.driver.find_elements(By.XPATH, f"//button[normalize-space()='{name}']")
        next(button for button in buttons if button.is_displayed()).click()


def required(*names, packages):
    if path := on_path(*names):
        return path
    give_up = pytest.fail if os.environ.get("BACKTRACK_ALL_BROWSERS") else pytest.skip
    return give_up(f"This browser was NOT tested: {names[0]} is absent (Debian: {packages}).")


@contextmanager
def virtual_screen(xvfb):
    command = [xvfb, "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


def test_chromium(visit, host):
    visit.allow(prying.BAIT, "^undefined$")  # as the refusals are reported
    journey(PlaywrightTab(visit.context().new_page()), host)


@pytest.fixture
def foreign_home(tmp_path_factory, monkeypatch):
    """What root finds in a container on GitHub, so that what fails there fails here too."""
    if os.name == "posix" and os.geteuid() == 0:
        home = tmp_path_factory.mktemp("home")
        os.chown(home, 1001, 1001)
        monkeypatch.setenv("HOME", str(home))


@pytest.mark.usefixtures("foreign_home")
def test_firefox(playwright, host, tmp_path):
    path = required("firefox-esr", "firefox", packages="firefox-esr")
    # Firefox will not run as root in another user's home.
    options = {"executable_path": path, "env": {**os.environ, "HOME": str(tmp_path)}}
    with playwright.firefox.launch(channel="moz-firefox", **options) as firefox:
        # A stock Firefox cannot emulate these.
        settings = ("color_scheme", "reduced_motion", "forced_colors", "contrast")
        page = firefox.new_page(**DESKTOP, **dict.fromkeys(settings, "null"))
        errors = []
        page.on("pageerror", lambda error: errors.append(error))
        journey(PlaywrightTab(page), host)
    assert not [error for error in errors if prying.BAIT not in error.message]


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium's, about itself
@pytest.mark.usefixtures("foreign_home")
def test_webkit(host):
    driver_path = required("WebKitWebDriver", packages="webkit2gtk-driver")
    with virtual_screen(required("Xvfb", packages="xvfb")) as display:
        service = webdriver.WebKitGTKService(driver_path, env={**os.environ, "DISPLAY": display})
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            journey(SeleniumTab(driver), host)
