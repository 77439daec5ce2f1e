"""What one step did to a variable."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from backtrack.programs.tracing.sandbox.values import ATOMS, plain, shown

ROOM = 60

Change = tuple[str, str, str]  # "set", "add", "remove" or "change"; the variable; a value


class Seen(NamedTuple):
    """A value as it was after one step."""

    text: str
    copy: Any
    identity: int  # 0 for a number or a string

    def differs_from(self, other: "Seen") -> bool:
        return self.text != other.text or (self.copy != other.copy and self.text != "nan")


def seen(value: object) -> Seen:
    return Seen(shown(value), plain(value), 0 if type(value) in ATOMS else id(value))


def change(name: str, before: Seen | None, now: Seen, value: Any) -> Change:
    """
    >>> queens = [0, 3]
    >>> before = seen(queens)
    >>> queens.append(1)
    >>> change("queens", before, seen(queens), queens)
    ('add', 'queens', '1')
    """
    if not before or not now.identity or now.identity != before.identity or type(value) is tuple:
        return "set", name, shown(value, ROOM)
    old, new, found = before.copy, now.copy, None
    if type(old) is type(new) is tuple and type(value).__module__ in ("builtins", "collections"):
        found = _in_sequence(name, old, new, value)
    elif type(old) is type(new) is frozenset and len(old ^ new) == 1:
        found = "add" if new > old else "remove", name, shown(next(iter(old ^ new)), ROOM)
    elif type(old) is type(new) is dict:
        found = _in_dict(name, old, new, value)
    return found or ("change", name, shown(value, ROOM))


def _in_sequence(name: str, old: Sequence[Any], new: Sequence[Any], value: Any) -> Change | None:
    places = [place for place, (a, b) in enumerate(zip(old, new, strict=False)) if a != b]
    place = places[0] if places else min(len(old), len(new))
    if len(new) == len(old) + 1 and new[place + 1 :] == old[place:]:
        return "add", name, shown(value[place], ROOM)
    if len(new) == len(old) - 1 and new[place:] == old[place + 1 :]:
        # A copy does not tell whether a row was a list or a tuple, but its neighbours suggest it.
        is_list = type(old[place]) is tuple and bool(new) and type(value[0]) is list
        return "remove", name, shown(list(old[place]) if is_list else old[place], ROOM)
    if len(new) != len(old) or len(places) != 1:
        return None
    item, label = value[place], f"{name}[{place}]"
    inner = type(item) is list and type(old[place]) is tuple and len(old[place]) == len(item)
    found = _in_sequence(label, old[place], new[place], item) if inner else None
    return found or ("set", label, shown(item, ROOM))


def _in_dict(name: str, old: dict[Any, Any], new: dict[Any, Any], value: Any) -> Change | None:
    keys = [key for key in old.keys() | new.keys() if old.get(key, name) != new.get(key, name)]
    if len(keys) != 1:
        return None
    key = shown(keys[0], ROOM)
    if keys[0] not in new:
        return "remove", name, key
    return "set", f"{name}[{key}]", shown(dict.get(value, keys[0]), ROOM)
