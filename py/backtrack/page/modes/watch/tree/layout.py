"""A tidy tree: each parent is centred over its children, which stand as close as they can."""

from collections.abc import Callable, Sequence

from backtrack.page.modes.watch.tree.twigs import Twig

GAP = 5

Contour = list[tuple[float, float]]  # the left and right edges of a subtree, level by level


def spread(twigs: Sequence[Twig], width_of: Callable[[Twig], float]) -> float:
    """Give each twig its `x`. The result is the width of the tree."""
    contours: dict[Twig, Contour] = {}
    for twig in reversed(twigs):
        below: Contour = []
        for child in twig.children:
            contour = contours.pop(child)
            overlaps = (right - left for (_, right), (left, _) in zip(below, contour, strict=False))
            child.x = max(overlaps, default=-GAP) + GAP
            below = _joined(below, _shifted(contour, child.x))
        middle = twig.children[-1].x / 2 if twig.children else 0
        for child in twig.children:
            child.x -= middle
        half = width_of(twig) / 2
        contours[twig] = [(-half, half), *_shifted(below, -middle)]

    lefts, rights = zip(*contours[twigs[0]], strict=True)
    twigs[0].x = -min(lefts)
    for twig in twigs:
        for child in twig.children:
            child.x += twig.x
    return float(max(rights) - min(lefts))


def _shifted(contour: Contour, by: float) -> Contour:
    return [(left + by, right + by) for left, right in contour]


def _joined(first: Contour, second: Contour) -> Contour:
    both = [(left, right) for (left, _), (_, right) in zip(first, second, strict=False)]
    return both + first[len(both) :] + second[len(both) :]
