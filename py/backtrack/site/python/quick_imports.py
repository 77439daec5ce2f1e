"""Shipped as `sitecustomize`, which Python runs as it starts.

To name a module's file, `zipimport` loads all its code, and so loads every module twice. In our
zips the name follows from the module's.
"""

from zipimport import zipimporter


def _get_filename(importer: zipimporter, module: str) -> str:
    ending = "/__init__.pyc" if importer.is_package(module) else ".pyc"
    return f"{importer.archive}/{importer.prefix}{module.rpartition('.')[2]}{ending}"


if __name__ == "sitecustomize":
    zipimporter.get_filename = _get_filename  # type: ignore[assignment]
