"""Every file of the site, in memory.

All that the page loads lies in folders that are named after their content. So a page
can never meet a file of another version, and an update fetches only the folders that changed.
"""

import json
import re
from pathlib import Path

from backtrack.site import code, manual, markup, node, panels
from backtrack.site.errors import SiteError
from backtrack.site.folders import PROJECT, Files, fingerprint, read_tree
from backtrack.site.notices import notices
from backtrack.site.posters import posters
from backtrack.site.python.archives import STDLIB, TRACER, archives

_PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
_PYSCRIPT = ("core.js", "core-*.js", "error-*.js")  # its editors and terminals are left out
_BORROWED = {
    "uqr.mjs": "uqr/dist/index.mjs",
    "fonts/inter.woff2": "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2",
    "fonts/jetbrains-mono.woff2": (
        "@fontsource-variable/jetbrains-mono/files/jetbrains-mono-latin-wght-normal.woff2"
    ),
}


def assemble(url: str | None = None, patience: float | None = 3) -> dict[str, bytes]:
    """The site that will live at `url`, if that is known.

    A returning visitor gets the stored page once the host has been silent for `patience` seconds,
    or is in trouble. With no `patience`, whatever the host says is waited for and shown.
    """
    home = _home(url)
    modules = node.install()
    parts = archives(panels.kinds())
    stdlib_zip, tracer_zip = parts.pop(STDLIB), parts.pop(TRACER)
    static = read_tree(PROJECT / "static")
    start, service_worker = static.pop("start.js"), static.pop("service-worker.js")
    fixed = {f"static/{name}": static.pop(name) for name in static.keys() & {"preview.png"}}
    boards = posters()
    source = panels.filled((PROJECT / "index.html").read_text("utf-8"), boards)
    static["panels.css"] = panels.style(boards).encode()
    source, sheets = markup.with_one_style_sheet(source, "style.css")
    static["style.css"] = b"".join(map(static.pop, sheets))
    static |= manual.files(panels.kinds())

    runtime, runtime_files = _folder("runtime", _runtime(modules))
    stdlib, stdlib_files = _folder("stdlib", {"stdlib.gzip": stdlib_zip})
    lock = json.loads((modules / "pyodide/pyodide-lock.json").read_bytes())
    paths = {"runtime": runtime, "stdlib": stdlib, "parts": [*parts], "info": lock["info"]}
    guards, frame = (
        static.pop("guards.js"),
        static.pop("sandbox/frame.js").decode().replace("\r", ""),
    )
    static["interpreter.js"] = _script(guards + static["interpreter.js"], paths)
    code_folder, code_files = _folder("code", code.files(modules))
    tracer, tracer_files = _folder("code", {"tracer.gzip": tracer_zip})
    code_files |= tracer_files
    sandbox = {
        "files": code.sandbox_files(runtime, stdlib, code_folder, tracer, parts),
        "frame": frame,
        "worker": _script(
            guards + static.pop("sandbox/worker.js"), {"info": lock["info"]}
        ).decode(),
    }
    static["sandbox.js"] = _script(static.pop("sandbox/start.js"), sandbox)
    static["codemirror.js"] = code.editor(code_files)
    static |= {f"python/{part}.gzip": content for part, content in parts.items()}
    static |= {name: (modules / path).read_bytes() for name, path in _BORROWED.items()}
    app, app_files = _folder("app", static)
    loaded = runtime_files | stdlib_files | app_files

    sizes = {path: len(loaded[path]) for path in loaded if path.endswith((".wasm", ".gzip"))}
    files = {"assets": app, "pyscript": f"{runtime}core.js", "sizes": sizes}
    start = _script(start, files | {"kinds": panels.kinds()})
    scripts = [path for path in runtime_files if path.endswith("js")]
    page = markup.page(source, start.decode(), frame, app, scripts, home).encode()
    licences = notices(modules).encode()
    stored = {
        "pages": {"notices.txt": markup.integrity(licences), "": markup.integrity(page)},
        "files": {path: markup.integrity(content) for path, content in loaded.items()},
        "code": {path: markup.integrity(content) for path, content in code_files.items()},
        "patience": patience,
    }
    return {
        **loaded,
        **code_files,
        **fixed,
        ".nojekyll": b"",
        "notices.txt": licences,
        "service-worker.js": _script(service_worker, stored),
        "index.html": page,
    }


def _home(url: str | None) -> str:
    """
    >>> _home("https://example.org/puzzles"), _home(None)
    ('https://example.org/puzzles/', '')
    """
    if url is None:
        return ""
    if not re.fullmatch(r"https?://[^\s/?#][^\s?#]*", url):
        raise SiteError(f"The site's address should look like https://example.org/path, not {url}.")
    return url.rstrip("/") + "/"


def _runtime(modules: Path) -> Files:
    paths = [modules / "pyodide" / name for name in _PYODIDE]
    paths += [path for name in _PYSCRIPT for path in (modules / "@pyscript/core/dist").glob(name)]
    return {path.name: path.read_bytes() for path in paths}


def _folder(kind: str, files: Files) -> tuple[str, dict[str, bytes]]:
    folder = f"{kind}-{fingerprint(files)}/"
    return folder, {folder + name: content for name, content in files.items()}


def _script(source: bytes, settings: object) -> bytes:
    """A script of static/, told what it needs to know of this build."""
    return f"const BUILD = {json.dumps(settings)};\n".encode() + source
