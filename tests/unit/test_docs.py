"""The manual's commands run, its links lead somewhere, and its limits are the code's."""

import re
import shlex
from pathlib import Path

import pytest

from backtrack.cli import main
from backtrack.cli.arguments import examples
from backtrack.core import limits

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
MANUAL = "\n".join([*examples(), *(page.read_text("utf-8") for page in PAGES)])
COMMANDS = sorted(set(re.findall(r"(?m)^backtrack (?!serve|build|check).*", MANUAL)))

# Each limit, and how its row in docs/limits.md begins.
ROWS = {
    "MAZE_TILES": "Tiles in a maze",
    "MAZE_CHEESES": "Cheeses",
    "MAZE_WILSON_SIDE": "Rooms along a side",
    "MAZE_SHAPED_CELLS": "Cells in the grid of a maze",
    "MAZE_WORD_LETTERS": "Letters in the outline",
    "MAZE_STENCIL_PIXELS": "Pixels in the stencil",
    "MAZE_ROUTE_CELLS": "Cells in the mouse's reach",
    "MAZE_LISTED_MOVES": "Moves in a list of routes",
    "MAZE_COUNT_STATES": "States held while counting routes",
    "MAZE_COUNT_DIGITS": "Digits in a count of routes",
    "QUEENS_SIZE": "Rows of an empty queens board",
    "QUEENS_MARKED_SIZE": "Rows of a board with given queens",
    "QUEENS_COUNT_SIZE": "Rows of an empty board to count",
    "QUEENS_MADE_SIZE": "Rows of a board to make",
    "QUEENS_REGION_SIZE": "Rows of a board with regions",
    "QUEENS_MADE_REGION_SIZE": "Regions on a board to make",
    "ALPHAMETIC_CHARACTERS": "Characters in an alphametic",
    "ALPHAMETIC_NESTING": "Levels of nesting",
    "SKELETON_DIGITS": "Digits in a row of a long",
    "ALPHAMETIC_BLANKS": "Question marks",
    "TABLE_ROWS": "Rows in a table",
    "PERMUTATION_LETTERS": "Letters or items to permute",
    "PERMUTATION_TAKE": "Letters or items to take",
    "LINKED_SOLUTION": "The place that a link keeps",
    "ITEM_CHARACTERS": "Characters in an item",
    "WATCH_DEPTH": "Queens, letters or unknowns in a search to watch",
    "SHEET_PUZZLES": "Puzzles on a sheet",
    "SHEET_PUPILS": "Pupils who each get",
    "CLASS_PUZZLES": "Puzzles on all the pupils'",
    "SHEET_TILES": "Tiles in all the mazes",
    "SHEET_CHARACTERS": "Characters in the links and settings",
    "LIST_CHARACTERS": "Characters in a list of solutions",
    "ANSWER_CHARACTERS": "Characters in an answer to check",
    "LINK_CHARACTERS": "Characters in a link that we write",
    "OPENED_LINK_CHARACTERS": "Characters in a link that we open",
    "FORMULA_CHARACTERS": "Characters in a formula",
    "PROGRAM_CHARACTERS": "Characters in a program",
    "CALL_CHARACTERS": "Characters in the call",
    "FILE_BYTES": "Bytes in a file",
    "PICTURE_PIXELS": "Pixels in a picture",
    "PHOTO_PIXELS": "Pixels in a photo",
    "SECONDS": "Seconds before a search is undecided",
}
STATED = re.findall(r"(?m)^\| (.+) \| ([\d,]+) \|$", (ROOT / "docs/limits.md").read_text("utf-8"))


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_runs(command, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for name in re.findall(r"--file (\S+)", command):
        Path(name).write_text("S.#\n#.G\n" if "maze" in command else "A + A = B")
    assert main(shlex.split(command, comments=True)[1:]) == 0
    assert capsys.readouterr().out


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, heading in re.findall(
        r"\]\(([\w/-]+\.\w+)(?:#([\w-]+))?\)", page.read_text("utf-8")
    ):
        file = page.parent / target
        assert file.exists()
        assert not heading or f"# {heading.replace('-', ' ')}\n" in file.read_text("utf-8").lower()


@pytest.mark.parametrize("name", ROWS)
def test_a_limit_is_stated_in_its_own_row(name):
    stated = [number for row, number in STATED if row.startswith(ROWS[name])]
    assert stated == [f"{getattr(limits, name):,.0f}"]


def test_every_row_is_one_limit():
    owners = [[name for name in ROWS if row.startswith(ROWS[name])] for row, _ in STATED]
    assert sorted(owners) == sorted([name] for name in vars(limits) if name.isupper())
