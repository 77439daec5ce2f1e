"""Works out how much of the standard library the page needs. `needed` runs in Pyodide."""

import ast
import encodings
import sys
from collections.abc import Iterator
from encodings.aliases import aliases
from importlib.machinery import FrozenImporter
from importlib.util import resolve_name
from pathlib import Path
from zipfile import ZipFile

# The standard library imports these, in functions or in `try`, for what a page never does:
# consoles, debuggers, processes, networks and archives. They would only slow the start.
# Each is still shipped if the page imports it, or a needed module does so at its top.
_OUT_OF_REACH = {
    *("_pyrepl", "argparse", "code", "doctest", "getopt", "pdb", "pydoc", "rlcompleter"),
    *(
        "tracemalloc",
        "unittest",
        "sysconfig",
        "statistics",
        "importlib.metadata",
        "importlib.resources",
    ),
    *("ctypes", "multiprocessing", "concurrent.interpreters", "concurrent.futures.process"),
    *("concurrent.futures.interpreter", "email", "http", "mimetypes", "urllib.request", "ssl"),
    *("bz2", "lzma", "compression", "gzip", "tarfile", "py_compile", "importlib.readers"),
    *("_pydatetime", "_pydecimal", "asyncio.windows_events", "plistlib", "pyodide.console"),
}

# C code imports modules out of sight of any reading of the source, so each that it names is
# shipped, but for these.
_NOT_NEEDED_BY_C = {
    *("cProfile", "gettext", "platform", "pty", "symtable", "this", "tty"),  # mere words there
    # For the C halves of packages whose Python halves import them as well.
    *("csv", "sqlite3.dump", "xml.etree.ElementPath", "zoneinfo._common", "zoneinfo._tzpath"),
}

# What these modules look up by a codec's name.
_CODECS = {
    "builtins": ["encodings.unicode_escape", "encodings.cp437"],
    "pickle": ["encodings.raw_unicode_escape", "encodings.latin_1", "encodings.ascii"],
}


def imports_in(tree: ast.AST, package: str, late: bool = False) -> Iterator[tuple[str, bool]]:
    r"""Each name that may be an imported module, and whether the import may never happen.

    >>> list(imports_in(ast.parse("import re\ndef f(): from . import path"), "os"))
    [('re', False), ('os', True), ('os.path', True)]
    """
    for node in ast.iter_child_nodes(tree):
        if isinstance(node, ast.Import):
            yield from ((alias.name, late) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield module, late
            yield from ((f"{module}.{alias.name}", late) for alias in node.names)
        elif not isinstance(node, ast.expr) and not _is_for_scripts(node):
            yield from imports_in(node, package, late or not isinstance(node, ast.ClassDef))


def _is_for_scripts(node: ast.AST) -> bool:
    return isinstance(node, ast.If) and ast.unparse(node.test) == "__name__ == '__main__'"


def codecs_in(tree: ast.AST) -> Iterator[str]:
    """The module of each string that names a codec, since `decode` imports it by that name.

    >>> list(codecs_in(ast.parse("data.decode('UTF-8-sig', 'replace')")))
    ['encodings.utf_8_sig']
    """
    codecs = {path.stem for path in Path(encodings.__file__).parent.glob("*.py")}
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            name = node.value.lower().replace("-", "_")
            name = aliases.get(name, name)
            if name in codecs:
                yield f"encodings.{name}"


def needed(wanted: list[str], loaded: list[str], named_in_c: list[str]) -> list[str]:
    """The files of the standard library that the `wanted` and `loaded` can come to import."""
    with ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as library:
        files = {module_of(file): file for file in library.namelist() if file.endswith(".py")}
        unasked = {*loaded, *(files.keys() - _NOT_NEEDED_BY_C).intersection(named_in_c)}
        waiting, seen = [*wanted, *filter(_within_reach, unasked)], set()
        while waiting:
            name = waiting.pop()
            if name in seen:
                continue
            seen.add(name)
            waiting += [name.rpartition(".")[0], *_CODECS.get(name, [])]
            if name in files:
                found = imports_in(ast.parse(library.read(files[name])), package_of(files[name]))
                waiting += [other for other, late in found if not late or _within_reach(other)]
    return sorted(files[name] for name in seen & files.keys() if not _is_frozen(name))


def _is_frozen(name: str) -> bool:
    """Such a module is part of the interpreter."""
    module = sys.modules.get(name)
    spec = module.__spec__ if module else FrozenImporter.find_spec(name)
    return bool(spec and spec.origin == "frozen")


def _within_reach(module: str) -> bool:
    return not any(f"{module}.".startswith(f"{far}.") for far in _OUT_OF_REACH)


def module_of(file: str) -> str:
    """
    >>> module_of("json/__init__.py"), module_of("json/decoder.py")
    ('json', 'json.decoder')
    """
    return file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def package_of(file: str) -> str:
    return file.rpartition("/")[0].replace("/", ".")
