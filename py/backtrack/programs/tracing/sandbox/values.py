"""Look at a program's values in bounded time, and without running any of its code.

A `__repr__`, an `__iter__` or a property may hang, lie or change things, so none is called.
"""

from collections import deque
from collections.abc import Iterable, Iterator
from enum import Enum
from itertools import chain, islice
from types import (
    BuiltinFunctionType,
    FrameType,
    FunctionType,
    GetSetDescriptorType,
    MemberDescriptorType,
    MethodType,
    ModuleType,
)
from typing import Any

from backtrack.core.wording import shortened

ROOM = 120  # characters for one value
MOST_ITEMS = 12_000  # in a value that is copied
MOST_VARIABLES = 40
IS_FUNCTION = 1  # the flag of code that is not a module or the body of a class

ATOMS = frozenset({int, str, bool, float, type(None)})
ROWS = frozenset({list, tuple})
BRACKETS: dict[Any, str] = {list: "[]", tuple: "()", dict: "{}", set: "{}", frozenset: "{}"}
CONTAINERS = (*BRACKETS, deque)
DEFINITIONS = (FunctionType, BuiltinFunctionType, MethodType, ModuleType, type)
DEFINING_MODULES = ("typing", "functools", "__future__")
PLAIN_SPOKEN = ("complex", "range", "Fraction", "Decimal", "date", "datetime", "timedelta")


def variables_of(frame: FrameType) -> dict[str, object]:
    code, values = frame.f_code, frame.f_locals
    if not code.co_flags & IS_FUNCTION:
        return data_in(values.items())
    # Before Python 3.13, the order of `f_locals` depends on when it was looked at.
    names = code.co_varnames + code.co_cellvars + code.co_freevars
    return data_in((name, values[name]) for name in names if name in values)


def data_in(names: Iterable[tuple[object, object]]) -> dict[str, object]:
    """The variables that hold data. Those of `self` stand in its place, as `self.name`."""
    found: dict[str, object] = {}
    for name, value in islice(names, 10 * MOST_VARIABLES):
        if type(name) is not str or name.startswith(("__", ".")):
            continue
        sort = type(value)
        if sort in ATOMS or sort in ROWS:
            found[name] = value
        elif name == "self" and not container_of(value):
            found |= {f"self.{key}": item for key, item in attributes(value)}
        elif not issubclass(sort, DEFINITIONS) and sort.__module__ not in DEFINING_MODULES:
            found[name] = value
    return found


def attributes(value: object) -> Iterator[tuple[str, object]]:
    slots = (slot for base in type(value).__mro__[:-1] for slot in vars(base).items())
    for name, slot in slots:
        if name == "__dict__" and type(slot) is GetSetDescriptorType:
            own = islice(slot.__get__(value).items(), MOST_VARIABLES)
            yield from ((key, item) for key, item in own if type(key) is str)
        elif type(slot) is MemberDescriptorType and not name.startswith("__"):
            try:
                yield name, slot.__get__(value)
            except AttributeError:
                continue  # a slot that is not yet filled


def container_of(value: object) -> Any:
    """The built-in container that it is or extends, if any. That one's methods are safe."""
    sort = type(value)
    if sort in BRACKETS:
        return sort
    return next((base for base in CONTAINERS if issubclass(sort, base)), None)


def plain(value: Any) -> Any:
    """A copy two levels deep, as tuples, frozen sets and dicts. None for anything else.

    >>> plain([[1, 0], [0, 1]]), plain({"A": 1}), plain([[[1]]])
    (((1, 0), (0, 1)), {'A': 1}, None)
    """
    if type(value) in ATOMS:
        return value
    base = container_of(value)
    if not base or base.__len__(value) > MOST_ITEMS:
        return None
    items = _rows(tuple(base.__iter__(value)))
    if items is None or base in (list, tuple, deque):
        return items
    if base is not dict:
        return frozenset(items)
    return dict(zip(items, _rows(tuple(dict.values(value))) or [...] * len(items), strict=True))


def _rows(items: tuple[Any, ...]) -> tuple[Any, ...] | None:
    sorts = set(map(type, items))
    if sorts <= ATOMS:
        return items
    if not sorts <= ROWS:
        if not all(sort in ATOMS or issubclass(sort, (list, tuple)) for sort in sorts):
            return None
        items = tuple(item if type(item) in ATOMS else _row(item) for item in items)
    rows = items if sorts <= ROWS else [item for item in items if type(item) is tuple]
    if sum(map(len, rows)) > MOST_ITEMS or not set(map(type, chain.from_iterable(rows))) <= ATOMS:
        return None
    return tuple(map(tuple, items)) if sorts <= ROWS else items


def _row(item: object) -> tuple[object, ...]:
    return tuple(islice(container_of(item).__iter__(item), MOST_ITEMS + 1))


def shown(value: Any, room: int = ROOM) -> str:
    """Much as `repr` would have it, but short, and the same on every run.

    >>> shown({"queens": [0, 3], "seen": {(1,)}}), shown(list(range(1000)), 30)
    ("{'queens': [0, 3], 'seen': {(1,)}}", '[0, 1, 2, 3, …] (1,000 items)')
    """
    return shortened(_text(value, room, levels=4), room)


def _text(value: Any, room: int, levels: int) -> str:
    sort = type(value)
    if sort is int:
        return repr(value) if value.bit_length() < 400 else f"<{value.bit_length():,}-bit int>"
    if sort is str or sort is bytes or sort is bytearray:
        return repr(value[:room])
    if sort in ATOMS:
        return repr(value)
    if not levels or room < 0:
        return "…"
    if base := container_of(value):
        return _container(value, base, room, levels)
    name = sort.__name__
    if name in PLAIN_SPOKEN and sort.__module__ in ("builtins", "fractions", "decimal", "datetime"):
        try:
            return repr(value)
        except ValueError:  # too many digits
            return f"<{name}>"
    if issubclass(sort, Enum):
        return f"{name}.{dict(attributes(value)).get('_name_')}"
    if sort is FunctionType:
        return value.__name__  # type: ignore[no-any-return]
    if sort.__module__ == "builtins":
        return f"<{name}>"
    fields = (f"{key}={_text(item, room // 2, levels - 1)}" for key, item in attributes(value))
    return f"{name}({', '.join(_fitting(fields, room))})"


def _container(value: Any, base: Any, room: int, levels: int) -> str:
    size, name = base.__len__(value), type(value).__name__
    if base is dict:
        texts = (
            f"{_text(key, room, levels - 1)}: {_text(item, room, levels - 1)}"
            for key, item in dict.items(value)
        )
    else:
        texts = (_text(item, room - 2, levels - 1) for item in base.__iter__(value))
    parts, count = _fitting(texts, room), ""
    if len(parts) < size:
        count = f" ({size:,} items)" if size > 1 else ""
        while len(parts) > 1 and len(", ".join(parts)) + len(count) + 5 > room:
            parts.pop()
        parts.append("…")
    if not size and base in (set, frozenset):
        return f"{name}()"
    brackets = BRACKETS.get(base, "[]")
    comma = "," if base is tuple and size == 1 else ""
    text = brackets[0] + ", ".join(parts) + comma + brackets[1]
    if type(value) in (list, tuple, dict, set):
        return text + count
    return (name + text if base is tuple else f"{name}({text})") + count


def _fitting(texts: Iterable[str], room: int) -> list[str]:
    """The first of them, and as many more as there is room for."""
    parts: list[str] = []
    for text in texts:
        room -= len(text) + 2
        if room < 0 and parts:
            break
        parts.append(text)
    return parts
