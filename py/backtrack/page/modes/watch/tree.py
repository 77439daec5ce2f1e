"""The search tree around the current choice: a few levels, and the latest branches of each."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from itertools import islice, pairwise

from backtrack.core.steps import Queue, Reject
from backtrack.core.wording import counted, shortened
from backtrack.page.drawing.outlines import box, cross, rounded
from backtrack.page.drawing.picture import Control, Label, Path, Picture, Shape, still
from backtrack.page.modes.watch.nodes import Branch, Choice, Node
from backtrack.page.modes.watch.player import Moment

LEVELS = 5
SLOT, LEVEL = 56, 62  # the room for one node
PILL_WIDTH, PILL_HEIGHT = 50, 24
LONGEST_LABEL = 7

Namer = Callable[[Choice], str]


def tree(moment: Moment, label: Namer, width: float) -> Picture:
    slots = max(3, int(width // SLOT))
    path = [*islice(moment.nodes(), LEVELS - 1)][::-1]
    top = path[0].parent if path and path[0].parent else moment.node
    x = slots * SLOT / 2
    shapes: list[Shape] = [_standing(top, label, x, 0, top is moment.node)]
    for level, (node, child) in enumerate(pairwise([top, *path, None]), 1):
        assert node
        branches = _finished(node, moment, child)
        shown = branches[-(slots - 2) :]
        folded = branches[: -len(shown) or None]
        count = bool(folded) + len(shown) + bool(child)
        left = max(0, min(x - count * SLOT / 2, (slots - count) * SLOT))
        xs = [left + (place + 0.5) * SLOT for place in range(count)]
        y = level * LEVEL
        for to in xs[bool(folded) :]:
            shapes.insert(0, _edge(x, to, y, bold=bool(child) and to == xs[-1]))
        if folded:
            shapes.append(Label(f"+{len(folded)}", xs[0], y + PILL_HEIGHT / 2, 12, "quiet"))
        places = zip(shown, xs[bool(folded) :], strict=False)
        shapes += [_left_behind(branch, label, at, y) for branch, at in places]
        if child:
            x = xs[-1]
            shapes.append(_standing(child, label, x, y, child is moment.node))
    return still(slots * SLOT, LEVELS * LEVEL + 44, "The search tree", shapes)


def _finished(node: Node, moment: Moment, child: Node | None) -> list[Branch]:
    branches = node.branches[: bisect_right(node.branches, moment.number, key=lambda b: b.ended)]
    if child:  # a choice that was queued and is now visited shows once
        return [
            b for b in branches if not (type(b.step) is Queue and b.step.choice == child.choice)
        ]
    return branches


def _edge(from_x: float, to_x: float, y: float, bold: bool) -> Path:
    start, middle = y - LEVEL + PILL_HEIGHT, y - 12
    curve = f"M{from_x:g} {start:g}V{middle - 6:g}C{from_x:g} {y - 4:g} {to_x:g} {middle - 4:g}"
    colour, width = ("place", 2) if bold else ("edge", 1)
    return Path(f"{curve} {to_x:g} {y:g}", stroke=colour, width=width)


def _standing(node: Node, label: Namer, x: float, y: float, current: bool) -> Control:
    text = label(node.choice) if node.parent else "start"
    colours = ("place", "place", "card") if current else ("card", "place", "place")
    name = f"{text}, at depth {node.depth:,}, from step {node.begun:,}"
    return Control([*_pill(text, x, y, *colours)], name, "seek", node.begun)


def _left_behind(branch: Branch, label: Namer, x: float, y: float) -> Control:
    text, under = label(branch.step.choice), y + PILL_HEIGHT
    if isinstance(branch.step, Reject):
        fate, pill = "rejected", _pill(text, x, y, "card", "edge", "quiet")
        marks = [Path(cross(x, under + 8, 3.5), stroke="reject", width=2)]
    elif isinstance(branch.step, Queue):
        fate, pill, marks = "queued", _pill(text, x, y, "card", "try", "try"), []
    else:
        solved = branch.solutions > 0
        fate = counted(branch.solutions, "solution") if solved else "a dead end"
        colour = "solution" if solved else "back"
        pill = _pill(text, x, y, "tile", colour, "solution" if solved else "quiet")
        sign = f"M{x - 4:g} {under + 11:g}l3 3l5 -6" if solved else cross(x, under + 11, 2.5)
        marks = [
            Path(f"M{x:g} {under:g}l13 17h-26z", colour),
            Path(sign, stroke="card", width=1.6),
        ]
    return Control([*pill, *marks], f"{text}: {fate}, step {branch.begun:,}", "seek", branch.begun)


def _pill(text: str, x: float, y: float, fill: str, edge: str, ink: str) -> Iterator[Path | Label]:
    yield Path(box(x - SLOT / 2, y - 2, SLOT, 46), "card", opacity=0)  # a target for fingers
    yield Path(rounded(x - PILL_WIDTH / 2, y, PILL_WIDTH, PILL_HEIGHT, 7), fill, edge, 1.2)
    yield Label(shortened(text, LONGEST_LABEL), x, y + PILL_HEIGHT / 2, 11, ink)
