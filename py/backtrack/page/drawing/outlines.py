"""Outlines of simple shapes, as SVG path data."""

from collections.abc import Iterable

from backtrack.page.drawing.picture import Point


def box(x: float, y: float, width: float, height: float) -> str:
    return f"M{x:.8g} {y:.8g}h{width:.8g}v{height:.8g}h{-width:.8g}z"


def rounded(x: float, y: float, width: float, height: float, radius: float) -> str:
    r, across, down = radius, width - 2 * radius, height - 2 * radius
    corner = f"a{r:g} {r:g} 0 0 1"
    return (
        f"M{x + r:.8g} {y:.8g}h{across:g}{corner} {r:g} {r:g}v{down:g}{corner} {-r:g} {r:g}"
        f"h{-across:g}{corner} {-r:g} {-r:g}v{-down:g}{corner} {r:g} {-r:g}z"
    )


def disc(x: float, y: float, radius: float) -> str:
    half = f"a{radius:g} {radius:g} 0 1 0"
    return f"M{x - radius:.8g} {y:.8g}{half} {2 * radius:g} 0{half} {-2 * radius:g} 0z"


def cross(x: float, y: float, radius: float) -> str:
    side = 2 * radius
    return f"M{x - radius:.8g} {y - radius:.8g}l{side:g} {side:g}m0 {-side:g}l{-side:g} {side:g}"


def line(points: Iterable[Point]) -> str:
    """
    >>> line([(0, 0), (1, 2.5)])
    'M0 0L1 2.5'
    """
    through = "L".join([f"{x:.8g} {y:.8g}" for x, y in points])
    return through and "M" + through
