"""A print for debugging never makes a right program wrong, nor a wrong one right."""

import pytest

from tests.unit.programs.judging.bench import EVERY, verdict

QUEENS = """
def draw(rows, n):
    for row in range(n):
        for column in range(n):
            print("Q" if rows[column : column + 1] == [row] else ".", end=" ")
        print()
def place(rows, n):
    DEBUG
    if len(rows) == n:
        FOUND
    for row in range(n):
        if all(abs(row - other) not in (0, len(rows) - at) for at, other in enumerate(rows)):
            if place(rows + [row], n):
                return True
    return False
def solve(n):
    return place([], n)
"""
MAZE = """
def solve(maze, start, goal, path=()):
    y, x = start
    if not (0 <= y < len(maze) and 0 <= x < len(maze[0]) and maze[y][x] == 1):
        return False
    maze[y][x], path = 2, [*path, start]
    DEBUG
    if start == goal:
        FOUND
        return True
    nearby = (y + 1, x), (y, x + 1), (y - 1, x), (y, x - 1)
    return any(solve(maze, cell, goal, path) for cell in nearby)
"""
WORDS = """
def solve(left, chosen=""):
    DEBUG
    if not left:
        FOUND
    for at in range(len(left)):
        solve(left[:at] + left[at + 1 :], chosen + left[at])
"""
PROGRAMS = {  # each with a slip
    "queens": (QUEENS, "abs(", "("),
    "maze": (MAZE, ", (y - 1, x)", ""),
    "permutations": (WORDS, "left[:at] + left[at + 1 :]", "left[1:]"),
}


def written(kind, debug, found):
    return PROGRAMS[kind][0].replace("DEBUG", debug).replace("FOUND", found)


@pytest.mark.parametrize(
    ("kind", "debug", "found", "answer", "status"),
    [
        ("queens", "draw(rows, n)", "draw(rows, n); return True", "one", "right"),
        ("queens", "print(rows + [-1] * (n - len(rows)))", "return True", "one", "right"),
        ("queens", "print('Trying', rows)", "print(rows)", "all", "right"),
        ("queens", "print(rows)", "print('Solution:', rows)", "all", "unchecked"),
        ("maze", "print('Visiting', start)", "print(path)", "one", "right"),
        ("maze", "print(path)", "print('Found', path)", "one", "right"),
        ("maze", "print('at', start)", "pass", "one", "unchecked"),
        ("maze", "print(start)", "print('#*.')", "one", "unchecked"),
        ("permutations", "print(list(chosen))", "print(chosen)", "all", "right"),
        ("permutations", "print(chosen)", "pass", "all", "unchecked"),
    ],
)
def test_an_answer_among_debugging(kind, debug, found, answer, status):
    source = written(kind, debug, found)
    result = verdict(kind, source, answer=answer)
    assert result.status == status, result
    assert (status == "unchecked") == ("for debugging" in result.words.detail)
    slipped = verdict(kind, source.replace(*PROGRAMS[kind][1:]), answer=answer)
    assert slipped.status == "wrong" or slipped.status == status == "unchecked"


def test_a_trace_hides_no_wrong_answer():
    source = written("queens", "print(rows)", "print(sorted(rows)); return True")
    assert verdict("queens", source).status != "right"


def test_a_solution_that_is_passed_over_is_no_answer():
    source = written("queens", "print(rows)", "pass")
    result = verdict("queens", source, "solve(n) or print('No solution')")
    assert (result.status, result.puzzle.size) == ("wrong", 4)


@pytest.mark.parametrize("answer", ["one", "all"])
def test_an_invalid_answer_to_an_impossible_puzzle_is_no_debugging(answer):
    result = verdict("queens", EVERY["queens"], "print(every(n) or [[*range(n)]])", answer)
    assert (result.status, result.puzzle.size) == ("wrong", 2)


def test_debugging_under_another_convention_is_not_accused():
    source = written("maze", "print('at', start)", "pass").replace("== 1", "== 0")
    assert verdict("maze", source).status == "unchecked"


def test_the_last_line_says_yes_or_no():
    call = "print('(0, 0) is not safe', 'Yes' if every(n) else 'No', sep='\\n')"
    assert verdict("queens", EVERY["queens"], call, "yes-no").status == "right"
