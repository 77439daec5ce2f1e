"""A first guess at how to call a program and what it answers, from its text alone."""

import ast
import re
from typing import Any, NamedTuple

from backtrack.core.exercises import Exercise, exercise_of
from backtrack.programs import running
from backtrack.programs.judging.examples import Definition, Function, called_in, calls_in, name_of

SOLVER = re.compile(r"(?i)solv|queen|perm|path|route|search|find|count|total|[bd]fs")
HELPER = re.compile(r"(?i)^_|^main$|^test|print|show|display|draw|safe|valid|util|helper")
BEGINNINGS = {  # for parameters that hold a search's state, where no example shows their value
    r"row|col|column|x|y|i|j|k|l|c|idx|index|start|left|depth|pos|level|step": "0",
    r"prefix|ans|answer|so_?far": '""',
    r"visited|seen|used": "set()",
}
ANSWER_IN_A_NAME = {
    "count": r"count|total|how_?many|^n(um)?(ber)?_|^num",
    "shortest": r"shortest|bfs|dijkstra|a_?star",
    "yes-no": r"^(is|can|has)[_A-Z]|[eE]xists",
    "all": r"(^|_)all|[a-z]All|every|(solution|path|route|way)s$",
}


class Entry(NamedTuple):
    function: Function
    owner: ast.ClassDef | None = None


def suggest(kind: str, source: str) -> tuple[str, str]:
    """A call and a kind of answer, for the learner to confirm."""
    exercise = exercise_of(kind)
    try:
        tree = running.parsed(source)
        if entries := _entries(tree):
            entry = max(entries, key=lambda entry: _promise(entry, entries, tree, exercise))
            return _call(entry, tree, exercise), _answer(entry, entries, exercise)
    except (running.CannotRun, RecursionError):
        pass
    return exercise.call, exercise.answer


def _entries(tree: ast.Module) -> list[Entry]:
    entries = [Entry(node) for node in tree.body if isinstance(node, Function)]
    for owner in (node for node in tree.body if isinstance(node, ast.ClassDef)):
        entries += [Entry(node, owner) for node in owner.body if isinstance(node, Function)]
    return [entry for entry in entries if not entry.function.name.startswith("__")]


def _script(tree: ast.Module) -> ast.Module:
    """What runs when the program is run: its top level, and any `main`."""
    runs = [n for n in tree.body if not isinstance(n, Definition) or n.name == "main"]
    return ast.Module(runs, [])


def _example(name: str, tree: ast.Module) -> ast.Call | None:
    return next((call for call in calls_in(_script(tree)) if name_of(call) == name), None)


def _promise(
    entry: Entry, entries: list[Entry], tree: ast.Module, exercise: Exercise[Any]
) -> tuple[object, ...]:
    """The likeliest entry takes the puzzle, and leads to the most of the program."""
    name = entry.function.name
    others = [other.function for other in entries if other.function.name not in (name, "main")]
    return (
        name != "main" and bool(_parameters(entry.function, entry.owner) or entry.owner),
        name == exercise.call.partition("(")[0] or not any(name in called_in(f) for f in others),
        bool(SOLVER.search(name)) or not HELPER.search(name),
        bool(_example(name, tree)),
        len(_reached(entry, entries)),
        bool(SOLVER.search(name)),
    )


def _reached(entry: Entry, entries: list[Entry]) -> list[Function]:
    reached = [entry.function]
    for function in reached:
        called = called_in(function)
        reached += [f for f, _ in entries if f.name in called and f not in reached]
    return reached


def _parameters(function: Function, owner: ast.ClassDef | None) -> list[str]:
    """Those that need an argument."""
    names = [each.arg for each in (*function.args.posonlyargs, *function.args.args)]
    names = names[bool(owner and names[:1] in (["self"], ["cls"])) :]
    return names[: max(len(names) - len(function.args.defaults), 0 if owner else 1)]


