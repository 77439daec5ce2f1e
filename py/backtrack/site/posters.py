"""The boards that show before Python starts. The page's own code draws them."""

import json
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from backtrack.site.errors import SiteError
from backtrack.site.folders import PACKAGE, cached, read_tree


class Poster(NamedTuple):
    wide: str  # SVG
    narrow: str  # the same for a phone
    padding: str  # in CSS, for what a canvas keeps free around it


def posters() -> dict[str, Poster]:
    """By kind, from page/puzzles/posters.py."""

    def fill(folder: Path) -> None:
        # In another process, since the source may have been edited after the server started.
        command = [sys.executable, "-m", "backtrack.page.puzzles.posters"]
        done = subprocess.run(command, cwd=PACKAGE.parent, capture_output=True, text=True)
        if done.returncode:
            raise SiteError(f"The first examples could not be drawn.\n{done.stderr.strip()}")
        (folder / "posters.json").write_text(done.stdout)

    folder = cached("posters", read_tree(PACKAGE, "*.py"), fill)
    drawn = json.loads((folder / "posters.json").read_text())
    return {kind: Poster(**poster) for kind, poster in drawn.items()}
