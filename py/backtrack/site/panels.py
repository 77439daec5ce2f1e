"""Puts each puzzle's own markup and style into the page.

A `panel.html` is cut into parts by comments such as `<!-- slot: tools -->`, and each part goes
where index.html has the same comment. Its unindented elements show only in that puzzle's tab.
"""

import ast
import re

from backtrack.site.errors import SiteError
from backtrack.site.folders import PACKAGE

_SLOT = re.compile(r"<!-- slot: ([\w-]+) -->")
_CANVAS = "<!-- board: canvas -->"  # otherwise its board is SVG


def kinds() -> list[str]:
    """Read from the source, which may have been edited since the server started."""
    source = (PACKAGE / "core/kinds.py").read_text("utf-8")
    return list(ast.literal_eval(re.findall(r"(?ms)^NAMES = (\(.*?\))", source)[0]))


def filled(page: str) -> str:
    slots = dict.fromkeys(_SLOT.findall(page), "")
    for kind in kinds():
        parts = _SLOT.split(
            f'<!-- slot: tabs --><a id="to-{kind}" href="#{kind}" data-do="go">{kind.title()}</a>'
            f"<!-- slot: title -->\n<span>{kind.title()}</span>\n"
            + _read(kind, "panel.html").replace(_CANVAS, "")
        )
        for slot, part in zip(parts[1::2], parts[2::2], strict=True):
            if slot not in slots:
                raise SiteError(f"index.html has no slot “{slot}”, which {kind}'s panel fills.")
            slots[slot] += re.sub(r"(?<=\n)<\w+", rf'\g<0> data-for="{kind}"', part)
    return _SLOT.sub(lambda slot: slots[slot[1]].strip(), page)


def style() -> str:
    return "".join(map(_style_of, kinds()))


def _style_of(kind: str) -> str:
    tab, other = (
        f'[data-kind="{kind}"]',
        "sheet" if _CANVAS in _read(kind, "panel.html") else "canvas",
    )
    return (
        f'{tab} :is([data-for]:not([data-for="{kind}"]), [data-on="{other}"]) '
        "{ display: none !important; }\n"
        f"{tab} #to-{kind} {{ border-color: var(--ink); color: var(--ink); }}\n"
    ) + _read(kind, "panel.css")


def _read(kind: str, name: str) -> str:
    path = PACKAGE / "page/puzzles" / kind / name
    return path.read_text("utf-8") if path.exists() else ""
