"""The zips of bytecode that Python imports from in the browser: ours, and all that it needs.

Pyodide's own standard library is whole and is source, so every start would compile it afresh.
"""

import ast
import gzip
import json
import shutil
import sys
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path
from zipfile import ZipFile

from backtrack.site import node
from backtrack.site.errors import SiteError
from backtrack.site.folders import HERE, PACKAGE, Files, cached, read_tree
from backtrack.site.python.imports import codecs_in, imports_in, module_of, package_of
from backtrack.site.python.parts import REST, SHELL, divide, imported_at_once, reached_from
from backtrack.site.python.wasm import names_in

STDLIB, SELDOM, TRACER = "stdlib", "seldom", "tracer"

_NOT_SHIPPED = ("cli/", "site/", "__main__.py", "page/puzzles/posters.py")
_TRACER = ("backtrack/programs/tracing/sandbox/", "backtrack/programs/tracing/service.py")
_WATCHABLE = "backtrack.core.steps.Steps"  # Watch shows the source of modules that import this
_SAMPLES = "/exercise/samples/"  # and Code opens these
_STAND_INS = {
    "sitecustomize.py": "quick_imports.py",
    "asyncio/__init__.py": "lean_asyncio.py",
    "pyodide/_package_loader.py": "no_packages.py",
}
_FOR_THE_SHELL = "sources for the shell.zip"
_INDEX = "parts.json"  # which part holds each module, for page/browser/later.py


def archives(kinds: Sequence[str]) -> dict[str, bytes]:
    """By name: each part of our modules, the tracer of Code's sandbox, the standard library that
    Pyodide starts with, and that which is seldom needed.

    Each is gzipped whole, which is smaller than file by file, and the browser does the unpacking.
    """
    sources = {
        f"backtrack/{name}": source
        for name, source in read_tree(PACKAGE, "*.py").items()
        if not name.startswith(_NOT_SHIPPED)
    }

    def fill(folder: Path) -> None:
        for_the_page = {name: sources[name] for name in sources if not name.startswith(_TRACER)}
        imports = _imports_by_file(for_the_page)
        parts = divide(for_the_page, kinds)
        early = {name: sources[name] for name in for_the_page.keys() - parts[REST]}
        library = _standard_library(early, set().union(*imports.values()))
        for packed in library.glob("*.gzip"):
            shutil.copy(packed, folder)

        later = parts | {
            SHELL: [],
            SELDOM: [name[:-1] for name in _unzip(library / f"{SELDOM}.zip")],
        }
        index = json.dumps({part: [*map(module_of, later[part])] for part in later if later[part]})
        added = _unzip(library / _FOR_THE_SHELL) | {_INDEX: index.encode()}
        parts[SHELL] += added
        parts[TRACER] = [name for name in sources if name not in for_the_page]
        readable = [name for name in imports if _WATCHABLE in imports[name] or _SAMPLES in name]
        _compile(sources | added, parts, folder, readable)

    made = read_tree(cached("ours", {**sources, **_tools()}, fill), "*.gzip")
    return {name.removesuffix(".gzip"): content for name, content in made.items()}


def _standard_library(early: Files, imported: set[str]) -> Path:
    """The pruned library, with PyScript's own Python package, which is source as well.

    What the `early` files import as they load is needed at every start. Unless Pyodide needs it
    too, it is left for the shell, which arrives while Pyodide starts.
    """
    modules = node.install()
    pyscript = read_tree(modules / "@pyscript/core/src/stdlib", "*.py")
    imported = imported.union(*_imports_by_file(pyscript).values())
    imports = imported_at_once({**early, **pyscript})
    # PyScript imports `workers` under an `if`, which looks like an import that may never happen.
    started = reached_from(["pyscript.workers", *map(module_of, early)], imports)
    codecs = {name for name in imported if name.startswith("encodings.")}
    whole = _unzip(modules / "pyodide/python_stdlib.zip")
    whole |= {name: (HERE / "python" / ours).read_bytes() for name, ours in _STAND_INS.items()}
    known = {*map(module_of, whole)}
    at_once = sorted(known & codecs.union(*(imports[module] for module in started)))
    wanted = sorted(known & imported)

    def fill(folder: Path) -> None:
        print("Compiling the standard library for the page.", file=sys.stderr)
        ask = partial(node.in_pyodide, folder=folder, stdlib=_zip(whole, folder / "whole.zip"))
        bare, loaded = ask("loaded.before_and_after", at_once)
        named_in_c = sorted(names_in((modules / "pyodide/pyodide.asm.wasm").read_bytes()))
        needed = ask("imports.needed", wanted, loaded, named_in_c)
        sources = {name: whole[name] for name in needed} | pyscript
        at_start = {*started, *loaded}
        soon = {name for name in sources if module_of(name) in at_start}
        first = {name for name in soon if module_of(name).partition(".")[0] in bare}
        _compile(sources, {STDLIB: sorted(first), SELDOM: sorted(sources.keys() - soon)}, folder)
        _zip({name: sources[name] for name in sorted(soon - first)}, folder / _FOR_THE_SHELL)
        (folder / "whole.zip").unlink()

    return cached("stdlib", {"wanted": json.dumps([at_once, wanted]).encode(), **_tools()}, fill)


def _imports_by_file(sources: Files) -> dict[str, set[str]]:
    imports = {}
    for name, source in sources.items():
        try:
            tree = ast.parse(source, name)
        except SyntaxError as error:
            raise SiteError(f"{name}, line {error.lineno}: {error.msg}.") from None
        imports[name] = {module for module, _ in imports_in(tree, package_of(name))}
        imports[name].update(codecs_in(tree))
    return imports


def _compile(
    sources: Files,
    parts: Mapping[str, list[str]],
    folder: Path,
    readable: Iterable[str] = (),
) -> None:
    given = _zip(sources, folder / "sources.zip")
    node.in_pyodide("bytecode.compile_zips", given.name, parts, [*readable], folder=folder)
    given.unlink()
    for part in parts:
        packed = gzip.compress((folder / f"{part}.zip").read_bytes(), mtime=0)
        (folder / f"{part}.gzip").write_bytes(packed)


def _zip(files: Files, path: Path) -> Path:
    with ZipFile(path, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def _unzip(path: Path) -> dict[str, bytes]:
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _tools() -> Files:
    """What the zips depend on besides their sources."""
    scripts = {**read_tree(HERE / "python", "*.py"), **read_tree(HERE, "call.mjs")}
    runtime = node.install().parent.name.encode()
    return {"runtime": runtime, **scripts}
