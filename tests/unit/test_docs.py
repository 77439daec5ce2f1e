"""The manual's commands run, its links lead somewhere, and its limits are the code's."""

import re
import shlex
from pathlib import Path

import pytest

from backtrack.cli import main
from backtrack.cli.arguments import EXAMPLES
from backtrack.core import limits

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
MANUAL = "\n".join([EXAMPLES, *(page.read_text("utf-8") for page in PAGES)])
COMMANDS = sorted(set(re.findall(r"(?m)^backtrack (?!serve|build).*", MANUAL)))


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


def test_the_limits_are_those_of_the_code():
    stated = re.findall(r"(?m)\| ([\d,]+) \|$", (ROOT / "docs/limits.md").read_text("utf-8"))
    in_code = [f"{value:,.0f}" for name, value in vars(limits).items() if name.isupper()]
    assert sorted(stated) == sorted(in_code)
