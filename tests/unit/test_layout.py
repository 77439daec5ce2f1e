"""The tree stays easy to find one's way in."""

import ast
from pathlib import Path

import pytest

import backtrack

ROOT = Path(backtrack.__file__).parent
MOST_FILES = 13
every_package = pytest.mark.parametrize(
    "folder",
    sorted(file.parent for file in ROOT.rglob("__init__.py")),
    ids=lambda folder: folder.relative_to(ROOT.parent).as_posix(),
)


def names_bound_in(folder):
    """Read from the source, as the page's packages cannot be imported without a browser."""
    package = ".".join(folder.relative_to(ROOT.parent).parts)
    for node in ast.parse((folder / "__init__.py").read_text("utf-8")).body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.Import | ast.ImportFrom):
            if getattr(node, "module", "") != package:  # or they are the modules themselves
                yield from (alias.asname or alias.name for alias in node.names)
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            names = (name for name in ast.walk(node) if isinstance(name, ast.Name))
            yield from (name.id for name in names if isinstance(name.ctx, ast.Store))


@every_package
def test_no_export_shadows_a_module(folder):
    modules = {file.stem for file in folder.glob("*.py")}
    modules |= {file.parent.name for file in folder.glob("*/__init__.py")}
    assert not modules.intersection(names_bound_in(folder))


@every_package
def test_a_folder_holds_about_a_dozen_files_at_most(folder):
    assert len([file for file in folder.glob("*.py") if file.stem != "__init__"]) <= MOST_FILES
