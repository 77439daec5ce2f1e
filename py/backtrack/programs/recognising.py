"""Tell a program from a puzzle, without parsing it."""

import re

BLOCK = r"(?m)^[ \t]*(?:def \w+ ?\(|(?:class \w|for [\w(].* in |while\b).*:[ \t]*(?:#.*)?\r?$)"


def looks_like_python(text: str) -> bool:
    r"""It takes a function, a class or a loop: a maze may come as an assignment, with imports.

    >>> looks_like_python("def solve(n):\n    pass"), looks_like_python("maze = [[1, 0],\n[1, 1]]")
    (True, False)
    """
    lines = text[:100_000].strip().split("\n")
    return len(lines) > 1 and any(re.match(BLOCK, line[:300]) for line in lines)
