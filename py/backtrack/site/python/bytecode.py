"""Compiles modules into a zip. Runs in Pyodide, as bytecode suits one version of Python only."""

import ast
import marshal
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile, ZipInfo

# A hash-based .pyc that is never checked against its source (PEP 552).
_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def compile_zip(sources: str, target: str, home: str, lean: list[str], readable: list[str]) -> None:
    """Compile the zip `sources` into `target`, which Python will find at the path `home`.

    The `lean` files lose their docstrings, and the `readable` ones keep their source. Our own
    functions lose their annotations too, as each would bring a code object that nothing calls.
    """
    with ZipFile(sources) as given, ZipFile(target, "w") as made:
        for name in given.namelist():
            source = given.read(name)
            optimize = 2 if name in lean else 0
            tree = ast.parse(source, name)
            if name.startswith("backtrack/"):
                _drop_annotations(tree)
            code = compile(tree, f"{home}/{name}", "exec", dont_inherit=True, optimize=optimize)
            # A bare ZipInfo has a fixed date, so the same source gives the same zip.
            made.writestr(ZipInfo(f"{name}c"), _HEADER + marshal.dumps(code))
            if name in readable:
                made.writestr(ZipInfo(name), source)


def _drop_annotations(tree: ast.Module) -> None:
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
