"""The ways to run the project: serve.py in a checkout, and an install from a wheel or git URL."""

import os
import re
import shutil
import signal
import subprocess
import sys
import venv
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from backtrack.site.folders import CACHE, PROJECT
from tests.browser.driving import python, settled_state

SOURCES = ["py", "static", "index.html", "serve.py", "README.md", "pyproject.toml", ".gitignore"]
SOURCES += ["docs", "package.json", "package-lock.json"]


@pytest.fixture
def checkout(tmp_path):
    """A copy of the working tree."""
    folder = tmp_path / "a checkout"
    for name in SOURCES:
        folder.mkdir(exist_ok=True)
        if (PROJECT / name).is_dir():
            shutil.copytree(PROJECT / name, folder / name)
        else:
            shutil.copy(PROJECT / name, folder)
    return folder


@pytest.fixture
def environment(tmp_path):
    """With no way to the real checkout, and an empty cache."""
    inherited = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    return {**inherited, "XDG_CACHE_HOME": str(tmp_path / "cache")}


@contextmanager
def served(visit, *command, **options):
    """Run a server, point `visit` at it, and stop it with Ctrl-C."""
    command = [*command, "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as server:
        try:
            visit.host.url = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            yield
        finally:
            for context in visit.contexts:  # a page may still be fetching its later parts
                context.close()
            server.send_signal(signal.SIGINT)
    assert server.returncode == 0


def test_serve_py_needs_no_package_and_never_shows_stale_code(visit, site, checkout, environment):
    shutil.copytree(CACHE / "stdlib", checkout / CACHE.name / "stdlib")  # to save time
    module = checkout / "py/backtrack/core/wording.py"
    source = module.read_text("utf-8")
    with served(visit, sys.executable, "-S", checkout / "serve.py", env=environment):
        page = visit(service_workers="allow")
        page.wait_for_function("navigator.serviceWorker.controller")

        visit.allow("status of 500", "favicon")  # the plain page that shows the error
        module.write_text(source + "def broken(:\n", "utf-8")
        page.reload()
        expect(page.locator("body")).to_contain_text("backtrack/core/wording.py, line")

        # A new import too, which the pruned standard library has to follow.
        module.write_text(source + "def edit():\n    import colorsys\n    return 'new'\n", "utf-8")
        page.reload(timeout=120_000)
        assert settled_state(page) == "ready"
        assert python(page, "from backtrack.core import wording; wording.edit()") == "new"


@pytest.mark.parametrize("route", ["wheel", "git"])
def test_installed_it_solves_and_serves(visit, site, checkout, environment, tmp_path, route):
    def run(*command, cwd=tmp_path):
        done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    pip = sys.executable, "-m", "pip"
    if route == "wheel":
        run(*pip, "wheel", checkout)
        (source,) = tmp_path.glob("backtrack_puzzles-*.whl")
    else:
        run("git", "init", cwd=checkout)
        run("git", "add", ".", cwd=checkout)
        author = "-c", "user.name=test", "-c", "user.email=", "-c", "commit.gpgsign=false"
        run("git", *author, "commit", "--message=test", cwd=checkout)
        source = f"git+{checkout.as_uri()}"
    venv.create(tmp_path / "venv", symlinks=True)
    run(*pip, "--python", tmp_path / "venv", "install", source)
    shutil.rmtree(checkout)

    backtrack = tmp_path / "venv/bin/backtrack"
    assert '"M": 1' in run(backtrack, "alphametic", "SEND + MORE = MONEY", "--json")
    if route == "git":  # the wheel is served, and this need only have the same files
        installed = {path.name for path in (tmp_path / "venv").rglob("*")}
        assert {"index.html", "start.js", "package-lock.json", "page.md"} <= installed
        return
    shutil.copytree(CACHE / "stdlib", tmp_path / "cache/backtrack/stdlib")  # to save time
    with served(visit, backtrack, "serve", cwd=tmp_path, env=environment):
        page = visit()
        expect(page.locator("#verdict")).to_have_attribute("data-status", "solved")
        page.keyboard.press("?")
        expect(page.locator("#help")).to_contain_text("The answer follows each edit")
    assert (tmp_path / "cache/backtrack/npm").is_dir()
