"""Serve the page on this computer, or build it for a host: `python serve.py --help`."""

import sys
from pathlib import Path

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Backtrack needs Python 3.11 or later.")
    sys.path.insert(0, str(Path(__file__).resolve().parent / "py"))
    from backtrack.site import main

    sys.exit(main(sys.argv[1:]))
