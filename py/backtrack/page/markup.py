"""Build HTML and SVG. A plain `str` is always text, so what users type can never be markup."""

from collections.abc import Iterable
from functools import cache
from html import escape

DEEPEST_INDENT = 4  # that static/player.css has a rule for


class Markup(str):
    """Text that is already escaped."""

    __slots__ = ()


Content = str | Iterable["Content"]


def tag(name: str, /, *content: Content, **attributes: object) -> Markup:
    """`class_` gives `class`, and `data_do` gives `data-do`. None and False leave one out.

    >>> tag("b", "1 < 2", class_="x", hidden=False)
    '<b class="x">1 &lt; 2</b>'
    """
    written = [
        f' {_attribute(key)}="{"" if value is True else escape(str(value))}"'
        for key, value in attributes.items()
        if value is not None and value is not False
    ]
    return Markup(f"<{name}{''.join(written)}>{joined(content)}</{name}>")


@cache
def _attribute(key: str) -> str:
    return key.rstrip("_").replace("_", "-")


def joined(content: Content) -> Markup:
    if isinstance(content, Markup):
        return content
    if isinstance(content, str):
        return Markup(escape(content, quote=False))
    return Markup("".join(map(joined, content)))


def indent_class(code: str) -> str:
    """The class under which a line of Python wraps to the right of its own indent.

    >>> indent_class("        return True")
    'indent-2'
    """
    return f"indent-{min((len(code) - len(code.lstrip(' '))) // 4, DEEPEST_INDENT)}"


def button(label: Content, action: str, value: object = None, **attributes: object) -> Markup:
    """A click on it calls the method `on_<action>`."""
    return tag("button", label, type="button", data_do=action, value=value, **attributes)
