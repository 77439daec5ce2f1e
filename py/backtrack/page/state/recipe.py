"""What the visitor has asked of the next puzzle to be made, and the form that asks it."""

import re
from collections.abc import Collection, Mapping, Sequence

from backtrack.core.errors import PuzzleError
from backtrack.core.options import Field, Option, needless
from backtrack.page.markup import Content, tag
from backtrack.page.state.store import Store, texts_of

Options = dict[str, object]


class Recipe:
    """Lists of the visitor's own words are stored, under `key`."""

    def __init__(self, options: Sequence[Option], store: Store, key: str) -> None:
        self._fields = [(option, option.field) for option in options if option.field]
        self._lists = [option.name for option in options if option.many]
        self._texts = {option.name: field.start for option, field in self._fields}
        self._texts |= texts_of(store.get(key))
        self._store, self._key = store, key

    def set(self, change: str) -> None:
        name, _, self._texts[name] = change.partition("=")
        if name in self._lists:
            self._store.put(self._key, {name: self._texts[name] for name in self._lists})

    @property
    def texts(self) -> dict[str, str]:
        """What the fields hold, but for those that are empty."""
        return {name: text for name, text in self._texts.items() if text.strip()}

    @property
    def names(self) -> list[str]:
        return [option.name for option, _ in self._fields]

    def options(self, **changes: str) -> Options:
        texts = {name: text for name, text in (self.texts | changes).items() if text}
        return options_in([option for option, _ in self._fields], texts)

    def form(self, names: Collection[str]) -> Content:
        fields = [(option, field) for option, field in self._fields if option.name in names]
        return [_control(option, field, self._texts[option.name]) for option, field in fields]


def options_in(options: Sequence[Option], texts: Mapping[str, str]) -> Options:
    """The keyword arguments for `making`. A field that has no use keeps its text, unread."""
    used = texts.keys() - needless(options, texts)
    return {each.name: _value(each, texts[each.name]) for each in options if each.name in used}


def _value(option: Option, text: str) -> object:
    try:
        if option.parse and option.many:
            return [*map(option.parse, entries(text))]
        return option.parse(text) if option.parse else True
    except ValueError:
        raise PuzzleError(f"“{text}” will not do for the {option.name}.") from None


def entries(text: str) -> list[str]:
    r"""Spaces part the entries of a list only if nothing else does.

    >>> entries("carbon  dioxide, oxygen\n"), entries("cat dog")
    (['carbon dioxide', 'oxygen'], ['cat', 'dog'])
    """
    parts = re.split(r"[,;\t\n]", text)
    return [" ".join(part.split()) for part in parts if part.strip()] if parts[1:] else text.split()


def _control(option: Option, field: Field, text: str) -> Content:
    name = option.name
    if not option.parse:
        box = tag("input", name=name, type="checkbox", checked=bool(text))
        return tag("label", box, field.label, class_="check")
    if option.choices:
        names = {"": field.placeholder} if field.placeholder else {}
        names |= {each: field.names.get(each, each.capitalize()) for each in option.choices}
        choices = [tag("option", n, value=each, selected=each == text) for each, n in names.items()]
        return tag("label", field.label, tag("select", choices, name=name))
    if field.span:
        slider = {"type": "range", "step": field.step}
        shape = slider if field.step else {"type": "number", "placeholder": field.placeholder}
        number = tag("input", name=name, min=field.span[0], max=field.span[1], value=text, **shape)
        return tag("label", field.label, number)
    if not option.many:
        line = tag("input", name=name, type="text", value=text, placeholder=field.placeholder)
        return tag("label", field.label, line, class_="whole")
    area = tag(
        "textarea", text, name=name, rows=2, placeholder=field.placeholder, spellcheck="false"
    )
    return tag("label", field.label, area, class_="whole")
