"""The tree as a textbook draws it, at one moment of its search. A unit is a pixel."""

from collections import defaultdict
from itertools import islice

from backtrack.core.steps import Queue, Reject, Solution
from backtrack.core.wording import counted, shortened
from backtrack.page.drawing.outlines import box, cross, line, rounded
from backtrack.page.drawing.picture import Control, Label, Path, Picture, Point, Shape, Window
from backtrack.page.modes.watch.nodes import Branch
from backtrack.page.modes.watch.player import Moment
from backtrack.page.modes.watch.scene import Scene
from backtrack.page.modes.watch.tree.layout import spread
from backtrack.page.modes.watch.tree.twigs import Outline, Twig

SKETCH, PILL, CROSS, FOLD = 44, 26, 14, 20  # sizes; of a pill, its height
TYPE, LONGEST_LABEL = 14, 7
MARGIN = 8
SHAPE_IS_CLEAR, WORDS_ARE_CLEAR = 0.28, 0.55  # down to these scales
DEEP = 10  # levels, beyond which they stand close

COLOURS = {
    "on the path": "place",
    "leads to a solution": "solution",
    "waiting": "try",
    "rejected": "back",
    "visited": "back",
    "a dead end": "back",
    "replaced by a cheaper way": "back",
}
GAPS = {"above": "Show earlier choices", "beside": "Show earlier branches"}


class Tree:
    """An outline, laid out. If it is of a search's last moment, it can draw any earlier one."""

    def __init__(self, scene: Scene[object], outline: Outline) -> None:
        self._scene, self.twigs = scene, outline.twigs
        self.has_sketches = not self.twigs[0].is_gap and bool(scene.sketch((), "ink"))
        is_about_shape = self.has_sketches or outline.has_frontier
        self.least_scale = SHAPE_IS_CLEAR if is_about_shape else WORDS_ARE_CLEAR
        self._height = SKETCH if self.has_sketches else PILL
        self._width = spread(self.twigs, self._width_of)
        self._levels = max(twig.level for twig in self.twigs)
        least = self._height + (
            FOLD + 2 if self._levels > DEEP else 46 if self.has_sketches else 34
        )
        # A wide tree is drawn taller too, or its edges would lie flat.
        self._pitch = max(least, min(2 * least, 0.45 * self._width // max(1, self._levels)))

    def picture(self, moment: Moment) -> Picture:
        now = moment.number
        standing = {0, *(node.branch.begun for node in islice(moment.nodes(), self._levels + 1))}
        edges: defaultdict[str, list[str]] = defaultdict(list)
        controls: list[Shape] = []
        focus = self._middle(self.twigs[0])
        parents = {child: twig for twig in self.twigs for child in twig.children}
        for twig in self.twigs:
            if twig.branch.begun > now:
                continue
            fate = _fate(twig.branch, now, standing)
            colour = "back" if twig.fold == "beside" else COLOURS[fate]
            is_current = twig.branch.begun == moment.node.branch.begun and not twig.is_gap
            if is_current or (twig.branch.begun == now and not twig.is_gap):
                focus = self._middle(twig)
            if parent := parents.get(twig):
                start = parent.x, self._top(parent) + self._height
                edges[colour].append(line([start, (twig.x, self._top(twig))]))
            controls.append(self._control(twig, fate, colour, is_current, now))
        lines = [
            Path("".join(edges[colour]), stroke="edge" if colour == "back" else colour, width=width)
            for colour, width in (("back", 1.2), ("try", 1.2), ("solution", 2.6), ("place", 2.6))
        ]
        shapes, height = [*lines, *controls], self._levels * self._pitch + self._height + FOLD
        return Picture(self._width, height, "The search tree", lambda _: shapes, MARGIN, focus)

    def _control(self, twig: Twig, fate: str, colour: str, is_current: bool, now: int) -> Control:
        branch, (x, y), top = twig.branch, self._middle(twig), self._top(twig)
        shapes: list[Path | Label]
        if twig.fold in GAPS:
            shapes = [self._frame(twig, "tile", "edge", 1), Label("•••", x, y, TYPE, "quiet")]
            return Control(shapes, GAPS[twig.fold], "open-fold", f"{twig.fold} {branch.begun}")
        name = f"{self._label(twig)}: {fate}, step {branch.begun:,}"
        if fate == "rejected":
            target = Path(box(x - CROSS / 2, top, CROSS, PILL), "card", opacity=0)
            ink, width = ("reject", 3) if branch.begun == now else ("back", 1.8)
            shapes = [target, Path(cross(x, top + 8, 4.5), stroke=ink, width=width)]
            return Control(shapes, name, "seek", branch.begun)
        paper = "reach" if is_current else "solved-tile" if colour == "solution" else "card"
        shapes = [self._frame(twig, paper, colour, 3.5 if is_current else 1.5)]
        if sketch := self.has_sketches and self._scene.sketch(twig.choices, colour):
            scale = (SKETCH - 7) / max(sketch.width, sketch.height)
            place = x - scale * sketch.width / 2, y - scale * sketch.height / 2, scale
            drawn = sketch.shapes(Window(0, 0, sketch.width, sketch.height, scale))
            shapes += [path._replace(at=place) for path in drawn if isinstance(path, Path)]
        else:
            shapes.append(Label(self._label(twig), x, y, TYPE, "ink", bold=is_current))
        if not twig.fold:
            return Control(shapes, name, "seek", branch.begun)
        under = top + self._height
        shapes.append(Path(f"M{x:g} {under:g}l15 {FOLD}h-30z", colour))
        shapes.append(Label("+", x, under + 13, TYPE, "card", bold=True))
        solutions = f", {counted(branch.solutions, 'solution')}" if branch.solutions else ""
        return Control(shapes, f"Open {name}{solutions}", "open-fold", f"under {branch.begun}")

    def _frame(self, twig: Twig, fill: str, edge: str, width: float) -> Path:
        across = self._width_of(twig)
        outline = rounded(twig.x - across / 2, self._top(twig), across, self._height, 6)
        return Path(outline, fill, edge, width)

    def _label(self, twig: Twig) -> str:
        if not twig.branch.begun:
            return "start"
        return shortened(self._scene.label(twig.branch.step.choice), LONGEST_LABEL)

    def _width_of(self, twig: Twig) -> float:
        if type(twig.branch.step) is Reject:
            return CROSS
        if twig.is_gap or self.has_sketches:
            return SKETCH
        return max(28, 0.6 * TYPE * len(self._label(twig)) + 11)

    def _top(self, twig: Twig) -> float:
        return twig.level * self._pitch

    def _middle(self, twig: Twig) -> Point:
        return twig.x, self._top(twig) + self._height / 2


def _fate(branch: Branch, now: int, standing: set[int]) -> str:
    sort = type(branch.step)
    if sort is Reject:
        return "rejected"
    if (
        sort is Solution
        or branch.solved == now
        or (branch.solved < now and branch.begun not in standing)
    ):
        return "leads to a solution"
    if branch.begun in standing:
        return "on the path"
    if sort is not Queue:
        return "a dead end"
    if branch.entered <= now:
        return "visited"
    return "replaced by a cheaper way" if branch.ended <= now else "waiting"
