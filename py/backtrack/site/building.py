"""Writes the site to a folder that may hold other people's files too."""

from contextlib import suppress
from pathlib import Path

from backtrack.site.assembly import assemble
from backtrack.site.errors import SiteError
from backtrack.site.folders import Files

RECORD = ".backtrack-files"  # what earlier builds wrote, and so what a later one may replace


def build(directory: Path, url: str | None = None) -> None:
    """Write a site that works under any path of any static host.

    With the `url` at which it will live, shared links show a preview picture.
    """
    try:
        write(assemble(url), directory)
    except OSError as error:
        raise SiteError(f"The site could not be built: {error}.") from None


def write(files: Files, directory: Path) -> None:
    record = directory / RECORD
    ours = set(record.read_text("utf-8").splitlines()) if record.exists() else set()
    found = {name for name in files.keys() - ours if (directory / name).exists()}
    for name in sorted(found):
        if (directory / name).read_bytes() != files[name]:
            raise SiteError(
                f"{directory / name} is not from an earlier build, and would be overwritten. "
                "Move it, or choose another folder."
            )
    new = files.keys() - found
    directory.mkdir(parents=True, exist_ok=True)
    record.write_text("\n".join(sorted(ours | new)), "utf-8")  # in case this build is cut short
    for name, content in files.items():
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        (directory / name).write_bytes(content)
    for name in ours - new:
        _remove(directory.resolve(), name)
    record.write_text("\n".join(sorted(new)), "utf-8")


def _remove(directory: Path, name: str) -> None:
    path = (directory / name).resolve()
    if directory in path.parents:
        path.unlink(missing_ok=True)
        with suppress(OSError):  # a folder that holds anything else stays
            for folder in path.parents[: path.parents.index(directory)]:
                folder.rmdir()
