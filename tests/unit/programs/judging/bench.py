"""The judge with no process between it and the program, which must therefore end."""

import json
from textwrap import dedent

from backtrack.cli.checking import at_once
from backtrack.core.exercises import Program, exercise_of
from backtrack.programs.judging import handle, judge


async def ask(request, hear):
    def sent(message):
        return json.loads(json.dumps(message))

    reports = []
    reply = handle(sent(request), reports.append)
    hear(sent(reports[-1]))  # as the sandbox may drop all others
    return sent(reply)


def verdict(kind, source, call="", answer="", conventions=(), ask=ask, is_guessed=False):
    program = Program(dedent(source), call, answer or exercise_of(kind).answer, conventions)
    return at_once(judge(kind, program, ask, is_guessed=is_guessed))


def textbook(kind):
    return exercise_of(kind).sample("textbook")


# Each lists every solution, for tests to dress in one form or another.
EVERY = {
    "queens": """
def every(n, rows=()):
    if len(rows) == n:
        return [list(rows)]
    found = []
    for row in range(n):
        if all(abs(row - other) not in (0, len(rows) - at) for at, other in enumerate(rows)):
            found += every(n, rows + (row,))
    return found
""",
    "maze": """
def every(maze, start, goal, path=()):
    row, column = start
    if row < 0 or column < 0 or row >= len(maze) or column >= len(maze[0]):
        return []
    if maze[row][column] == 0 or start in path:
        return []
    if start == goal:
        return [list(path) + [goal]]
    found = []
    for cell in [(row + 1, column), (row, column + 1), (row - 1, column), (row, column - 1)]:
        found += every(maze, cell, goal, path + (start,))
    return found
""",
    "permutations": """
def every(word):
    found, letters = [], list(word)
    def swap(first):
        if first == len(letters) - 1:
            found.append("".join(letters))
        for other in range(first, len(letters)):
            letters[first], letters[other] = letters[other], letters[first]
            swap(first + 1)
            letters[first], letters[other] = letters[other], letters[first]
    swap(0)
    return found
""",
    "alphametic": """
from itertools import permutations
def every(words, result):
    weight = {}
    for word, sign in [(word, 1) for word in words] + [(result, -1)]:
        for place, letter in enumerate(reversed(word)):
            weight[letter] = weight.get(letter, 0) + sign * 10**place
    keys = (dict(zip(weight, digits)) for digits in permutations(range(10), len(weight))
            if not sum(map(int.__mul__, digits, weight.values())))
    return [key for key in keys if all(key[w[0]] or len(w) == 1 for w in words + [result])]
""",
}
