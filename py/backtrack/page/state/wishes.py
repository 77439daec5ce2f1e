"""What the visitor has asked of the next puzzle to be made."""

import re
from collections.abc import Mapping, Sequence

from backtrack.core.errors import PuzzleError
from backtrack.core.options import Option, needless
from backtrack.page.state.store import Store, texts_of

Options = dict[str, object]


class Wishes:
    """Lists of the visitor's own words are stored, under `key`."""

    def __init__(self, options: Sequence[Option], store: Store, key: str) -> None:
        self.fields = [(option, option.field) for option in options if option.field]
        self._lists = [option.name for option in options if option.many]
        self._texts = {option.name: field.start for option, field in self.fields}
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
        return [option.name for option, _ in self.fields]

    def options(self, **changes: str) -> Options:
        texts = {name: text for name, text in (self.texts | changes).items() if text}
        return options_in([option for option, _ in self.fields], texts)

    def text_of(self, option: Option) -> str:
        return self._texts[option.name]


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
