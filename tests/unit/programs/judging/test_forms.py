"""A right program passes in every form of answer, returned or printed."""

import pytest

from backtrack.core.exercises import exercise_of
from tests.unit.programs.judging.bench import EVERY, verdict

HELPERS = """
def grid(s): return [[int(row == y) for row in s] for y in range(len(s))]
def drawn(s, signs=".Q"): return [[signs[cell] for cell in row] for row in grid(s)]
def lines(rows, gap=" "): return "\\n".join(gap.join(map(str, row)) for row in rows)
def shifts(s): return [(b[0] - a[0], b[1] - a[1]) for a, b in zip(s, s[1:])]
def moves(s): return [{(1, 0): "DOWN", (-1, 0): "UP", (0, 1): "RIGHT", (0, -1): "LEFT"}[d] for d in shifts(s)]
def letters(s): return "".join(move[0] for move in moves(s))
def matrix(s, m): return [[int((y, x) in s) for x in range(len(m[0]))] for y in range(len(m))]
def number(word, s): return "".join(str(s[letter]) for letter in word)
"""  # noqa: E501
FORMS = {
    "queens": [
        *("s", "tuple(s)", "grid(s)", "drawn(s)", "[''.join(row) for row in drawn(s)]"),
        *("lines(grid(s))", "lines(drawn(s, '-Q'))", "lines(drawn(s, '_X'), '')", "lines([s])"),
        *("list(enumerate(s))", "[[x, y] for x, y in enumerate(s)]", "dict(enumerate(s))"),
        *("'\\n'.join(map(str, grid(s)))", "lines(drawn(s, ' Q'), ' | ')"),
        "[[bool(cell) for cell in row] for row in grid(s)]",
    ],
    "maze": [
        *("s", "[list(cell) for cell in s]", "moves(s)", "letters(s)", "list(letters(s))"),
        *("' '.join(moves(s)).lower()", "' -> '.join(map(str, s))", "matrix(s, maze)"),
        *("lines(matrix(s, maze))", "'\\n'.join(map(str, matrix(s, maze)))"),
        "'\\n'.join(map(str, s))",
    ],
    "permutations": ["s", "list(s)", "tuple(s)", "' '.join(s)"],
    "alphametic": [
        "s",
        "'\\n'.join(f'{letter} = {digit}' for letter, digit in s.items())",
        "' + '.join(number(word, s) for word in words) + ' = ' + number(result, s)",
    ],
}
WAYS = {
    "one returned": ("one", "return next(({form} for s in found), None)"),
    "all returned": ("all", "return ({form} for s in found)"),
    "one printed": (
        "one",
        "print('A solution:' if found else 'There is none')\n"
        "    for s in found[:1]: print({form})\n    return bool(found)",
    ),
    "all printed": (
        "all",
        "for k, s in enumerate(found, 1): print(f'Solution {{k}}:', {form}, '', sep='\\n')\n"
        "    print('Found', len(found), 'solutions')",
    ),
}
KNOWN = {}
MAZES = exercise_of("maze").rules.trials("all", (), ("start", "goal"))
SMALL_MAZES = [maze for maze in MAZES if maze.columns <= 2] + MAZES[
    -12::3
]  # where forms look alike


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize(("kind", "form"), [(k, form) for k in FORMS for form in FORMS[k]])
def test_a_form(kind, form, way, monkeypatch):
    exercise, (answer, body) = exercise_of(kind), WAYS[way]
    if answer not in exercise.answers:
        return
    space = {}
    exec(EVERY[kind], space)

    def remembered(*puzzle):  # only the form is on trial, so each puzzle is solved once
        if repr(puzzle) not in KNOWN:
            KNOWN[repr(puzzle)] = space["every"](*puzzle)
        return KNOWN[repr(puzzle)]

    monkeypatch.setattr("backtrack.maze.exercise.trials._mazes", lambda *_: SMALL_MAZES)
    monkeypatch.setattr("builtins.every", remembered, raising=False)
    search = exercise.call.replace("solve", "every")
    source = f"{HELPERS}def {exercise.call}:\n    found = {search}\n    {body.format(form=form)}"
    result = verdict(kind, source, answer=answer)
    assert result.status == "right", result


@pytest.mark.parametrize(
    ("kind", "call", "answer"),
    [
        ("queens", "len(every(n))", "count"),
        ("queens", "print(f'The {n}x{n} board has {len(every(n))} solutions (n = {n}).')", "count"),
        ("queens", "print('Total:', len(every(n)))", "count"),
        ("queens", "print('Yes' if every(n) else 'No')", "yes-no"),
        ("queens", "(every(n) or [[-1] * n])[0]", "one"),
        ("maze", "min(every(maze, start, goal), key=len, default=-1)", "shortest"),
        ("maze", "print(*map(letters, every(maze, start, goal)))", "all"),
        ("maze", "print(every(maze, start, goal))", "all"),
        ("maze", "[shifts(s) for s in every(maze, start, goal)]", "all"),
        ("maze", "[matrix(s, maze) for s in every(maze, (0, 0), (rows - 1, columns - 1))]", "all"),
        ("maze", "print(lines(maze), 'Path:', *every(maze, start, goal)[:1], sep='\\n')", "one"),
        ("queens", "print(*(every(n) or [['None']])[0], sep='\\n')", "one"),
        ("permutations", "print('Arranging: ' + word, *every(word), sep='\\n')", "all"),
        ("permutations", "print('They are', *every(word))", "all"),
        ("permutations", "set(every(word))", "all"),
        ("permutations", "print('Word:', word, '\\nOrders:', *every(word))", "all"),
        ("permutations", "print(every(word))", "all"),
        ("permutations", "len(every(word))", "count"),
        ("permutations", "len(set(every(word)))", "count"),
    ],
)
def test_another_kind_of_answer(kind, call, answer):
    result = verdict(kind, HELPERS + EVERY[kind], call, answer)
    assert result.status == "right", result
