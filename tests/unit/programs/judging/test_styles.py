"""Programs in the styles of tutorials: the suggested call fits, and the verdict is fair."""

import pytest

from backtrack import maze
from backtrack.core.exercises import exercise_of
from backtrack.programs.judging import suggest
from tests.unit.programs.judging.bench import EVERY, textbook, verdict
from tests.unit.programs.tracing.driving import do, ended, started

SAFE = """
def safe(rows, row):
    return all(abs(row - other) not in (0, len(rows) - at) for at, other in enumerate(rows))
"""
FIRST = """
def place(rows):
    if len(rows) == N:
        return True
    for row in range(N):
        if safe(rows, row):
            rows.append(row)
            if place(rows):
                return True
            rows.pop()
    return False
"""
EACH = """
def place(n, rows{more}):
    global total
    if len(rows) == n:
        {keep}
    for row in range(n):
        if safe(rows, row):
            place(n, rows + [row]{more})
"""
SHOW = "rows = []\nif __name__ == '__main__' and place(rows):\n    print(rows)"
COUNTING = SAFE + "total = 0" + EACH.format(more="", keep="total += 1")
QUEENS = {
    "a fixed size": (SAFE + "N = 8" + FIRST + SHOW, "N = n", "one"),
    "a size from input": (SAFE + "N = int(input('Size? '))" + FIRST + SHOW, "N = n", "one"),
    "a function with no parameter": (
        SAFE + "N = 8" + FIRST + "def go():\n rows = []\n return rows if place(rows) else None",
        "N = n; go()",
        "one",
    ),
    "no function": (
        "from itertools import permutations\nn = 8\nfor p in permutations(range(n)):\n"
        "  if all(len({r + s * c for r, c in enumerate(p)}) == n for s in (1, -1)):\n"
        "    print(p)",
        "n = n",
        "all",
    ),
    "a global list": (
        SAFE + "found = []" + EACH.format(more="", keep="found.append(rows)") + "place(6, [])",
        "place(n, []) or found",
        "all",
    ),
    "a list that is passed in": (
        SAFE + EACH.format(more=", found", keep="found.append(rows)"),
        "found = []; place(n, [], found) or found",
        "all",
    ),
    "a global count": (COUNTING, "place(n, []) or total", "count"),
    "a class that runs as it is made": (
        SAFE + "class Queens:\n def __init__(self, n):\n  self.n = n\n  self.solve([])\n"
        " def solve(self, rows):\n  if len(rows) == self.n: print(rows)\n"
        "  for row in range(self.n):\n   if safe(rows, row): self.solve(rows + [row])",
        "Queens(n)",
        "all",
    ),
    "n_queens is no count": (
        textbook("queens").replace("solve", "n_queens"),
        "n_queens(n)",
        "one",
    ),
}


@pytest.mark.parametrize("style", QUEENS)
def test_a_style_of_queens(style):
    source, call, answer = QUEENS[style]
    assert suggest("queens", source) == (call, answer)
    assert verdict("queens", source, call, answer).status == "right"
    if "abs(" in source:
        assert verdict("queens", source.replace("abs(", "("), call, answer).status == "wrong"


def test_a_setting_is_written_out_and_stepped_through():
    source = QUEENS["a size from input"][0]
    assert verdict("queens", source.replace("abs(", "("), "N = n").call == "N = 2"
    replay = ended(source, "N = n")
    assert (replay.variable, replay.now.output) == ("rows", "[1, 3, 0, 2]\n")
    assert ended(COUNTING, "place(n, []) or total").now.words.detail.endswith("returned 2.")


def test_a_board_that_is_written_out_is_not_used():
    own = (
        "def run():\n    board = [[0, 0, 0], [0, 0, 0], [0, 0, 0]]\n    print(place(board))\nrun()"
    )
    source = "N = 3\ndef place(board):\n    return N > 3\n" + own
    assert suggest("queens", source)[0].startswith("N = n; place([[0] * n")


def test_the_example_tells_whether_a_range_includes_its_end():
    source = "def p(a, l, r): 0\ns = 'abc'\nn = len(s)\np(list(s), 0, n)"
    assert suggest("permutations", source)[0] == "p(list(word), 0, len(word))"


def test_a_grid_of_marks_has_the_shape_of_the_maze():
    source = "trail = []\ndef go(maze, r, c, seen):\n trail.append(seen[r][c])\n del trail[-1]"
    assert suggest("maze", source)[0] == "go(maze, 0, 0, [[0] * columns for _ in range(rows)])"


def test_a_sum_of_two_words():
    source = EVERY["alphametic"] + "def solve(word1, word2, result):\n"
    source += "    return every([word1, word2], result)[:1]"
    call, _ = suggest("alphametic", source)
    assert call == "solve(words[0], words[1], result)"
    assert verdict("alphametic", source, call).offer == "two-words"


def test_what_is_printed_beside_a_returned_answer_is_for_debugging():
    source = textbook("queens").replace("queens.append(row)", "queens.append(row); print(queens)")
    assert verdict("queens", source).status == "right"
    assert verdict("queens", source, "solve(n) and None").status == "unchecked"


@pytest.mark.parametrize(
    ("size", "first", "call", "why"),
    [
        ("8", "", "", "Line 5 fixes the board's size at 8"),
        ("size", "size = 6", "", "Line 2 fixes the board's size at 6"),
        ("8", "", "solve(8)", "fixes the board's size at 8"),
        ("N", "", "", "begin the call with N = n;"),
    ],
)
def test_a_fixed_size_is_no_bug(size, first, call, why):
    source = f"""def solve(n, rows=()):
        {first}
        if len(rows) == {size}:
            return rows
        for row in range({size}):
            if safe(rows, row) and (found := solve(n, (*rows, row))):
                return found\nN = 8{SAFE}"""
    result = verdict("queens", source, call)
    assert (result.status, why in result.words.detail) == ("unchecked", True), result


