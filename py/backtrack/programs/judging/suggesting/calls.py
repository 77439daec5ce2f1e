"""Which function of a program to call, and with what."""

import ast
import re
from copy import deepcopy
from typing import Any, NamedTuple

from backtrack.core.exercises import Exercise, exercise_of
from backtrack.programs import running
from backtrack.programs.calls import read_call
from backtrack.programs.judging import scripts
from backtrack.programs.judging.examples import Definition, Function, called_in, calls_in, name_of
from backtrack.programs.judging.scripts import matching
from backtrack.programs.judging.suggesting import promises

SOLVER = re.compile(r"(?i)solv|queen|perm|path|route|search|find|count|total|[bd]fs")
HELPER = re.compile(r"(?i)^_|^main$|^test|print|show|display|draw|safe|valid|util|helper")
BEGINNINGS = {  # for parameters that hold a search's state, where no example shows their value
    r"row|col|column|x|y|i|j|k|l|r|c|idx|index|start|left|depth|pos|level|step": "0",
    r"prefix|ans|answer|so_?far": '""',
    r"visited|seen|used": "set()",
}
FROM_ONE = re.compile(r"range\(1, [\w.]++ \+ 1\)")
BLANK_GRID = ast.parse("[[0] * n for _ in range(n)]", mode="eval").body


class Entry(NamedTuple):
    function: Function
    owner: ast.ClassDef | None = None


def suggest(kind: str, source: str) -> tuple[str, str]:
    """A call and a kind of answer, for the learner to confirm."""
    exercise = exercise_of(kind)
    try:
        call, answer = _suggestion(running.parsed(source), exercise)
    except (running.CannotRun, RecursionError):
        call, answer = "", ""
    return call or exercise.call, answer if answer in exercise.answers else exercise.answer


def _suggestion(tree: ast.Module, exercise: Exercise[Any]) -> tuple[str, str]:
    given = scripts.puzzle_globals(tree, exercise.arguments)
    settings = [f"{name} = {value}" for name, value in given.items()]
    if not (entries := _entries(tree)):
        stops = any(isinstance(node, ast.Break) for node in ast.walk(tree))
        return "; ".join(settings), "all" if settings and not stops else ""
    shared = scripts.depending_on(given, tree)
    entry = max(entries, key=lambda entry: _promise(entry, entries, tree, exercise, shared))
    functions = _reached(entry, entries)
    answer = next((each for each in promises.of(functions) if each in exercise.answers), "")
    if not any(scripts.globals_read(function) & shared for function in functions):
        settings = []
    store = _store(entry, functions, tree)
    if settings and not store and _answers_as_a_script(entry, tree, "; ".join(settings)):
        return "; ".join(settings), "" if answer == "yes-no" else answer
    call = _call(entry, tree, exercise, store)
    if store in _parameters(*entry):
        settings.append(f"{store} = {'[]' if _appends_to(store, functions) else 'set()'}")
    if store:
        call += f" or {store}"
        answer = "count" if store in scripts.counters(functions) else "all"
    return "; ".join([*settings, call]), answer


def _store(entry: Entry, functions: list[Function], tree: ast.Module) -> str:
    """The global or parameter in which the answer is left, if the entry returns none."""
    nodes = list(ast.walk(entry.function))
    if any(isinstance(n, ast.Return | ast.Yield | ast.YieldFrom) and n.value for n in nodes):
        return ""
    within_reach = set(_parameters(*entry))
    for statement in scripts.assignments(tree):
        within_reach |= {node.id for node in ast.walk(statement) if isinstance(node, ast.Name)}
    prints = any("print" in called_in(function) for function in functions)
    stores = scripts.collectors(functions) + ([] if prints else scripts.counters(functions))
    return next((name for name in stores if name in within_reach), "")


def _appends_to(name: str, functions: list[Function]) -> bool:
    return any(ast.unparse(c.func) == f"{name}.append" for f in functions for c in calls_in(f))


