"""A board as a program is given it: by its size, which the program may have fixed already."""

import ast

from backtrack.queens.model import Board

LIKELY_SIZES = range(4, 21)  # as other numbers count something else
NO_REGIONS = "A program is given only n, so it cannot know this board's regions."


def refusal(board: Board) -> str:
    return NO_REGIONS if board.regions else ""


def misfit(program: ast.Module) -> str:
    r"""
    >>> print(misfit(ast.parse("def solve(n):\n  size = 8\n  for row in range(size): ..."))[:35])
    Line 2 fixes the board's size at 8,
    """
    nodes = list(ast.walk(program))
    values = {ast.unparse(n.targets[0]): n.value for n in nodes if isinstance(n, ast.Assign)}
    for node in nodes:
        match node:
            case ast.Call(ast.Name("range"), [end] | [_, end]) | ast.While(
                ast.Compare(_, [ast.Lt()], [end])
            ):
                match values.get(ast.unparse(end), end):
                    case ast.Constant(int(size), lineno=line) if size in LIKELY_SIZES:
                        return (
                            f"Line {line} fixes the board's size at {size}, and the test needs "
                            "other sizes. Pass the size in as n, and use that throughout."
                        )
    return ""
