"""A program's own example: the statements at its top level that try it out or ask for input."""

import ast
from collections.abc import Iterator

Function = ast.FunctionDef | ast.AsyncFunctionDef
Definition = Function | ast.ClassDef


def called_in(node: ast.AST) -> set[str]:
    """The names of the functions and methods that are called anywhere in it."""
    return {name_of(call) for call in calls_in(node)}


def calls_in(node: ast.AST) -> Iterator[ast.Call]:
    return (part for part in ast.walk(node) if isinstance(part, ast.Call))


def name_of(call: ast.Call) -> str:
    return str(getattr(call.func, "id", "") or getattr(call.func, "attr", ""))


def without_example(tree: ast.Module, call: ast.expr) -> tuple[ast.Module, set[str]]:
    r"""The program without its example, and the globals that only the example would have set.

    An example may be slow, wait for input, or leave its results in a global.

    >>> tree = ast.parse("def solve(n): ...\nFREE = 0\nsize = int(input())\nprint(solve(size))")
    >>> rest, lost = without_example(tree, ast.parse("solve(n)", mode="eval").body)
    >>> len(rest.body), lost
    (2, {'size'})
    """
    functions = [node for node in ast.walk(tree) if isinstance(node, Function)]
    entries = called_in(call) & {function.name for function in functions} | {"input", "testmod"}
    while more := {each.name for each in functions if called_in(each) & entries} - entries:
        entries |= more
    kept, lost, known = [], set[str](), set[str]()
    for statement in tree.body:
        names = [node for node in ast.walk(statement) if isinstance(node, ast.Name)]
        sets = {name.id for name in names if isinstance(name.ctx, ast.Store)}
        uses = {name.id for name in names} - sets
        is_example = called_in(statement) & entries or uses & lost or _reads_console(statement)
        runs_tests = any(ast.unparse(each.func) == "unittest.main" for each in calls_in(statement))
        if (is_example or runs_tests) and not _defines(statement):
            lost |= sets - known
        else:
            kept.append(statement)
            known |= set() if isinstance(statement, Definition) else sets
    return ast.Module(kept, []), lost


def _reads_console(statement: ast.stmt) -> bool:
    names = (getattr(node, "attr", getattr(node, "id", "")) for node in ast.walk(statement))
    return not {"argv", "stdin"}.isdisjoint(names)


def _defines(statement: ast.stmt) -> bool:
    is_lambda = isinstance(getattr(statement, "value", None), ast.Lambda)
    return is_lambda or any(isinstance(node, Definition) for node in ast.walk(statement))
