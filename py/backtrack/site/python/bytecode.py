"""Compiles modules into zips. Runs in Pyodide, as bytecode suits one version of Python only."""

import ast
import marshal
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile, ZipInfo

# A hash-based .pyc that is never checked against its source (PEP 552).
_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
_READS_ITS_ANNOTATIONS = "/_pyodide/jsbind.py"


def compile_zips(sources: str, parts: dict[str, list[str]], readable: list[str]) -> None:
    """Compile the zip `sources` into one for each part, which Python will find as `/PART.zip`.

    Docstrings are left out, and only the `readable` files keep their source.
    """
    with ZipFile(sources) as given:
        for part, names in parts.items():
            with ZipFile(f"{part}.zip", "w") as made:
                for name in names:
                    source = given.read(name)
                    # A bare ZipInfo has a fixed date, so the same source gives the same zip.
                    if name.endswith(".py"):
                        code = _bytecode(source, f"/{part}.zip/{name}")
                        made.writestr(ZipInfo(f"{name}c"), code)
                    if name in readable or not name.endswith(".py"):
                        made.writestr(ZipInfo(name), source)


def _bytecode(source: bytes, path: str) -> bytes:
    tree = ast.parse(source, path)
    if not path.endswith(_READS_ITS_ANNOTATIONS):
        _lighten(tree)
    code = compile(tree, path, "exec", dont_inherit=True, optimize=2)
    return _HEADER + marshal.dumps(code)


def _lighten(tree: ast.Module) -> None:
    """An annotated function brings a code object that nothing calls, and a dataclass with no
    docstring is slow to write itself one."""
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.ClassDef) and node.decorator_list:
            node.body += ast.parse(f"__doc__ = {node.name!r}").body
