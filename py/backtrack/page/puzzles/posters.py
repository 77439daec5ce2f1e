"""Each tab's first example as SVG, to stand in for the live board while Python loads.

The build runs this file, and puts what it prints into the page.
"""

import json
from importlib import import_module

from backtrack.core import kinds
from backtrack.core.jobs import run
from backtrack.page.drawing import rulers
from backtrack.page.drawing.picture import Picture
from backtrack.page.drawing.svg import svg
from backtrack.page.drawing.viewport import PADDING
from backtrack.page.state.session import first_example


def poster(name: str) -> dict[str, str]:
    puzzle = first_example(name)
    answer = run(kinds.load(name).solving(puzzle))
    draw = import_module(f"backtrack.page.puzzles.{name}.picture").poster
    wide: Picture = draw(puzzle, answer, narrow=False)
    narrow: Picture = draw(puzzle, answer, narrow=True)
    left, top = (f"calc({ems:g}em + {PADDING}px)" for ems in rulers.gutter(wide, 1))
    return {
        "wide": svg(wide._replace(rulers=None)),
        "narrow": svg(narrow._replace(rulers=None)),
        "padding": f"{top} {PADDING}px {PADDING}px {left}",
    }


if __name__ == "__main__":
    print(json.dumps({name: poster(name) for name in kinds.NAMES}))
