"""Where the site's sources are, and a cache of what is slow to make from them."""

import hashlib
import os
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

Files = Mapping[str, bytes]  # by path, with forward slashes

HERE = Path(__file__).resolve().parent
PACKAGE = HERE.parent

_KEPT_SECONDS = 24 * 60 * 60


def _user_cache() -> Path:
    if folder := os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA"):
        return Path(folder)
    return Path.home() / ("Library/Caches" if sys.platform == "darwin" else ".cache")


# A wheel carries its own copy of index.html, static/, docs/ and the npm files.
if (HERE / "bundled").is_dir():
    PROJECT, CACHE = HERE / "bundled", _user_cache() / "backtrack"
else:
    PROJECT, CACHE = PACKAGE.parents[1], PACKAGE.parents[1] / ".site_cache"


def read_tree(folder: Path, pattern: str = "*") -> dict[str, bytes]:
    """The files under a folder, but for hidden ones such as editors leave."""
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in sorted(folder.rglob(pattern))
        if path.is_file() and not path.name.startswith(".")
    }


def fingerprint(files: Files) -> str:
    """
    >>> fingerprint({"a": b"bc"}) == fingerprint({"ab": b"c"})
    False
    """
    digest = hashlib.sha256()
    for name, content in sorted(files.items()):
        digest.update(f"{name}\0{len(content)}\0".encode())
        digest.update(content)
    return digest.hexdigest()[:12]


def cached(kind: str, inputs: Files, fill: Callable[[Path], object]) -> Path:
    """The folder that `fill` makes from these inputs. It appears whole or not at all."""
    folder = CACHE / kind / fingerprint(inputs)
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        _forget_unused(folder.parent)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            draft = Path(scratch, "draft")
            draft.mkdir()
            fill(draft)
            try:
                draft.rename(folder)
            except OSError:
                if not folder.is_dir():  # otherwise another build got there first
                    raise
    os.utime(folder)
    return folder


def _forget_unused(shelf: Path) -> None:
    for folder in shelf.iterdir():
        with suppress(OSError):  # another build may be clearing up too
            if folder.stat().st_mtime < time.time() - _KEPT_SECONDS:
                # Renamed first, so that half a folder is never taken for a whole one.
                shutil.rmtree(folder.rename(folder.with_suffix(".unused")))