def test_a_size_in_an_example_excuses_nothing():
    example = "N = 8\ndef demo():\n    for n in range(9): print(solve(N))\ndemo()"
    assert verdict("queens", exercise_of("queens").sample("bug") + example).status == "wrong"


QUEUE = "def go(maze, start, goal):\n while todo:\n  at = {}\n  if at == goal: return {}"


@pytest.mark.parametrize(
    ("kind", "source", "answer"),
    [
        ("maze", QUEUE.format("todo.popleft()", "path"), "shortest"),
        ("maze", QUEUE.format("todo.pop(0)", "path"), "shortest"),
        ("maze", QUEUE.format("todo.pop()", "path"), "one"),
        ("maze", QUEUE.format("heappop(todo)", "path") + "\n  new = cost[at] + 1", "shortest"),
        ("maze", QUEUE.format("heappop(todo)", "path"), "one"),
        ("maze", QUEUE.format("todo.pop(0)", "True").replace("go(", "bfs("), "yes-no"),
        ("maze", "def f(at): return at == 0 or any(at)\ndef go(maze): return f(maze)", "yes-no"),
        ("maze", "def go(maze):\n if maze: return 1\n return go(maze) + go(maze)", "count"),
        ("queens", "def go(n):\n print('Yes') if n else print('No')", "yes-no"),
        ("queens", "def go(n):\n print('Trying', n)\n return n > 3", "yes-no"),
        ("queens", "def go(n):\n print('Q', end='')\n return True", "one"),
        ("queens", "def f(n): yield from f(n)\ndef go(n): return next(f(n), None)", "one"),
    ],
)
def test_the_kind_of_answer_that_a_text_promises(kind, source, answer):
    assert suggest(kind, source)[1] == answer


@pytest.mark.parametrize(
    ("kind", "source", "call"),
    [
        ("queens", "def go(k, n):\n for i in range(1, n + 1): 0\ngo(1, 8)", "go(1, n)"),
        ("queens", "def put(b): 0\ndef main(n): put([])\nmain(6)", "main(n)"),
        ("permutations", "def go(a, k): 0\ngo([1, 2, 3], 3)", "go(list(word), len(word))"),
        ("maze", "def go(maze, pos, end, path): 0", "go(maze, start, goal, [])"),
    ],
)
def test_a_call_follows_the_example(kind, source, call):
    assert suggest(kind, source)[0] == call


@pytest.mark.parametrize(
    ("call", "answer", "status"),
    [
        ("(every(n) or [None])[0], 17", "one", "right"),
        ("True, list(range(n))", "one", "wrong"),
        ("len(every(n)), every(n)", "count", "right"),
        ("len(every(n)), every(n)", "all", "right"),
    ],
)
def test_an_answer_beside_a_number(call, answer, status):
    assert verdict("queens", EVERY["queens"], call, answer).status == status


@pytest.mark.parametrize(
    ("form", "answer", "status", "offer"),
    [
        ("set(route)", "one", "right", ""),
        ("set(route[1:])", "one", "wrong", "no-start"),
        ("{*route, (9, 9)}", "one", "wrong", ""),
        ("len(route) - 1", "shortest", "right", ""),
        ("len(route)", "shortest", "wrong", "counts-cells"),
        ("len(route) + 1", "shortest", "wrong", ""),
    ],
)
def test_a_route_as_a_set_or_a_length(form, answer, status, offer):
    source = """
        def solve(maze, start, goal):
            routes, seen = [[start]], {start}
            for route in routes:
                y, x = route[-1]
                if route[-1] == goal:
                    return FORM
                for y, x in {(y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)} - seen:
                    if 0 <= y < len(maze) and 0 <= x < len(maze[0]) and maze[y][x]:
                        seen.add((y, x))
                        routes.append([*route, (y, x)])
            return -1
    """
    result = verdict("maze", source.replace("FORM", form), "", answer)
    assert (result.status, result.offer) == (status, offer)


def test_a_maze_of_characters_is_no_bug():
    source = textbook("maze").replace("== 1", "in '.SG'")
    assert verdict("maze", source).status == "unchecked"
    call = 'solve([["#."[cell] for cell in row] for row in maze], start, goal)'
    assert verdict("maze", source, call).status == "right"


def test_a_corner_to_corner_call_is_told_of_a_maze_that_suits_it():
    remark, examples = exercise_of("maze").remark, maze.KIND.examples
    assert "Across the park" in remark(maze.read(examples["Labyrinth"]), "paths(maze)")
    assert not remark(maze.read(examples["Across the park"]), "paths(maze)")
    assert not remark(maze.read(examples["Labyrinth"]), "solve(maze, start, goal)")


def test_digits_that_are_shared_by_mistake_are_drawn():
    source = """
        def solve(letters, digits):
            if len(digits) < len(letters):
                for digit in range(2):
                    solve(letters, {**digits, letters[len(digits)]: digit})
    """
    assert (
        started(source, "solve(sorted({*''.join(words), *result}), {})", "alphametic").variable
        == "digits"
    )


def test_rows_that_are_one_list_are_drawn_and_a_check_is_not():
    source = """
        def free(row, column):
            return row <= column
        def solve(n):
            board = [[0] * n] * n
            for row in range(n):
                for column in range(n):
                    if free(row, column):
                        board[row][column] = 1 - board[row][column]
    """
    assert started(source, "solve(n)").variables == ["board"]


def test_with_no_board_the_next_change_is_the_next_step():
    replay = started("while True:\n    pass")
    do(replay.next_change())
    assert replay.now.number == 1