def _call(entry: Entry, tree: ast.Module, exercise: Exercise[Any]) -> str:
    function, owner = entry
    steps = [(function.name, _parameters(function, owner))]
    if owner:
        makers = [n for n in owner.body if isinstance(n, Function) and n.name == "__init__"]
        steps.insert(0, (owner.name, _parameters(makers[0], owner) if makers else []))
    every = [parameter for _, parameters in steps for parameter in parameters]
    matched = " ".join(_matching(parameter, exercise.arguments) for parameter in every)
    usual = re.findall(r"\w+", exercise.call)[1:]
    unused = [
        name for name in usual if not re.search(rf"(?<!len\()(?<!range\()\b{name}\b", matched)
    ]

    def argument(parameter: str, shown: ast.expr | None) -> str:
        value = _resolved(shown, tree) if shown else None
        if value and _is_a_beginning(value) and (parameter not in usual or _is_zero(value)):
            return _sized(value, exercise)
        if isinstance(value, ast.Call) and name_of(value) == "list":
            return f"list({usual[0]})"
        return (
            _matching(parameter, exercise.arguments)
            or (unused.pop(0) if unused[:1] == usual[:1] else "")
            or _matching(parameter, BEGINNINGS)
            or (unused.pop(0) if unused else "[]")
        )

    def written(name: str, parameters: list[str]) -> str:
        shown = dict(enumerate(example.args if (example := _example(name, tree)) else []))
        return f"{name}({', '.join(argument(p, shown.get(at)) for at, p in enumerate(parameters))})"

    return ".".join(written(*step) for step in steps)


def _matching(name: str, arguments: Any) -> str:
    return next((text for key, text in arguments.items() if re.fullmatch(key, name, re.I)), "")


def _resolved(node: ast.expr, tree: ast.Module) -> ast.expr:
    """What the example assigns to a name."""
    for statement in ast.walk(_script(tree)):
        if isinstance(statement, ast.Assign) and ast.unparse(statement.targets[0]) == ast.unparse(
            node
        ):
            return statement.value
    return node


def _is_zero(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and node.value == 0


def _is_a_beginning(node: ast.expr) -> bool:
    """Whether it is a search's empty state, as 0, [] or [-1] * n are, and not a puzzle."""
    text = ast.unparse(node)
    is_blank = re.match(r"\[+(0|-1|False|None|'.')\]? (\*|for) ", text)
    return bool(is_blank) or text in ("0", "''", "[]", "()", "{}", "set()")


def _sized(node: ast.expr, exercise: Exercise[Any]) -> str:
    """With the puzzle's size in place of the example's."""
    size = _matching("n", exercise.arguments) or "0"
    return re.sub(r"(?<=\* )\w+\b(?![(.])|(?<=range\()\w+(?=\))", size, ast.unparse(node))


def _answer(entry: Entry, entries: list[Entry], exercise: Exercise[Any]) -> str:
    name, functions = entry.function.name, _reached(entry, entries)
    guesses = [answer for answer, key in ANSWER_IN_A_NAME.items() if re.search(key, name)]
    nodes = [node for function in functions for node in ast.walk(function)]
    prints = any("print" in called_in(function) for function in functions)
    returns = [
        ast.unparse(n.value) for n in entry.function.body if isinstance(n, ast.Return) and n.value
    ]
    tallies = {
        ast.unparse(n.target) for n in nodes if _adds_to_a_count(n) and isinstance(n, ast.AugAssign)
    }
    if tallies.intersection(returns) or any(re.match(r"(len|sum)\(", text) for text in returns):
        guesses.append("count")
    if any(isinstance(n, Function) and _never_stops_early(n) for n in nodes):
        guesses.append("all")
    if not prints and returns[-1:] in (["True"], ["False"]) and _returns_only_truth(entry.function):
        guesses.append("yes-no")
    return next((guess for guess in guesses if guess in exercise.answers), exercise.answer)


def _adds_to_a_count(node: ast.AST) -> bool:
    """By 1, or by what a call returns, to something that is not a list."""
    return isinstance(node, ast.AugAssign) and (
        ast.unparse(node.value) == "1"
        or bool(re.search(r"(?i)count|total|ways", ast.unparse(node.target)))
    )


def _never_stops_early(function: Function) -> bool:
    """Whether it calls itself without looking at what comes back, or yields all that does."""
    for node in ast.walk(function):
        value = node.value if isinstance(node, ast.Expr) else getattr(node, "iter", None)
        value = value.value if isinstance(value, ast.YieldFrom) else value
        if isinstance(value, ast.Call) and name_of(value) == function.name:
            return True
    return False


def _returns_only_truth(function: Function) -> bool:
    values = [node.value for node in ast.walk(function) if isinstance(node, ast.Return)]
    return all(isinstance(value, ast.Constant | ast.Compare | ast.BoolOp) for value in values)
