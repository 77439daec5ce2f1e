"""Turns the project into a static site, and serves it. Needs Node, and no Python package.

folders    where the sources and the cache are
node       installs the runtime, and calls Python functions in Pyodide
python/    our modules and the standard library as bytecode
assembly   every file of the site, in memory (with `panels`, `manual`, `markup` and `notices`)
building   writes those files to a folder
serving    serves them on loopback
"""

from backtrack.site.building import build
from backtrack.site.command import main
from backtrack.site.errors import SiteError
from backtrack.site.serving import serve

__all__ = ["SiteError", "build", "main", "serve"]
