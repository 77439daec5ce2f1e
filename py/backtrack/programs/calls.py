r"""The call that gives a program its puzzle: an expression, after any settings of its globals.

>>> call, space = read_call("SIZE = n; double()"), {}
>>> tree = call.without_own_values(running.parsed("SIZE = 8\ndef double(): return 2 * SIZE"))
>>> call.set_globals(space, {"n": 3})
>>> exec(running.compiled_tree(tree), space)
>>> call.make(space, {"n": 3})
6
"""

import ast
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from backtrack.programs import running

Assignment = ast.Assign | ast.AnnAssign


@dataclass(frozen=True)
class Call:
    settings: Mapping[str, ast.expr]
    expression: ast.expr | None  # with none, the program runs as a script

    @property
    def nodes(self) -> list[ast.AST]:
        parts = [*self.settings.values(), *filter(None, [self.expression])]
        return [node for part in parts for node in ast.walk(part)]

    def without_own_values(self, tree: ast.Module) -> ast.Module:
        """The program, changed so that its top level leaves the settings as they are."""
        for block in list(top_level_blocks(tree)):
            for at, statement in enumerate(block):
                if isinstance(statement, Assignment):
                    sets, uses = names_in(statement, ast.Store), names_in(statement, ast.Load)
                    if sets and sets <= self.settings.keys() and not sets & uses:
                        block[at] = ast.copy_location(ast.Pass(), statement)
        return tree

    def set_globals(self, space: dict[str, Any], names: Mapping[str, object]) -> None:
        for name, value in self.settings.items():
            space[name] = _evaluated(value, space, names)

    def make(self, space: dict[str, Any], names: Mapping[str, object]) -> object:
        return _evaluated(self.expression, space, names) if self.expression else None

    def written_out(self, names: Mapping[str, object]) -> str:
        """
        >>> read_call("n = n; solve(list(word), n=n)").written_out({"word": "ab", "n": 2})
        "n = 2; solve(list('ab'), n=2)"
        """

        class Filler(ast.NodeTransformer):
            def visit_Name(self, node: ast.Name) -> ast.expr:
                is_given = node.id in names and isinstance(node.ctx, ast.Load)
                return ast.parse(repr(names[node.id]), mode="eval").body if is_given else node

        def filled(node: ast.expr) -> str:
            return ast.unparse(Filler().visit(ast.parse(ast.unparse(node), mode="eval")))

        parts = [f"{name} = {filled(value)}" for name, value in self.settings.items()]
        return "; ".join(parts + ([filled(self.expression)] if self.expression else []))


def read_call(text: str) -> Call:
    """Raises `CannotRun`."""
    try:
        running.compiled(text.strip())
        statements = running.parsed(text.strip()).body
    except running.CannotRun as error:
        raise _refusal(error.obstacle.detail) from None
    settings: dict[str, ast.expr] = {}
    for statement in statements:
        match statement:
            case ast.Assign([ast.Name(name)], value):
                settings[name] = value
            case ast.Expr(value) if statement is statements[-1]:
                return Call(settings, value)
            case _:
                raise _refusal("only settings such as N = n may come before it")
    return Call(settings, None)


def _refusal(why: str) -> running.CannotRun:
    return running.CannotRun(running.Obstacle(running.Cause.CALL, why))


def _evaluated(node: ast.expr, space: dict[str, Any], names: Mapping[str, object]) -> object:
    """As parameters, the names cannot overwrite a global that the program calls the same."""
    text = f"lambda {', '.join(names)}: ({ast.unparse(node)})"
    return eval(compile(text, running.CALL_FILENAME, "eval", dont_inherit=True), space)(**names)


def top_level_blocks(node: ast.AST) -> Iterator[list[ast.stmt]]:
    """Those that run once and set globals, such as the body of a `__main__` guard."""
    if isinstance(node, ast.Module | ast.If | ast.Try | ast.With):
        for block in node.body, getattr(node, "orelse", []):
            yield block
            for statement in block:
                yield from top_level_blocks(statement)


def names_in(node: ast.AST, use: type[ast.expr_context]) -> set[str]:
    return {n.id for n in ast.walk(node) if isinstance(n, ast.Name) and isinstance(n.ctx, use)}
