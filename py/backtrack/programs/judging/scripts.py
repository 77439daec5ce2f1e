"""Programs that keep their puzzle, or leave their answer, outside any call: in a global."""

import ast
import re
from collections.abc import Iterable, Mapping

from backtrack.programs.calls import Assignment, Call, names_in, top_level_blocks
from backtrack.programs.judging.examples import (
    Definition,
    Function,
    called_in,
    calls_in,
    name_of,
    without_example,
)

SMALLEST_GRID = 3  # as rows of two are more likely to be moves


def assignments(tree: ast.Module) -> list[Assignment]:
    statements = (statement for block in top_level_blocks(tree) for statement in block)
    found = [each for each in statements if isinstance(each, Assignment) and each.value]
    return sorted(found, key=lambda each: each.lineno)


def as_called(tree: ast.Module, call: Call) -> ast.Module:
    """Only those parts of the program that the call can come to."""
    tree = call.without_own_values(tree)
    if not call.expression:
        return tree
    body = without_example(tree, call.expression)[0].body
    kept: list[ast.stmt] = [each for each in body if not isinstance(each, Definition)]
    used = names_in(call.expression, ast.Load) | names_in(ast.Module(kept, []), ast.Load)
    while more := [n for n in body if getattr(n, "name", "") in used and n not in kept]:
        kept += more
        used |= names_in(ast.Module(more, []), ast.Load)
    return ast.Module(kept, [])


def own_puzzle(tree: ast.Module, arguments: Mapping[str, str]) -> dict[str, str]:
    """The puzzle globals that its functions read."""
    read = {
        name for node in tree.body if isinstance(node, Definition) for name in globals_read(node)
    }
    return {name: text for name, text in puzzle_globals(tree, arguments).items() if name in read}


def matching(name: str, arguments: Mapping[str, str]) -> str:
    return next((text for key, text in arguments.items() if re.fullmatch(key, name, re.I)), "")


def puzzle_globals(tree: ast.Module, arguments: Mapping[str, str]) -> dict[str, str]:
    r"""Those that are named like a part of the puzzle, and written out or read from input.

    >>> tree = ast.parse("N = int(input())\nFREE = 0\nsize = 2 * N")
    >>> puzzle_globals(tree, {"n|size": "n"})
    {'N': 'n'}
    """
    found: dict[str, str] = {}
    for statement in assignments(tree):
        names = sorted(names_in(statement, ast.Store))
        is_given = "input" in called_in(statement) or _is_written_out(statement.value)
        if is_given and all(matching(name, arguments) for name in names):
            found |= {name: matching(name, arguments) for name in names}
    return found


def _is_written_out(node: ast.expr | None) -> bool:
    """Empty values are left out, as they are where a search begins."""
    try:
        return bool(node and ast.literal_eval(node))
    except (ValueError, TypeError):
        return False


def depending_on(names: Iterable[str], tree: ast.Module) -> set[str]:
    """These globals, and those that are worked out from them."""
    found = set(names)
    for statement in assignments(tree):
        if names_in(statement, ast.Load) & found:
            found |= names_in(statement, ast.Store)
    return found


def globals_read(function: Definition) -> set[str]:
    nodes = list(ast.walk(function))
    own = names_in(function, ast.Store) | {n.arg for n in nodes if isinstance(n, ast.arg)}
    return names_in(function, ast.Load) - (own - _declared_global(nodes))


def _declared_global(nodes: list[ast.AST]) -> set[str]:
    return {name for node in nodes if isinstance(node, ast.Global) for name in node.names}


def holds_a_grid(node: ast.AST) -> bool:
    """Whether a board or a maze is written out in it, which ties it to one puzzle."""

    def is_long(part: ast.AST) -> bool:
        return isinstance(part, ast.List) and len(part.elts) >= SMALLEST_GRID

    lists = (part for part in ast.walk(node) if isinstance(part, ast.List) and is_long(part))
    return any(
        all(map(is_long, rows.elts))
        and not names_in(rows, ast.Load)
        and "'" not in ast.unparse(rows)
        for rows in lists
    )


def collectors(functions: list[Function]) -> list[str]:
    """The names of lists and sets that only ever grow."""
    methods = [
        (call.func.value.id, name_of(call))
        for function in functions
        for call in calls_in(function)
        if isinstance(call.func, ast.Attribute) and isinstance(call.func.value, ast.Name)
    ]
    nodes = [node for function in functions for node in ast.walk(function)]
    others = {name for name, method in methods if method in ("pop", "remove", "discard", "clear")}
    others |= {ast.unparse(n.comparators[0]) for n in nodes if isinstance(n, ast.Compare)}
    cut = (n for n in nodes if isinstance(n, ast.Subscript) and isinstance(n.ctx, ast.Del))
    others |= {ast.unparse(node.value) for node in cut}
    return [name for name, method in methods if method in ("append", "add") and name not in others]


def counters(functions: list[Function]) -> list[str]:
    """The names of globals that are added to."""
    nodes = [node for function in functions for node in ast.walk(function)]
    targets = [ast.unparse(node.target) for node in nodes if isinstance(node, ast.AugAssign)]
    return [name for name in targets if name in _declared_global(nodes)]
