"""What Code fetches on first use: the whole standard library, and the editor."""

from collections.abc import Iterable
from pathlib import Path

from backtrack.site.folders import Files
from backtrack.site.python.parts import SHELL

_EDITOR = {
    "core": "codemirror-",
    "state": "codemirror_state-",
    "view": "codemirror_view-",
    "language": "codemirror_language-",
    "commands": "codemirror_commands-",
    "python": "codemirror_lang-python-",
}


def files(modules: Path) -> Files:
    bundle = modules / "@pyscript/core/dist"
    paths = [*bundle.glob("codemirror*.js"), *bundle.glob("index-*.js")]
    return {
        path.name: path.read_bytes() for path in [*paths, modules / "pyodide/python_stdlib.zip"]
    }


def editor(paths: Files) -> bytes:
    """A module of the app that names CodeMirror's, which PyScript has named after their content."""
    found = {name: path for name, start in _EDITOR.items() for path in paths if f"/{start}" in path}
    return "".join(f'export * as {n} from "../{path}";\n' for n, path in found.items()).encode()


def sandbox_files(
    runtime: str, stdlib: str, code: str, tracer: str, parts: Iterable[str]
) -> dict[str, str]:
    """Where its worker's files are, from the app's folder. Python looks in the zips in order."""
    pyodide = {
        name: f"../{runtime}{name}"
        for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
    }
    return pyodide | {
        "python_stdlib.zip": f"../{code}python_stdlib.zip",
        "stdlib.zip": f"../{stdlib}stdlib.gzip",
        **{f"{part}.zip": f"python/{part}.gzip" for part in (SHELL, *parts)},
        "tracer.zip": f"../{tracer}tracer.gzip",
    }
