import gzip
import re
from io import BytesIO
from pathlib import Path
from posixpath import dirname, join
from zipfile import ZipFile

import pytest

from backtrack.core.kinds import NAMES
from backtrack.site.assembly import assemble


@pytest.fixture(scope="module")
def files():
    return assemble("https://example.org/puzzles")


def names_in(files, *parts):
    packed = {Path(name).stem: content for name, content in files.items() if ".gzip" in name}
    zips = [ZipFile(BytesIO(gzip.decompress(packed[part]))) for part in parts]
    return {name for each in zips for name in each.namelist()}


def test_every_file_that_the_page_names_is_there(files):
    named = re.findall(r'(?:href|src)="(?!#|https:|\./)([^"#]+)', files["index.html"].decode())
    for name in filter(re.compile(r"\.css$").search, files):
        urls = re.findall(r'url\("(?!data:|#)([^"]+)', files[name].decode())
        named += [join(dirname(name), url) for url in urls]
    assert len(named) > 10
    assert set(named) <= files.keys()


def test_the_preview_picture_has_a_whole_address(files):
    assert b'content="https://example.org/puzzles/static/preview.png"' in files["index.html"]
    assert files["static/preview.png"].startswith(b"\x89PNG")


def test_only_watchable_modules_ship_as_source(files):
    names = names_in(files, "shell", "queens", "rest")
    assert {"backtrack/queens/search.py", "backtrack/core/links.pyc"} <= names
    assert "backtrack/core/links.py" not in names
    assert not any(name.startswith(("backtrack/cli", "backtrack/site")) for name in names)


def test_the_standard_library_is_pruned_bytecode(files):
    names = names_in(files, "stdlib", "shell", "seldom")
    assert {"pickle.pyc", "traceback.pyc", "pyscript/__init__.pyc"} <= names
    assert {"_pylong.pyc", "_strptime.pyc", "string/templatelib.pyc"} <= names  # for C code
    assert not {"this.pyc", "platform.pyc", "sqlite3/dump.pyc"} & names
    assert not {"pydoc.pyc", "unittest/__init__.pyc", "encodings/cp1140.pyc"} & names
    assert all(name.endswith(".pyc") for name in names_in(files, "stdlib", "seldom"))


def test_the_start_holds_no_puzzle_and_nothing_that_is_seldom_needed(files):
    names = names_in(files, "stdlib", "shell")
    assert not any(f"/{kind}/" in name for name in names for kind in NAMES)
    assert not {"zipfile/__init__.pyc", "pickle.pyc", "importlib/_bootstrap.pyc"} & names
    assert not {"socket.pyc", "subprocess.pyc", "asyncio/base_events.pyc"} & names


def test_what_pyodide_can_start_without_comes_with_the_shell(files):
    assert {"pyscript/__init__.pyc", "random.pyc"} <= names_in(files, "shell")
    assert not names_in(files, "stdlib") & names_in(files, "shell", "seldom")


@pytest.mark.parametrize(
    "words",
    [
        "Mozilla Public License",
        "github.com/pyodide/pyodide/tree/3",
        "PYTHON SOFTWARE FOUNDATION LICENSE",
        "Apache License",
        "The Inter Project Authors",
        "The JetBrains Mono Project Authors",
        "uqr",
    ],
)
def test_notices(files, words):
    assert words in files["notices.txt"].decode()
