"""Shipped as `pyodide._package_loader`, with the three names that Pyodide uses as it starts.

The page installs no packages. The real module would import `zipfile`, `tempfile` and `shutil` at
every start.
"""

from collections import UserString
from site import getsitepackages

# Not plain strings, since JavaScript calls their `__str__`.
SITE_PACKAGES = UserString(getsitepackages()[0])
DSO_DIR = UserString("/usr/lib")


def init_loaded_packages() -> None:
    pass
