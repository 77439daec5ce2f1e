"""One of My puzzles, as a row of the list."""

import re

from backtrack.core import kinds
from backtrack.core.wording import counted, shortened
from backtrack.page.markup import Content, button, tag
from backtrack.page.state.entry import LONGEST_NAME, Entry

LONGEST_TITLE = 60


def title_of(entry: Entry, summary: str) -> str:
    """What it is called until it is given a name."""
    return f"{entry.based_on} (edited)" if entry.based_on else shortened(summary, LONGEST_TITLE)


def facts_of(entry: Entry, puzzle: object) -> str:
    return f"{kinds.kind_of(puzzle).name.title()} · {standing(entry, puzzle)}"


def row(key: str, entry: Entry, title: str, facts: str) -> Content:
    name = entry.name or title
    field = tag(
        "input",
        name=key,
        value=name,
        placeholder=title,
        maxlength=LONGEST_NAME,
        aria_label="Name",
        title="Rename",
        autocomplete="off",
    )
    return [
        button(tag("canvas"), "gallery.open", key, class_="thumbnail", aria_label=f"Show {name}"),
        tag("div", field, tag("p", facts, class_="quiet")),
        button("Open", "gallery.open", key, class_="wide", aria_label=f"Open {name}"),
        delete_button(key, name),
    ]


def delete_button(key: str, name: str) -> Content:
    return button("Delete", "gallery.delete", key, class_="plain", aria_label=f"Delete {name}")


def standing(entry: Entry, puzzle: object) -> str:
    if (source := entry.source) is not None:
        return f"Code, {counted(len(source.splitlines()), 'line')}"
    if not (attempt := entry.attempt(puzzle)):
        return entry.origin.title()
    if attempt.won:
        return f"Solved in {attempt.tally}"
    return f"In play: {attempt.tally}" if any(attempt.progress) else "Not begun"


def program_title(source: str) -> str:
    r"""
    >>> program_title("# Week 3\ndef go(): ..."), program_title("import os\ndef go(n):\n  pass")
    ('Week 3', 'Program: go')
    """
    if comment := re.match(r"\s*+#++ *+(\w.*)", source):
        return comment[1]
    first = re.search(r"\b(?:def|class) (\w+)", source)
    return f"Program: {first[1]}" if first else "A script"
