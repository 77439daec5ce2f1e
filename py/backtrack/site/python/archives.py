"""The zips of bytecode that Python imports from in the browser: ours, and all that it needs.

Pyodide's own standard library is whole and is source, so every start would compile it afresh.
"""

import ast
import gzip
import json
import re
import shutil
import sys
from collections.abc import Iterable
from pathlib import Path
from zipfile import ZipFile

from backtrack.site import node
from backtrack.site.errors import SiteError
from backtrack.site.folders import HERE, PACKAGE, Files, cached, read_tree
from backtrack.site.python.imports import codecs_in, imports_in, module_of, package_of
from backtrack.site.python.wasm import names_in

# Where static/interpreter.js puts them, in Pyodide's file system.
_STDLIB_HOME, _OUR_HOME, _LATER_HOME = "/stdlib.zip", "/backtrack.zip", "/later.zip"
_TRACER_HOME = "/tracer.zip"  # and static/sandbox/worker.js

_STARTS = r"sitecustomize.py|backtrack/(page/main|page/puzzles/\w+/view|programs/sandboxed).py"
_NOT_SHIPPED = ("cli/", "site/", "__main__.py")
_TRACER = ("backtrack/programs/tracing/sandbox/", "backtrack/programs/tracing/service.py")
_WATCHABLE = "backtrack.core.steps"  # Watch shows the source of modules that import this
_SAMPLES = "/exercise/samples/"  # and Code opens these
_READS_ITS_DOCSTRINGS = ("_pyodide/", "pyodide/")


def archives() -> tuple[bytes, bytes, bytes, bytes]:
    """The standard library, and our modules: for the start, for later, and for Code's sandbox.

    Each is gzipped whole, which is smaller than file by file, and the browser does the unpacking.
    """
    sources = {
        f"backtrack/{name}": source
        for name, source in read_tree(PACKAGE, "*.py").items()
        if not name.startswith(_NOT_SHIPPED)
    }
    sources["sitecustomize.py"] = (HERE / "python/quick_imports.py").read_bytes()

    def fill(folder: Path) -> None:
        tracer = {name: sources.pop(name) for name in [*sources] if name.startswith(_TRACER)}
        imports = _imports_by_file(sources)
        stdlib = _standard_library(set().union(*imports.values()))
        readable = [name for name in sources if _WATCHABLE in imports[name] or _SAMPLES in name]
        first = {name: sources.pop(name) for name in _needed_at_the_start(sources)}
        _compile(first, folder / "ours.zip", _OUR_HOME, first, readable, stdlib)
        _compile(sources, folder / "later.zip", _LATER_HOME, sources, readable, stdlib)
        _compile(tracer, folder / "tracer.zip", _TRACER_HOME, stdlib=stdlib)
        shutil.copy(stdlib.with_suffix(".gzip"), folder)

    folder = cached("ours", {**sources, **_tools()}, fill)
    made = read_tree(folder, "*.gzip")
    return made["stdlib.gzip"], made["ours.gzip"], made["later.gzip"], made["tracer.gzip"]


def _needed_at_the_start(sources: Files) -> list[str]:
    """The files that the page, the views and the sandbox import at their top, and so on."""
    files = {module_of(name): name for name in sources}
    waiting, needed = [module_of(name) for name in sources if re.fullmatch(_STARTS, name)], set()
    while waiting:
        if (name := files.get(module := waiting.pop())) and name not in needed:
            needed.add(name)
            imports = imports_in(ast.parse(sources[name]), package_of(name))
            waiting += [module.rpartition(".")[0], *(other for other, late in imports if not late)]
    return sorted(needed)


def _standard_library(imported: set[str]) -> Path:
    """The pruned library, with PyScript's own Python package, which is source as well."""
    modules = node.install()
    pyscript = read_tree(modules / "@pyscript/core/src/stdlib", "*.py")
    imported = imported.union(*_imports_by_file(pyscript).values())
    stock = modules / "pyodide/python_stdlib.zip"
    with ZipFile(stock) as whole:
        wanted = sorted(imported.intersection(map(module_of, whole.namelist())))

    def fill(folder: Path) -> None:
        print("Compiling the standard library for the page.", file=sys.stderr)
        named_in_c = sorted(names_in((modules / "pyodide/pyodide.asm.wasm").read_bytes()))
        with ZipFile(stock) as whole:
            names = node.in_pyodide("imports.needed", wanted, named_in_c, folder=folder)
            sources = {name: whole.read(name) for name in names} | pyscript
        lean = [name for name in sources if not name.startswith(_READS_ITS_DOCSTRINGS)]
        _compile(sources, folder / "stdlib.zip", _STDLIB_HOME, lean=lean)

    inputs = {"wanted": json.dumps(wanted).encode(), **_tools()}
    return cached("stdlib", inputs, fill) / "stdlib.zip"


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
    target: Path,
    home: str,
    lean: Iterable[str] = (),
    readable: Iterable[str] = (),
    stdlib: Path | None = None,
) -> None:
    given = target.with_name("sources.zip")
    with ZipFile(given, "w") as archive:
        for name, source in sources.items():
            archive.writestr(name, source)
    arguments = given.name, target.name, home, [*lean], [*readable]
    node.in_pyodide("bytecode.compile_zip", *arguments, folder=target.parent, stdlib=stdlib)
    given.unlink()
    target.with_suffix(".gzip").write_bytes(gzip.compress(target.read_bytes(), mtime=0))


def _tools() -> Files:
    """What the zips depend on besides their sources."""
    scripts = {**read_tree(HERE / "python", "*.py"), **read_tree(HERE, "call.mjs")}
    runtime = node.install().parent.name.encode()
    return {"runtime": runtime, **scripts}
