"""The arguments of serve.py."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from backtrack.site.building import build
from backtrack.site.errors import SiteError
from backtrack.site.serving import serve


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description="Serve Backtrack here, or build it for a host.")
    parser.add_argument("--port", type=int, metavar="N", help="default: the first free from 8000")
    parser.add_argument("--no-browser", action="store_true", help="do not open the page")
    parser.add_argument("--build", type=Path, metavar="DIR", help="write the static site to DIR")
    parser.add_argument("--url", help="with --build: the site's address, for link previews")
    options = parser.parse_args(argv)
    if options.url and not options.build:
        parser.error("--url goes with --build")
    try:
        if options.build:
            build(options.build, options.url)
            print(f"The site is in {options.build}.")
        else:
            serve(options.port, not options.no_browser)
    except SiteError as error:
        print(error, file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0
