"""Run every check: `python check.py`. Any arguments go to pytest, and then only pytest runs.

`python check.py --quick` leaves out all that needs npm or a browser.
The first run installs the tools into .venv, the npm packages, and Chromium if there is none.
"""

import os
import shutil
import subprocess
import sys
import tomllib
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
TOOLS = VENV / ("Scripts" if os.name == "nt" else "bin")

CHECKS = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"])
PYTEST = ["pytest", "--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal"]
NOT_QUICK = ["--ignore=tests/browser", "--ignore=tests/unit/site"]


def run(*command: str | Path) -> bool:
    print("$", Path(command[0]).name, *command[1:], flush=True)
    environment = {**os.environ, "PYTHONPATH": str(ROOT / "py")}
    return subprocess.run(command, cwd=ROOT, env=environment).returncode == 0


def install(stamp: Path, wanted: str, *command: str | Path) -> None:
    """Run the command, unless the stamp shows that it has installed what is wanted."""
    if not stamp.exists() or stamp.read_text("utf-8") != wanted:
        if not run(*command):
            sys.exit("That could not be installed; the reason is above.")
        stamp.write_text(wanted, "utf-8")


def install_python_tools() -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    tools = project["optional-dependencies"]["test"]
    if not shutil.which("pip", path=TOOLS):
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    pip = [str(TOOLS / "python"), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    install(VENV / "installed.txt", "\n".join(tools), *pip, *tools)


def install_npm_packages() -> None:
    npm = shutil.which("npm") or sys.exit("Install Node 20 or later from https://nodejs.org.")
    lock = (ROOT / "package-lock.json").read_text("utf-8")
    install(ROOT / "node_modules/.installed", lock, npm, "ci", "--no-audit", "--no-fund")


def install_chromium() -> None:
    """Playwright's own, or the system's package where that cannot be downloaded."""
    if any(map(shutil.which, ("chromium", "google-chrome", "chromium-browser"))):
        return
    apt = sys.platform == "linux" and os.geteuid() == 0 and shutil.which("apt-get")
    libraries = ["--with-deps"] if apt else []
    if run(TOOLS / "playwright", "install", "--no-shell", *libraries, "chromium"):
        return
    if not (apt and run(apt, "update") and run(apt, "install", "--yes", "chromium")):
        sys.exit("Chromium could not be downloaded. Put it on PATH, then run this again.")


def main(arguments: list[str]) -> int:
    install_python_tools()
    if arguments == ["--quick"]:
        commands = [*CHECKS, [*PYTEST, *NOT_QUICK]]
    else:
        install_npm_packages()
        install_chromium()
        commands = [[*PYTEST, *arguments]] if arguments else [*CHECKS, PYTEST]
    failed = [" ".join(each) for each in commands if not run(TOOLS / each[0], *each[1:])]
    if failed:
        print("Failed:", ", ".join(failed))
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
