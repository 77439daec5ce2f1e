"""Every one-slip copy of a right program: the judge agrees with a brute force of our own."""

import ast
from contextlib import suppress
from functools import cache
from itertools import permutations, product
from random import Random

import pytest

from backtrack.core.exercises import exercise_of
from tests.unit.programs.judging.bench import EVERY, textbook, verdict

SWAPS = {
    **{ast.Add: ast.Sub, ast.Sub: ast.Add, ast.And: ast.Or, ast.Or: ast.And, ast.Mod: ast.FloorDiv},
    **{ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE, ast.GtE: ast.Gt, ast.FloorDiv: ast.Mod},
    **{ast.Eq: ast.NotEq, ast.In: ast.NotIn, ast.NotIn: ast.In},
}


def slips(node):
    """What might have been written in place of this node."""
    match node:
        case ast.Constant(bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(int(value)):
            yield from (ast.Constant(value + 1), ast.Constant(value - 1))
        case ast.BinOp(left, op, right) if type(op) in SWAPS:
            yield ast.BinOp(left, SWAPS[type(op)](), right)
        case ast.BoolOp(op, values):
            yield from (ast.BoolOp(SWAPS[type(op)](), values), *values)
        case ast.Compare(left, ops, rest):
            for at, op in enumerate(ops):
                if type(op) in SWAPS:
                    yield ast.Compare(left, [*ops[:at], SWAPS[type(op)](), *ops[at + 1 :]], rest)
        case ast.UnaryOp(_, operand) | ast.Call(ast.Name("abs"), [operand]):
            yield operand
        case ast.Expr() | ast.Delete() | ast.Continue() | ast.Return() | ast.AugAssign():
            yield ast.Pass()
        case ast.Assign([ast.Tuple([ast.Subscript(), _])]):
            yield ast.Pass()


def mutants(source):
    tree = ast.parse(source)
    for parent in list(ast.walk(tree)):
        for field, value in ast.iter_fields(parent):
            holder, keys = (
                (value, range(len(value))) if isinstance(value, list) else (vars(parent), [field])
            )
            for key in keys:
                node = holder[key]
                for holder[key] in slips(node):
                    yield ast.unparse(tree)
                holder[key] = node


def fuelled(source):
    """So that a search with no end crashes, at the same point on every machine."""
    tree = ast.parse(source)
    for function in (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)):
        function.body.insert(0, ast.parse("next(FUEL)").body[0])
    return "FUEL = iter(range(300_000))\n" + ast.unparse(tree)


@cache
def puzzles(kind):
    """Other puzzles than the judge's, as arguments."""
    random = Random(1)
    if kind == "queens":
        return [(n,) for n in range(1, 9)]
    if kind == "permutations":
        return [("".join(word),) for size in range(1, 5) for word in product("xyz", repeat=size)]
    found = []
    while kind == "maze" and len(found) < 300:
        rows, columns = random.randint(1, 4), random.randint(2, 5)
        ends = random.sample(list(product(range(rows), range(columns))), 2)
        is_open = lambda cell: cell in ends or random.random() < 0.7  # noqa: B023, E731
        found.append(([[int(is_open((y, x))) for x in range(columns)] for y in range(rows)], *ends))
    while kind == "alphametic" and len(found) < 120:
        lengths = [random.randint(1, 3) for _ in range(random.randint(3, 4))]
        *words, result = ("".join(random.choices("XYZ", k=k)) for k in sorted(lengths))
        lone = [word for word in words if len(word) == 1]
        if all(dict(key)[word] for key in solutions(kind, repr((words, result))) for word in lone):
            found.append((words, result))
    return found


@cache
def solutions(kind, arguments):
    match kind, ast.literal_eval(arguments):
        case "queens", (n,):
            lines = lambda rows, slope: {row + slope * at for at, row in enumerate(rows)}  # noqa: E731
            return {s for s in permutations(range(n)) if len(lines(s, 1)) == len(lines(s, -1)) == n}
        case "permutations", (word,):
            return set(map("".join, permutations(word)))
        case "alphametic", (words, result):
            letters, found = sorted({*"".join(words), *result}), set()
            for digits in permutations("0123456789", len(letters)):
                table = str.maketrans(dict(zip(letters, digits, strict=True)))
                *terms, total = numbers = [word.translate(table) for word in (*words, result)]
                if sum(map(int, terms)) == int(total) and all(str(int(n)) == n for n in numbers):
                    found.add(frozenset(zip(letters, map(int, digits), strict=True)))
            return found
        case "maze", (maze, start, goal):
            floor = {(y, x) for y, row in enumerate(maze) for x, cell in enumerate(row) if cell}
            paths = [(start,)]
            for path in paths:
                (y, x), free = path[-1], floor.difference(path) if path[-1] != goal else set()
                paths += [
                    (*path, c) for c in free & {(y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)}
                ]
            return {path for path in paths if path[-1] == goal}


def is_right_on(kind, code, name, answer, arguments):
    def frozen(value):
        if isinstance(value, dict):
            return frozenset(value.items())
        return tuple(value) if isinstance(value, list) else value

    right, space = solutions(kind, repr(arguments)), {}
    with suppress(Exception):
        exec(code, space)
        value = space[name](*ast.literal_eval(repr(arguments)))
        if answer == "one":
            return frozen(value) in right if value else not right
        given = sorted(map(frozen, value or ()))
        repeats = kind == "permutations" and sorted(map("".join, permutations(*arguments)))
        return given in (sorted(right), repeats)
    return False


@pytest.mark.parametrize(
    ("kind", "name"),
    [(kind, "solve") for kind in EVERY] + [(kind, "every") for kind in list(EVERY)[:3]],
)
def test_the_judge_catches_every_wrong_mutant_and_accuses_no_right_one(kind, name):
    exercise, caught = exercise_of(kind), 0
    source, answer = (textbook(kind), exercise.answer) if name == "solve" else (EVERY[kind], "all")
    call = exercise.call.replace("solve", name)
    for mutant in [source, *mutants(source)]:
        code = compile(fuelled(mutant), "mutant", "exec")
        result = verdict(kind, fuelled(mutant), call, answer)
        if result.status == "right":
            assert all(is_right_on(kind, code, name, answer, each) for each in puzzles(kind)), (
                mutant
            )
        else:
            assert result.status == "wrong", (mutant, result)
            arguments = tuple(exercise.names(result.puzzle, ()).values())[:3]
            assert not is_right_on(kind, code, name, answer, arguments), (mutant, result)
            caught += 1
    assert caught > 10
