"""Shipped as `sitecustomize`, which Python runs as it starts. All our imports come from zips.

Asking Pyodide for a file that is not there is slow, as it throws a JavaScript error. Python would
do so for each folder on its path, and to find where a zip's name ends.
"""

import sys
from zipimport import zipimporter


def _importer(path: str) -> zipimporter:
    name, ending, folder = path.partition(".zip")
    importer = zipimporter(name + ending)
    importer.prefix = f"{folder}/".lstrip("/")
    return importer


def _get_filename(importer: zipimporter, module: str) -> str:
    """`zipimport` would load all a module's code to find this, and so load every module twice."""
    ending = "/__init__.pyc" if importer.is_package(module) else ".pyc"
    return f"{importer.archive}/{importer.prefix}{module.rpartition('.')[2]}{ending}"


if __name__ == "sitecustomize":
    sys.path[:] = [path for path in sys.path if path.endswith(".zip")]
    sys.path_hooks.insert(0, _importer)
    zipimporter.get_filename = _get_filename  # type: ignore[assignment]
