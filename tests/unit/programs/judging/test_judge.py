"""What the judge says, and when it holds back."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from backtrack.cli import main
from backtrack.core import kinds
from backtrack.core.exercises import exercise_of
from backtrack.programs.judging import suggest
from backtrack.programs.recognising import looks_like_python
from tests.unit.programs.judging.bench import EVERY, ask, textbook, verdict

every_kind = pytest.mark.parametrize("kind", kinds.NAMES)
CASES = json.loads(Path(__file__).with_name("programs.json").read_text("utf-8"))
DIAGONALS = "(1, 1), (1, -1), (-1, 1), (-1, -1)"
QUEENS, MAZE = textbook("queens"), textbook("maze")


@every_kind
def test_the_samples(kind):
    exercise = exercise_of(kind)
    for which, status in ("textbook", "right"), ("starter", "wrong"), ("bug", "wrong"):
        source = exercise.sample(which)
        assert verdict(kind, source).status == status
        assert suggest(kind, source) == (exercise.call, exercise.answer)
        assert looks_like_python(source)


@every_kind
def test_no_puzzle_looks_like_python(kind):
    literal = "import numpy as np\nmaze = np.array([[1, 0],\n    [1, 1]])"
    assert not any(map(looks_like_python, [*kinds.load(kind).examples.values(), literal]))


def test_importing_a_puzzle_leaves_its_exercise_alone():
    code = f"import sys, {', '.join(f'backtrack.{k}' for k in kinds.NAMES)}; print(*sys.modules)"
    folder = Path(kinds.__file__).parents[2]
    assert b"exercise" not in subprocess.check_output([sys.executable, "-c", code], cwd=folder)


def test_a_wrong_verdict_shows_the_smallest_puzzle():
    result = verdict("queens", exercise_of("queens").sample("bug"))
    assert (result.puzzle.size, result.call, result.returned) == (2, "solve(2)", "[0, 1]")
    assert result.marks.at == ((0, 0), (1, 1))
    assert "(row 0, column 0) and (row 1, column 1) attack each other" in result.words.detail


@pytest.mark.parametrize(
    ("kind", "source", "call", "offers"),
    [
        ("queens", QUEENS, "[row + 1 for row in solve(n) or []]", ["from-1"]),
        ("maze", MAZE.replace("== 1", "== 0"), "", ["wall-1"]),
        ("maze", MAZE.replace(", (-1, 0), (0, -1)", ""), "", ["right-down"]),
        ("maze", MAZE.replace("len(maze[0])", "len(maze)"), "", ["square"]),
        ("maze", MAZE.replace("open(maze, row, column):", "open(maze, column, row):"), "", ["x-y"]),
        ("maze", MAZE.replace("== 1", "== 0").replace("[0])\n", ")\n"), "", ["wall-1", "square"]),
        ("maze", MAZE.replace("(-1, 0),", f"(-1, 0), {DIAGONALS},"), "", ["diagonals"]),
        ("maze", MAZE.replace("(row, column) == goal", "[row, column] == goal"), "", ["lists"]),
        ("maze", MAZE, "(solve(maze, start, goal) or [])[::-1]", ["backwards"]),
        ("maze", MAZE, "(solve(maze, start, goal) or [])[1:]", ["no-start"]),
        ("alphametic", textbook("alphametic").replace("1 if", "0 if"), "", ["leading-zeros"]),
        (
            "permutations",
            textbook("permutations").replace("left[:place]:", "chosen:"),
            "",
            ["distinct-letters"],
        ),
    ],
    ids=lambda value: "+".join(value) if isinstance(value, list) else "",
)
def test_a_convention_is_verified_and_offered(kind, source, call, offers):
    for taken, offer in enumerate(offers):
        result = verdict(kind, source, call, conventions=tuple(offers[:taken]))
        assert (result.words.headline, result.offer) == ("Right under another convention", offer)
    assert verdict(kind, source, call, conventions=tuple(offers)).status == "right"


def test_a_bug_is_not_put_down_to_a_convention():
    assert not verdict("maze", MAZE.replace("(-1, 0), ", "")).offer


@pytest.mark.parametrize(
    ("kind", "source", "call", "answer"),
    [
        ("queens", EVERY["queens"], "every(n, 0)", "all"),
        ("queens", QUEENS, "solve(n)", "all"),
        ("permutations", EVERY["permutations"], "every(word.upper())", "all"),
        ("maze", MAZE, "len((solve(maze, start, goal) or [])[1:])", "count"),
    ],
    ids=["an argument", "the kind of answer", "the form of answer", "a length for a count"],
)
def test_no_accusation_rests_on_our_guess(kind, source, call, answer):
    chosen = verdict(kind, source, call, answer)
    guessed = verdict(kind, source, call, answer, is_guessed=True)
    assert (chosen.status, guessed.status) == ("wrong", "unchecked")
    assert guessed.puzzle == chosen.puzzle
    assert guessed.words.detail.endswith(chosen.words.detail)


@pytest.mark.parametrize(("which", "call"), [("bug", "list(solve(n))"), ("starter", "solve(n)")])
def test_a_guess_that_has_worked_or_is_the_usual_call_excuses_nothing(which, call):
    source = exercise_of("queens").sample(which)
    assert verdict("queens", source, call, is_guessed=True).status == "wrong"


def test_to_raise_says_that_there_is_no_solution():
    source = QUEENS + "def first(n):\n  if rows := solve(n): return rows\n  raise ValueError(n)"
    assert verdict("queens", source, "first(n)").status == "right"
    assert verdict("queens", source, "first(2 if n == 5 else n)").puzzle.size == 5


@pytest.mark.parametrize(
    ("kind", "call"),
    [
        ("queens", "[[f'{chr(97 + x)}{y + 1}' for x, y in enumerate(s)] for s in every(n)]"),
        ("queens", "[[[(y + 1) * (x == y) for x in s] for y in range(n)] for s in every(n)]"),
        ("maze", "every(maze, start, goal) or ['-1']"),
        ("maze", "every(maze, start, goal) or [-1]"),
    ],
)
def test_chess_names_numbered_queens_and_a_listed_minus_one_are_read(kind, call):
    assert verdict(kind, EVERY[kind], call, "all").status == "right"


def test_repeats_are_listed_always_or_never():
    call = "every(word) if len(word) < 3 else set(every(word))"
    assert verdict("permutations", EVERY["permutations"], call).status == "wrong"


@pytest.mark.parametrize(
    "example",
    [
        "size = int(input())\nprint(solve(size))",
        "def main():\n    solve(int(input()))\nmain()",
        "import sys\nif len(sys.argv) != 99:\n    exit(1)",
        "print(solve(40))",
        "n = 5\nprint('Ready')",
    ],
)
def test_a_programs_own_example_is_left_out(example):
    assert verdict("queens", QUEENS + example).status == "right"


@pytest.mark.parametrize(
    ("source", "call", "why"),
    [
        ("def solve(n)\n  pass", "", "Line 1 has a syntax error"),
        ("def solve(n):\n  print n", "", "Line 2 is written in Python 2"),
        ("def solve(n):\n  return xrange(n)", "", "Python 2 (xrange)"),
        ("import week_six", "", "imports week_six"),
        (QUEENS, "place(n)", "'place' is not defined"),
        (QUEENS, "solve(n, 0)", "does not fit"),
        (QUEENS, "solve(n", "not a Python expression"),
        (QUEENS, "solve(8)", "by using n"),
        ("def solve(n):\n  return input()", "", "waits for input"),
        ("N = int(input())\ndef solve(n):\n  return N", "", "It needs N"),
        ("def solve(n):\n  return True", "", "test it as yes-no"),
        (QUEENS, "solve(n); solve(n)", "only settings such as N = n"),
        ("def solve(n):\n  return object()", "", "cannot be read"),
        ("def solve(n):\n  print('Queen 0 goes in column 0')", "", "cannot be read"),
    ],
    ids=lambda value: value[:20],
)
def test_what_cannot_be_checked(source, call, why):
    result = verdict("queens", source, call)
    assert (result.status, result.words.headline) == ("unchecked", "Could not check")
    assert why in result.words.detail


@pytest.mark.parametrize(
    ("body", "why"),
    [
        ("return 1 // 0", "line 2 with ZeroDivisionError"),
        ("return solve(n)", "deeper and deeper"),
        ("while True: yield [0]", "endless"),
        ("own = []; own.append(own); return own", "endless"),
    ],
)
def test_a_mishap_is_wrong(body, why):
    result = verdict("queens", f"def solve(n):\n  {body}")
    assert (result.status, result.puzzle.size) == ("wrong", 1)
    assert why in result.words.detail


@pytest.mark.parametrize("error", [TimeoutError, ConnectionError])
@pytest.mark.parametrize(
    ("seconds", "last", "status"), [(0, 6, "wrong"), (1, 6, "right"), (1, 2, "unchecked")]
)
def test_silence_is_no_end_only_after_quick_answers(error, seconds, last, status):
    async def stalling(request, hear):
        if (fatal := repr({"n": last + 1})) in request["puzzles"]:
            hear({"at": request["puzzles"].index(fatal)})
            raise error
        reply = await ask(request, hear)
        return {"outcomes": [each | {"seconds": seconds} for each in reply["outcomes"]]}

    result = verdict("queens", QUEENS, ask=stalling)
    assert (result.status, result.passed) == (status, last)


@pytest.mark.parametrize("reply", [None, [], {"outcomes": []}, {"outcomes": [{"ending": 1}]}])
def test_a_garbled_reply_proves_nothing(reply):
    async def garbling(*_):
        return reply

    assert verdict("queens", QUEENS, ask=garbling).status == "unchecked"


@pytest.mark.parametrize(
    ("kind", "source", "call", "answer"),
    [
        (
            "queens",
            "def go(b, col, n): go(b, 1, n)\ngo([-1] * 8, 0, 8)",
            "go([-1] * n, 0, n)",
            "all",
        ),
        (
            "queens",
            "class B:\n def __init__(self, k): 0\n def total(self): 0",
            "B(n).total()",
            "count",
        ),
        ("maze", "def bfs(g, a, b): 0", "bfs(maze, start, goal)", "shortest"),
        ("permutations", "def p(a, l, r): 0", "p(list(word), 0, len(word) - 1)", "all"),
        ("queens", "def broken(", "solve(n)", "one"),
    ],
)
def test_a_suggestion(kind, source, call, answer):
    assert suggest(kind, source) == (call, answer)


def check(arguments, source, tmp_path, capsys):
    (tmp_path / "program.py").write_text(source, "utf-8")
    named = [str(tmp_path / "program.py") if each == "-" else each for each in arguments]
    return main([*named, "--json"]), json.loads(capsys.readouterr().out)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_a_whole_program(case):
    result = verdict(
        case["kind"], case["source"], case["call"], case["answer"], case["conventions"]
    )
    assert result.status == case["status"], result


@pytest.mark.parametrize(
    ("source", "options", "status"),
    [
        ("import os; os.write(1, b'noise')\n" + MAZE.replace("== 1", "== 0"), ["--wall", "1"], 0),
        ("def solve(*_):\n  while True: pass", ["--seconds", "0.2"], 1),
        ("def solve(*_):\n  import os; os._exit(0)", [], 1),
        ("#maze/code?code=abc", [], 3),
    ],
    ids=["right", "endless", "dies", "a link"],
)
def test_the_command(source, options, status, tmp_path, capsys):
    exit_status, facts = check(["check", "maze", "--file", "-", *options], source, tmp_path, capsys)
    assert (exit_status, "puzzle" in facts) == (status, status == 1)
    assert facts["reason"]
