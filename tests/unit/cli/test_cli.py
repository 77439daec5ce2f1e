import io
import json
import os
import signal
import subprocess
import sys
from contextlib import redirect_stderr
from pathlib import Path
from textwrap import dedent

import pytest

import backtrack
from backtrack import alphametic, from_link, maze, queens
from backtrack.cli import main, terminal
from backtrack.cli.arguments import examples
from backtrack.core import links
from backtrack.core.jobs import Progress

COMMAND = [sys.executable, "-S", "-m", "backtrack"]
ENVIRONMENT = {**os.environ, "PYTHONPATH": str(Path(backtrack.__file__).parents[1])}
posix = pytest.mark.skipif(os.name != "posix", reason="needs signals and terminals")


@pytest.fixture
def cli(capsys):
    def call(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return call


@pytest.mark.parametrize(
    ("arguments", "status", "fields"),
    [
        (["alphametic", "NUM + BER = PLAY", "--count", "--limit", 1], 0, {"count": 96}),
        (["alphametic", "A + A = BB", "--count"], 1, {"status": "impossible", "count": 0}),
        (["queens", 8, "--fundamental"], 0, {"size": 8, "count": 92, "fundamental": 12}),
        (["queens", 15, "--count"], 0, {"count": 2_279_184}),
        (["queens", 18, "--count", "--seconds", 0.2], 3, {"status": "undecided"}),
        (["maze", "S~G", "--algorithm", "astar"], 0, {"moves": ["RIGHT", "RIGHT"], "cost": 6}),
        (["permutations", "abc", "--from", 6], 0, {"solutions": ["cba"], "count": 6, "rank": 1}),
        (["make", "alphametic", "AB", "CDEFG"], 1, {"puzzles": []}),
    ],
)
def test_json_and_exit_status(cli, arguments, status, fields):
    got, out, _ = cli(*arguments, "--json")
    assert got == status
    assert json.loads(out).items() >= fields.items()


def test_solutions_found_in_time_stand_when_the_rest_are_not(cli):
    status, out, _ = cli("queens", 20, "--limit", 100_000, "--seconds", 1, "--json")
    assert status == 0
    assert 0 < len(json.loads(out)["solutions"]) < 100_000


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["queens", 8, "--limit", 0], "more than 0"),
        (["queens", 8, "--seconds", "nan"], "more than 0"),
        (["permutations", "abc", "--from", "x"], "whole number"),
        (["maze", "--file", "no-such-file"], "no-such-file"),
        (["maze", "1 1 0 1\n0 1 0 0\n1 0 1 1\n0 1 1 0"], "--wall 0"),
        (["maze", "#v1/queens/solve/size=8/974fb50e"], "another kind"),
        (["queens", "#v1/queens/solve/size=8/974f"], "cut off"),
    ],
)
def test_bad_input(cli, arguments, cause):
    status, out, err = cli(*arguments)
    assert (status, out) == (2, "")
    assert cause in err


def test_a_file_that_is_not_utf8_is_named(cli, tmp_path):
    (tmp_path / "sum.txt").write_text("A + A = B", "utf-16")
    assert "UTF-8" in cli("alphametic", "--file", tmp_path / "sum.txt")[2]


def test_a_picture_is_not_taken_for_text_in_another_encoding(capsys, tmp_path):
    (file := tmp_path / "Maze.PNG").write_bytes(b"\x89PNG")
    assert main(["maze", "--file", str(file)]) == 2
    assert "is a picture" in capsys.readouterr().err


def test_a_link_carries_the_mode_and_the_strategy(cli):
    _, out, _ = cli("queens", "b4 d5", "--link", "--mode", "watch", "--algorithm", "forward")
    link = links.parse(out)
    assert (link.mode, link.fields["search"]) == ("watch", "forward")
    assert from_link(out) == queens.read("b4 d5")


def test_made_puzzles_read_back(cli):
    _, out, _ = cli("make", "maze", "--seed", 3, "--limit", 2, "--rows", 4, "--json")
    assert [*map(maze.read, json.loads(out)["puzzles"])] == maze.make(seed=3, limit=2, rows=4)