def _answers_as_a_script(entry: Entry, tree: ast.Module, settings: str) -> bool:
    """Whether it prints what its entry does not return, for whatever puzzle its globals hold."""
    rest = read_call(settings).without_own_values(deepcopy(tree))
    example = _example(entry.function.name, rest)
    return (
        example is not None
        and not any(isinstance(each, ast.Constant) and each.value for each in example.args)
        and not scripts.holds_a_grid(rest)
        and "print" in called_in(rest)
        and "input" not in called_in(rest)
        and promises.returns_only_truth(_reached(entry, _entries(tree)))
    )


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
    entry: Entry, entries: list[Entry], tree: ast.Module, exercise: Exercise[Any], shared: set[str]
) -> tuple[object, ...]:
    """The likeliest entry takes the puzzle, and leads to the most of the program."""
    name = entry.function.name
    others = [other.function for other in entries if other.function.name not in (name, "main")]
    reads_puzzle = any(scripts.globals_read(each) & shared for each in _reached(entry, entries))
    is_free = reads_puzzle and not scripts.holds_a_grid(entry.function)
    takes_puzzle = any(matching(each, exercise.arguments) for each in _parameters(*entry))
    if name == "main" and takes_puzzle:
        name = exercise.call.partition("(")[0]
    return (
        name != "main" and bool(_parameters(*entry) or entry.owner or is_free),
        name == exercise.call.partition("(")[0] or not any(name in called_in(f) for f in others),
        bool(SOLVER.search(name)) or not HELPER.search(name),
        bool(_example(entry.function.name, tree)),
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


def _call(entry: Entry, tree: ast.Module, exercise: Exercise[Any], store: str) -> str:
    function, owner = entry
    steps = [(function.name, _parameters(function, owner))]
    if owner:
        makers = [n for n in owner.body if isinstance(n, Function) and n.name == "__init__"]
        steps.insert(0, (owner.name, _parameters(makers[0], owner) if makers else []))
        if makers and function.name in called_in(makers[0]) and "print" in called_in(function):
            del steps[1:]  # to make one is to run it
    every = [parameter for _, parameters in steps for parameter in parameters]
    matched = " ".join(matching(parameter, exercise.arguments) for parameter in every)
    usual = re.findall(r"\w+", exercise.call)[1:]
    unused = [
        name for name in usual if not re.search(rf"(?<!len\()(?<!range\()\b{name}\b", matched)
    ]

    def argument(parameter: str, shown: ast.expr | None, first: ast.expr | None) -> str:
        if parameter == store:
            return store
        value = _resolved(shown, tree) if shown else None
        if value and _is_a_beginning(value) and (parameter not in usual or _is_constant(value, 0)):
            return _sized(value, exercise)
        if isinstance(value, ast.Call) and name_of(value) == "list":
            return f"list({usual[0]})"
        size = matching("n", exercise.arguments)
        if isinstance(value, ast.Call) and name_of(value) == "len" and size.startswith("len("):
            return size
        if size.startswith("len(") and (gap := _short_of_length(value, first)) in (0, 1):
            return f"{size} - 1" if gap else size
        if _is_constant(value, 1) and FROM_ONE.search(ast.unparse(function)):
            return matching(parameter, exercise.arguments) or "1"
        return (
            matching(parameter, exercise.arguments)
            or (unused.pop(0) if unused[:1] == usual[:1] else "")
            or _sized(BLANK_GRID, exercise) * _is_a_grid(parameter, function)
            or matching(parameter, BEGINNINGS)
            or (unused.pop(0) if unused else "[]")
        )

    def written(name: str, parameters: list[str]) -> str:
        shown = dict(enumerate(example.args if (example := _example(name, tree)) else []))
        first = _resolved(shown[0], tree) if shown else None
        arguments = (argument(each, shown.get(at), first) for at, each in enumerate(parameters))
        return f"{name}({', '.join(arguments)})"

    return ".".join(written(*step) for step in steps)


def _is_a_grid(name: str, function: Function) -> bool:
    rows = (node.value for node in ast.walk(function) if isinstance(node, ast.Subscript))
    return any(isinstance(row, ast.Subscript) and ast.unparse(row.value) == name for row in rows)


def _resolved(node: ast.expr, tree: ast.Module) -> ast.expr:
    """What the example assigns to a name."""
    name = ast.unparse(node)
    for statement in ast.walk(_script(tree)):
        if isinstance(statement, ast.Assign) and ast.unparse(statement.targets[0]) == name:
            return statement.value
    return node


def _is_constant(node: ast.expr | None, value: int) -> bool:
    return isinstance(node, ast.Constant) and node.value == value


def _short_of_length(number: ast.expr | None, items: ast.expr | None) -> int:
    """By how much, in an example such as permute([1, 2, 3], 0, 2). It is -1 in any other."""
    match number, items:
        case ast.Constant(int(value)), ast.List(parts) if value > 1:
            return len(parts) - value
    return -1


def _is_a_beginning(node: ast.expr) -> bool:
    """Whether it is a search's empty state, as 0, [] or [-1] * n are, and not a puzzle."""
    text = ast.unparse(node)
    is_blank = re.match(r"\[+(0|-1|False|None|'.')\]? (\*|for) ", text)
    return bool(is_blank) or text in ("0", "''", "[]", "()", "{}", "set()")


def _sized(node: ast.expr, exercise: Exercise[Any]) -> str:
    """With the puzzle's size in place of the example's."""
    size, text = matching("n", exercise.arguments) or "0", ast.unparse(node)
    width = matching("columns", exercise.arguments) or size
    lengths = iter([width] if text.startswith("[[") else [])  # a grid's rows are written first
    pattern = r"(?<=\* )\w+\b(?![(.])|(?<=range\()\w+(?=\))"
    return re.sub(pattern, lambda _: next(lengths, size), text)
