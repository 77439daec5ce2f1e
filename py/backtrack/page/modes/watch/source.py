"""The source of a running function, as markup with a line to an element."""

import inspect
import keyword
import re
from collections.abc import Iterator
from functools import cache
from types import CodeType

from backtrack.page.markup import Content, Markup, indent_class, joined, tag

TOKEN = re.compile(r'(#.*|"[^"]*"|\w+)')


@cache
def listing(code: CodeType) -> Markup:
    lines, first = inspect.getsourcelines(code)
    return joined(
        tag("span", _coloured(text.rstrip()), class_=f"line {indent_class(text)}", data_line=number)
        for number, text in enumerate(lines, first)
    )


def _coloured(text: str) -> Iterator[Content]:
    for token in TOKEN.split(text):
        if keyword.iskeyword(token):
            yield tag("b", token)
        elif token.startswith(("#", '"')):
            yield tag("i", token)
        else:
            yield token
