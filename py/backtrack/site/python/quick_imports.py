"""Shipped as `sitecustomize`, which Python runs as it starts. It imports from the zips we build.

`zipimport` opens its zip twice for each module, and asks for files that are not there. In Pyodide
each of those is a slow call into JavaScript. So here a zip is read once, and kept in memory.
"""

import marshal
import sys
from importlib.machinery import ModuleSpec, SourcelessFileLoader
from importlib.util import LazyLoader
from types import CodeType

# Slow to load, and not used by those that import them until an error is printed or a host is named.
_ON_FIRST_USE = "_colorize", "ipaddress"

_ZIP_ENTRY = b"PK\3\4"
_PYC_HEADER = 16  # bytes

_zips: set[str] = set()
_files: dict[str, memoryview] = {}  # by path


class _Folder:
    """Finds the modules in one folder of one zip. Ours lie at the root of the file system."""

    def __init__(self, path: str) -> None:
        archive = "/".join(path.split("/")[:2])
        if not archive.endswith(".zip"):
            raise ImportError(path)
        if archive not in _zips:
            _files.update(_files_in(archive))
            _zips.add(archive)
        self._path = path

    def find_spec(self, name: str, _: object = None, /) -> ModuleSpec | None:
        stem = f"{self._path}/{name.rpartition('.')[2]}"
        for path, folders in (f"{stem}.pyc", None), (f"{stem}/__init__.pyc", [stem]):
            if path in _files:
                loader = _Loader(name, path)
                spec = ModuleSpec(name, LazyLoader(loader) if name in _ON_FIRST_USE else loader)
                spec.origin, spec.has_location = path, True
                spec.submodule_search_locations = folders
                return spec
        return None


class _Loader(SourcelessFileLoader):
    def get_data(self, path: str) -> bytes:
        return bytes(_files[path])

    def get_code(self, fullname: str) -> CodeType:
        code: CodeType = marshal.loads(_files[self.path][_PYC_HEADER:])
        return code

    def get_source(self, fullname: str) -> str | None:  # type: ignore[override]
        source = _files.get(self.path.removesuffix("c"))
        return str(source, "utf-8") if source else None


def _files_in(archive: str) -> dict[str, memoryview]:
    """Our zips are not compressed: each file is a header of 30 bytes, its name and its content."""
    with open(archive, "rb") as file:  # noqa: PTH123  (`pathlib` is in the shell, which comes later)
        whole = memoryview(file.read())
    files = {}
    while whole[:4] == _ZIP_ENTRY:
        start = 30 + int.from_bytes(whole[26:28], "little")
        end = start + int.from_bytes(whole[22:26], "little")
        files[f"{archive}/{str(whole[30:start], 'utf-8')}"] = whole[start:end]
        whole = whole[end:]
    return files


if __name__ == "sitecustomize":
    sys.path[:] = [path for path in sys.path if path.endswith(".zip")]
    sys.path_hooks.insert(0, _Folder)
    sys.path_importer_cache.clear()
