"""Marks that hide a digit in some places, and mean something else in others."""

import re

BOX = "□"

_HASH = r"(?<![a-z]{2} )(?<![a-z]{2})#(?!#*+ ?[A-Za-z][a-z])"
_STACK_ROW = r"( *+(?:[-+−–×]|x(?= ))? *+)((?:[^\W_]|[*?□ ])++)"
_STACK_RULE = r"\s*+[-=_─━═—–]{2,}+\s*+"


def with_boxes(text: str) -> str:
    r"""
    >>> with_boxes("# Puzzle #3\nA x B = #A"), with_boxes(" 2*6\n+ *5\n----\n 3*1")
    ('# Puzzle #3\nA x B = □A', ' 2□6\n+ □5\n----\n 3□1')
    """
    if "#" not in text and "*" not in text:
        return text
    lines = text.split("\n")
    equations = sum("=" in line for line in lines)
    for at, line in enumerate(lines):
        if "#" in line and not _is_comment(lines, at, equations):
            lines[at] = re.sub(_HASH, BOX, line)
    return "\n".join(_without_stars(lines))


def _is_comment(lines: list[str], at: int, equations: int) -> bool:
    line = lines[at].strip()
    if re.search(r"(?<![\w#])[\w#]{2,}+ [\w#]{2}", line) and "=" not in line:
        return True
    if not line.startswith("#") or re.match(r"#++ *+[-+*/×÷=]|#++[^#]++#", line):
        return False
    if "=" in line:
        return equations > 1 or bool(re.match(r"#\w*+[.:)]? ++\w\w", line))
    beside = [*lines[:at][-1:], *lines[at + 1 : at + 2]]  # the rows of a stack end together
    return len(lines[at]) not in map(len, beside)


def _without_stars(lines: list[str]) -> list[str]:
    """In a stack that has a sign of its own, and a star where no sign can stand."""
    ruled = [at for at, line in enumerate(lines) if re.fullmatch(_STACK_RULE, line)]
    if len(ruled) != 1 or ruled[0] == len(lines) - 1:
        return lines
    first, rows = ruled[0], [re.fullmatch(_STACK_ROW, lines[ruled[0] + 1])]
    while first and (row := re.fullmatch(_STACK_ROW, lines[first - 1])):
        if re.search(r"[A-Z][a-z]|\w\w \w", row[2]):
            break
        first -= 1
        rows.insert(0, row)
    words = [row[2].strip() for row in rows if row]
    if len(words) < max(3, len(rows)) or not any(row[1].strip() for row in rows if row):
        return lines
    if "*" in words[0][0] + words[-1] or any("*" in w[1:-1] or "**" in w for w in words):
        stack = slice(first, ruled[0] + 2)
        lines[stack] = [line.replace("*", BOX) for line in lines[stack]]
    return lines