def test_json_has_a_made_division_on_one_line(cli):
    _, out, _ = cli("make", "alphametic", "--form", "division", "--seed", 2, "--limit", 1, "--json")
    [line] = json.loads(out)["puzzles"]
    assert "\n" not in line
    assert [alphametic.read(line)] == alphametic.make(form="division", seed=2, limit=1)


def test_help_has_examples(cli):
    assert all(line in cli("--help")[1] for line in examples())
    assert "backtrack queens 8" in cli("queens", "--help")[1]


@posix
def test_a_closed_pipe_is_taken_quietly():
    arguments = [*COMMAND, "permutations", "abcdefgh", "--limit", "40000"]
    with subprocess.Popen(arguments, stdout=-1, stderr=-1, env=ENVIRONMENT) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""


@posix
@pytest.mark.parametrize("arguments", [["--help"], ["queens", "8"], ["queens", "nonsense"]])
def test_a_pipe_that_is_closed_from_the_start_has_its_own_status(arguments):
    reading, writing = os.pipe()
    os.close(reading)
    buffered = {**ENVIRONMENT, "PYTHONUNBUFFERED": ""}
    with os.fdopen(writing, "wb") as pipe:
        done = subprocess.run([*COMMAND, *arguments], stdout=pipe, stderr=pipe, env=buffered)
    assert done.returncode == 141


@pytest.mark.parametrize(
    ("platform", "error", "quiet"),
    [("win32", "EINVAL", True), ("win32", "ENOSPC", False), ("linux", "EINVAL", False)],
)
def test_windows_has_another_error_for_a_closed_pipe(platform, error, quiet):
    script = dedent(f"""
        import errno, sys
        from backtrack.cli import main

        def refuse(text):
            raise OSError(errno.{error}, "Refused")

        sys.platform, sys.stdout.write = {platform!r}, refuse
        sys.exit(main(["queens", "8"]))
    """)
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, env=ENVIRONMENT)
    assert (done.returncode == 141, b"Refused" not in done.stderr) == (quiet, quiet)


class Screen(io.StringIO):
    """A terminal that knows no escape codes, like Windows' older console."""

    def isatty(self):
        return True

    def last_line(self):
        line = ""
        for text in self.getvalue().split("\r"):
            line = text + line[len(text) :]
        return line.rstrip()


@pytest.mark.parametrize("arguments", [["queens", "8"], ["make", "maze", "--limit", "2"]])
def test_a_terminal_gets_nothing_when_no_progress_was_drawn(arguments, monkeypatch):
    monkeypatch.setattr(terminal, "SECONDS_BETWEEN_DRAWS", float("inf"))
    with redirect_stderr(Screen()) as screen:
        assert main(arguments) == 0
    assert screen.getvalue() == ""


def test_progress_replaces_itself_and_leaves_an_empty_line(monkeypatch):
    monkeypatch.setattr(terminal, "SECONDS_BETWEEN_DRAWS", 0)
    with redirect_stderr(Screen()) as screen, terminal.progress_line() as watch:
        watch(Progress(0.5, "a long note"))
        watch(Progress(None, "short"))
        assert screen.last_line() == "Working... short"
    assert screen.last_line() == ""


@posix
def test_a_terminal_shows_progress_and_ctrl_c_ends_every_process_quietly():
    ours, theirs = os.openpty()
    with subprocess.Popen(
        [*COMMAND, "queens", "18", "--count"],
        stdout=-1,
        stderr=theirs,
        env=ENVIRONMENT,
        start_new_session=True,
    ) as process:
        shown = b""
        while b"%" not in shown:
            shown += os.read(ours, 1000)
        os.killpg(process.pid, signal.SIGINT)
        assert process.stdout.read() == b""  # it ends only once every process has
    assert process.returncode == 130
    assert b"Traceback" not in os.read(ours, 100_000)
    os.close(ours)
    os.close(theirs)
