"""What the build needs Node for: to install the runtime, to run Pyodide, and to read Markdown."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from backtrack.site.errors import SiteError
from backtrack.site.folders import HERE, PROJECT, cached

_OLDEST_NODE = 20
_GET_NODE = f"Install Node {_OLDEST_NODE} or later, with npm, from https://nodejs.org."
_NPM_CI = ["ci", "--omit=dev", "--ignore-scripts", "--prefer-offline", "--no-audit", "--no-fund"]


def install() -> Path:
    """The node_modules folder that holds what the lock file pins."""
    pins = {name: (PROJECT / name).read_bytes() for name in ("package.json", "package-lock.json")}

    def fill(folder: Path) -> None:
        _check_version()
        print("Installing PyScript and Pyodide with npm (only this once).", file=sys.stderr)
        for name, content in pins.items():
            (folder / name).write_bytes(content)
        _run("npm", _NPM_CI, folder, "npm could not install the runtime. Is the network up?")

    return cached("npm", pins, fill) / "node_modules"


def in_pyodide(function: str, *arguments: object, folder: Path, stdlib: Path | None = None) -> Any:
    """Call "module.function" of `python/` in Pyodide, with `folder` as its working directory.

    The module may import the standard library only. Arguments and result travel as JSON.
    """
    module, name = function.split(".")
    call = {
        "pyodide": str(install() / "pyodide"),
        "stdlib": stdlib and str(stdlib),
        "source": (HERE / f"python/{module}.py").read_text("utf-8"),
        "name": name,
        "args": arguments,
    }
    script = [str(HERE / "call.mjs")]
    return json.loads(_run("node", script, folder, "Pyodide failed under Node.", json.dumps(call)))


def from_markdown(texts: list[str]) -> list[str]:
    """Each text as HTML that an XML parser can read."""
    call = json.dumps({"library": str(install() / "marked/lib/marked.esm.js"), "texts": texts})
    script = [str(HERE / "markdown.mjs")]
    return list(json.loads(_run("node", script, HERE, "The manual could not be read.", call)))


def _check_version() -> None:
    version = _run("node", ["--version"], HERE, f"Node does not run. {_GET_NODE}").strip()
    if int(version.removeprefix("v").split(".")[0]) < _OLDEST_NODE:
        raise SiteError(f"Node {version} is too old to build the page. {_GET_NODE}")


def _run(program: str, arguments: list[str], folder: Path, failure: str, feed: str = "") -> str:
    path = shutil.which(program)
    if path is None:
        raise SiteError(f"Building the page needs Node, but `{program}` was not found. {_GET_NODE}")
    done = subprocess.run(
        [path, *arguments],
        cwd=folder,
        input=feed,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        raise SiteError(f"{failure}\n{done.stderr.strip()}")
    return done.stdout
