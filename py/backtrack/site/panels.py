"""Puts each puzzle's own markup and style into the page.

A `panel.html` is cut into parts by comments such as `<!-- slot: tools -->`, and each part goes
where index.html has the same comment. Its unindented elements show only in that puzzle's tab.
"""

import ast
import re
from collections.abc import Mapping

from backtrack.site.errors import SiteError
from backtrack.site.folders import PACKAGE
from backtrack.site.posters import Poster

_SLOT = re.compile(r"<!-- slot: ([\w-]+) -->")
_CANVAS = "<!-- board: canvas -->"  # otherwise its board is SVG


def kinds() -> list[str]:
    """Read from the source, which may have been edited since the server started."""
    source = (PACKAGE / "core/kinds.py").read_text("utf-8")
    return list(ast.literal_eval(re.findall(r"(?ms)^NAMES = (\(.*?\))", source)[0]))


def filled(page: str, posters: Mapping[str, Poster]) -> str:
    slots = dict.fromkeys(_SLOT.findall(page), "")
    for kind in kinds():
        parts = _SLOT.split(
            f'<!-- slot: tabs --><a id="to-{kind}" href="#{kind}" data-do="go">{kind.title()}</a>'
            f"<!-- slot: title -->\n<span>{kind.title()}</span>\n"
            f"<!-- slot: poster -->\n{_poster(kind, posters[kind])}\n"
            + _read(kind, "panel.html").replace(_CANVAS, "")
        )
        for slot, part in zip(parts[1::2], parts[2::2], strict=True):
            if slot not in slots:
                raise SiteError(f"index.html has no slot “{slot}”, which {kind}'s panel fills.")
            slots[slot] += re.sub(r"(?<=\n)<\w+", rf'\g<0> data-for="{kind}"', part)
    return _SLOT.sub(lambda slot: slots[slot[1]].strip(), page)


def _poster(kind: str, poster: Poster) -> str:
    """It is laid out as the board that it stands in for."""
    place = "over-canvas" if _has_canvas(kind) else "sheet"
    if poster.wide == poster.narrow:
        return f'<div class="{place}">{poster.wide}</div>'
    return "\n".join(
        f'<div class="{place} {screen}">{drawn}</div>'
        for screen, drawn in (("wide", poster.wide), ("narrow", poster.narrow))
    )


def style(posters: Mapping[str, Poster]) -> str:
    return "".join(_style_of(kind, posters[kind]) for kind in kinds())


def _style_of(kind: str, poster: Poster) -> str:
    tab, other = f'[data-kind="{kind}"]', "sheet" if _has_canvas(kind) else "canvas"
    return (
        f'{tab} :is([data-for]:not([data-for="{kind}"]), [data-on="{other}"]) '
        "{ display: none !important; }\n"
        f"{tab} #to-{kind} {{ border-color: var(--ink); color: var(--ink); }}\n"
        f"{tab} .over-canvas svg {{ padding: {poster.padding}; }}\n"
    ) + _read(kind, "panel.css")


def _has_canvas(kind: str) -> bool:
    return _CANVAS in _read(kind, "panel.html")


def _read(kind: str, name: str) -> str:
    path = PACKAGE / "page/puzzles" / kind / name
    return path.read_text("utf-8") if path.exists() else ""
