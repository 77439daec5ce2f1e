"""The kind of answer that a program's text promises."""

import ast
import re
from collections.abc import Iterator

from backtrack.programs.judging.debugging import TRACE
from backtrack.programs.judging.examples import Function, calls_in, name_of

IN_A_NAME = {
    "count": r"count|total|how_?many|^n_(?!queen)|^num",
    "shortest": r"shortest|bfs|dijkstra|a_?star|^min|fewest",
    "yes-no": r"^(is|can|has)[_A-Z]|[eE]xists",
    "all": r"(^|_)all|[a-z]All|every|(solution|path|route|way)s$",
}
YES_OR_NO = re.compile(r"(?i)^(yes|no|true|false|possible|impossible)\W*+$")
QUEUE = re.compile(r"\.popleft\(\)|\.pop\(0\)")
COST_SO_FAR = re.compile(r"(?i)(\bg|cost|dist|steps)\w{0,20}+(\[[^\n+]{1,30}\])? \+ 1")


def of(functions: list[Function]) -> Iterator[str]:
    """The likeliest first. The first function is the one that is called, and leads to the rest."""
    nodes = [node for function in functions for node in ast.walk(function)]
    text, results = "\n".join(map(ast.unparse, functions)), list(_results(functions))
    says_which = any(map(_is_truth, results)) or "print(" in text
    if says_which and returns_only_truth(functions) and not _prints_more_than_truth(functions):
        yield "yes-no"
    yield from (answer for answer, key in IN_A_NAME.items() if re.search(key, functions[0].name))
    if any(map(_picks_one, _returned(functions[0]))):
        yield "one"
    if QUEUE.search(text) or ("heappop" in text and COST_SO_FAR.search(text)):
        yield "shortest" if _returns_from_a_loop(nodes) or "break" in text else "all"
    if any(_is_a_count(result, nodes) for result in results):
        yield "count"
    if any(isinstance(node, Function) and _never_stops_early(node) for node in nodes):
        yield "all"


def returns_only_truth(functions: list[Function]) -> bool:
    """Or nothing."""
    return all(_is_truth(each) or isinstance(each, ast.Constant) for each in _results(functions))


def _results(functions: list[Function]) -> Iterator[ast.expr]:
    """What the first may return, where a call of the program's own stands for what that does."""
    own = {n.name: n for each in functions for n in ast.walk(each) if isinstance(n, Function)}
    values, followed = list(_returned(functions[0])), {functions[0].name}
    for value in values:
        match value:
            case ast.BoolOp(_, parts):
                values += parts
            case ast.IfExp(_, body, other):
                values += [body, other]
            case ast.Call() if (name := name_of(value)) in own:
                values += () if name in followed else _returned(own[name])
                followed.add(name)
            case _:
                yield value


def _returned(node: ast.AST) -> Iterator[ast.expr]:
    """Or yielded, by this function and not by one inside it."""
    for part in ast.iter_child_nodes(node):
        if isinstance(part, ast.Return) and part.value:
            yield part.value
        elif isinstance(part, ast.Yield | ast.YieldFrom):
            yield part
        elif not isinstance(part, Function):
            yield from _returned(part)


def _is_truth(value: ast.expr) -> bool:
    match value:
        case ast.Constant(bool()) | ast.Compare() | ast.UnaryOp(ast.Not()):
            return True
    return isinstance(value, ast.Call) and name_of(value) in ("any", "all", "bool")


def _prints_more_than_truth(functions: list[Function]) -> bool:
    calls = (call for function in functions for call in calls_in(function))
    texts = (ast.unparse(c.args[0]) for c in calls if name_of(c) in ("print", "write") and c.args)
    said = (re.sub(r"^f?['\"]", "", text) if text[-1] in "'\"" else "" for text in texts)
    return not all(TRACE.match(text) or YES_OR_NO.match(text) for text in said)


def _picks_one(value: ast.expr) -> bool:
    return bool(re.match(r"^(next\(|\w++\[0\]( if |$))", ast.unparse(value)))


def _returns_from_a_loop(nodes: list[ast.AST]) -> bool:
    return any(isinstance(node, ast.While) and any(_returned(node)) for node in nodes)


def _is_a_count(value: ast.expr, nodes: list[ast.AST]) -> bool:
    """A length, a sum of calls, or something that the program adds to."""
    match value:
        case ast.Call(ast.Name("len" | "sum")):
            return True
        case ast.BinOp(_, ast.Add(), ast.Call() as call):
            functions = (n for n in nodes if isinstance(n, Function) and n.name == name_of(call))
            return any("1" in map(ast.unparse, _returned(function)) for function in functions)
    name = ast.unparse(value)
    return any(
        ast.unparse(node.value) == "1" or re.search(r"(?i)count|total|ways", name)
        for node in nodes
        if isinstance(node, ast.AugAssign) and ast.unparse(node.target) == name
    )


def _never_stops_early(function: Function) -> bool:
    """Whether it calls itself without looking at what comes back, or yields all that does."""
    for node in ast.walk(function):
        value = node.value if isinstance(node, ast.Expr) else getattr(node, "iter", None)
        value = value.value if isinstance(value, ast.YieldFrom) else value
        if isinstance(value, ast.Call) and name_of(value) == function.name:
            return True
    return False
