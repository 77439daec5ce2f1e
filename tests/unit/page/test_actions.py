"""Every control names an action that some table has, and every action has a control.

In Python, a name is seen where it is written out in `button(...)`, `Control(...)`,
`action=` or `data_change=`.
"""

import ast
import re
from pathlib import Path

import pytest

from backtrack.core import kinds
from backtrack.site.folders import PACKAGE, PROJECT

PAGE = PACKAGE / "page"
SHARED = [path for path in PAGE.rglob("*.py") if PAGE / "puzzles" not in path.parents[1:]]
NAMED_IN_MARKUP = re.compile(r'data-(?:do|input|change|submit)="([^"]+)"')
NAMED_IN_PYTHON = {"button": 1, "Control": 2}  # which argument names it


def nodes(paths):
    return [node for path in paths for node in ast.walk(ast.parse(path.read_text("utf-8")))]


def in_tables(paths):
    """Read from the source, since many tables cannot be imported without a browser."""
    tables = [n for n in nodes(paths) if isinstance(n, ast.FunctionDef) and n.name == "actions"]
    dicts = [node for table in tables for node in ast.walk(table) if isinstance(node, ast.Dict)]
    return {key.value for table in dicts for key in table.keys if key}


def in_controls(markup: Path, paths):
    named = []
    for node in nodes(paths):
        if isinstance(node, ast.keyword) and node.arg in ("action", "data_change"):
            named.append(node.value)
        elif isinstance(node, ast.Call) and (at := NAMED_IN_PYTHON.get(ast.unparse(node.func))):
            named.append(node.args[at])
    constants = {node.value for node in named if isinstance(node, ast.Constant)}
    return constants | set(NAMED_IN_MARKUP.findall(markup.read_text("utf-8")))


def own(name):
    folder = PAGE / "puzzles" / name
    paths = list(folder.rglob("*.py"))
    return in_tables(paths), in_controls(folder / "panel.html", paths)


@pytest.mark.parametrize("name", kinds.NAMES)
def test_a_puzzles_controls_and_tables_agree(name):
    actions, controls = own(name)
    assert controls - actions - in_tables(SHARED) == set()
    assert actions - controls - in_controls(PROJECT / "index.html", SHARED) == set()


def test_the_shared_controls_and_tables_agree():
    actions, controls = in_tables(SHARED), in_controls(PROJECT / "index.html", SHARED)
    assert len(actions) > 30
    assert controls - actions == set()
    assert actions - controls.union(*(own(name)[1] for name in kinds.NAMES)) == set()


def test_shared_code_names_no_puzzle():
    folders = PACKAGE / "core", PACKAGE / "cli", PACKAGE / "site"
    paths = [*SHARED, *(path for folder in folders for path in folder.rglob("*.py"))]
    named = [
        n.value for n in nodes(paths) if isinstance(n, ast.Constant) and n.value in kinds.NAMES
    ]
    assert named == list(kinds.NAMES)  # the one line that lists them
