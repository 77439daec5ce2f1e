"""Draw the icons of static/: `python docs/icons.py`.

The picture is a search: a route that tried a dead end, went back, and reached its goal.
"""

from pathlib import Path

from PIL import Image, ImageDraw

STATIC = Path(__file__).parent.parent / "static"
PAPER, INK, GREEN = "#F7F5EF", "#26231E", "#1D7550"

SIDE = 64
# Each stroke is a colour, a width, and the points that it joins; one point makes a dot.
STROKES = [
    (INK, 4, [(32, 32), (32, 16), (16, 16)]),
    (GREEN, 8, [(16, 48), (16, 32), (32, 32), (32, 48), (48, 48), (48, 18)]),
    (GREEN, 16, [(48, 18)]),
]


def svg() -> str:
    lines = [
        f'<path d="M{" ".join(f"{x} {y}" for x, y in points)}h0" '
        f'stroke="{colour}" stroke-width="{width}"/>'
        for colour, width, points in STROKES
    ]
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {SIDE} {SIDE}" fill="none" '
            'stroke-linecap="round" stroke-linejoin="round">',
            f'<rect width="{SIDE}" height="{SIDE}" rx="14" fill="{PAPER}"/>',
            *lines,
            "</svg>\n",
        ]
    )


def png(size: int) -> Image.Image:
    """With a margin, since systems cut an app's icon to a shape of their own."""
    scale, margin = 24, 12
    picture = Image.new("RGB", ((SIDE + 2 * margin) * scale,) * 2, PAPER)
    draw = ImageDraw.Draw(picture)
    for colour, width, points in STROKES:
        scaled = [((x + margin) * scale, (y + margin) * scale) for x, y in points]
        draw.line(scaled, colour, width * scale)
        for point in scaled:
            draw.circle(point, width * scale / 2, colour)
    return picture.resize((size, size), Image.Resampling.BOX).quantize(32)


if __name__ == "__main__":
    (STATIC / "icon.svg").write_text(svg())
    for size in (180, 192, 512):
        png(size).save(STATIC / f"icon-{size}.png", optimize=True)
