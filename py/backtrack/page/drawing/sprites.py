"""The mouse, the cheese and the queen, each drawn in a square of side 1 around 0,0."""

from backtrack.page.drawing.outlines import disc
from backtrack.page.drawing.picture import Path, Point

EARS = disc(-0.27, -0.24, 0.2) + disc(0.27, -0.24, 0.2)
INNER_EARS = disc(-0.28, -0.25, 0.115) + disc(0.28, -0.25, 0.115)
HEAD = "M0 -.25C.22 -.25 .33 -.1 .3 .06C.27 .22 .1 .42 0 .42C-.1 .42 -.27 .22 -.3 .06"
HEAD += "C-.33 -.1 -.22 -.25 0 -.25z"
FACE = disc(-0.12, 0.06, 0.042) + disc(0.12, 0.06, 0.042) + disc(0, 0.37, 0.06)

WEDGE = "M-.42 -.02L.18 -.36Q.38 -.26 .42 -.06V.34H-.42z"
RIND = "M-.42 -.02L.42 -.06"
HOLES = disc(-0.19, 0.17, 0.07) + disc(0.07, 0.11, 0.045) + disc(0.25, 0.2, 0.06)

CROWN = (
    "M-.24 .19L-.34 -.17L-.14 -.01L0 -.29L.14 -.01L.34 -.17L.24 .19z"
    "M-.25 .24h.5v.1h-.5z" + disc(-0.34, -0.2, 0.05) + disc(0, -0.31, 0.05) + disc(0.34, -0.2, 0.05)
)


def mouse(at: Point, size: float) -> list[Path]:
    place = (*at, size)
    return [
        Path(EARS + HEAD, stroke="card", width=0.1, at=place),
        Path(EARS, "mouse", at=place),
        Path(INNER_EARS, "mouse-ear", at=place),
        Path(HEAD, "mouse", at=place),
        Path(FACE, "mouse-eye", at=place),
    ]


def cheese(at: Point, size: float) -> list[Path]:
    place = (*at, size)
    return [
        Path(WEDGE + RIND, "cheese", "rind", 0.045, at=place),
        Path(HOLES, "rind", at=place),
    ]


def queen(at: Point, size: float, colour: str, hollow: bool = False, opacity: float = 1) -> Path:
    fill, stroke = ("", colour) if hollow else (colour, "")
    return Path(CROWN, fill, stroke, 0.035, opacity=opacity, at=(*at, size))
