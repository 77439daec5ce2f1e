"""A picture as SVG, for the page, for print and for files."""

import struct
import zlib
from base64 import b64encode

from backtrack.page.drawing import rulers
from backtrack.page.drawing.picture import (
    Control,
    Label,
    Palette,
    Path,
    Photo,
    Picture,
    Raster,
    Shape,
    Slide,
    Window,
)
from backtrack.page.markup import Markup, tag

FONT = "'JetBrains Mono', ui-monospace, Menlo, Consolas, monospace"
BASELINE = 0.36  # below the middle of a capital, in ems
PAPER_PIXELS = 480  # a larger picture is labelled as if it were this size, and enlarged


def themed(colour: str) -> str:
    return f"var(--{colour})"


def svg(
    picture: Picture,
    palette: Palette = themed,
    pixels: float | None = None,
    backing: str = "",
    photos: bool = False,
    labelled: bool = False,
) -> Markup:
    """`pixels` is the length of the longer side. Left out, a unit is a pixel.

    `labelled` asks for the names of rows and columns even where paper goes without them.
    """
    margin = picture.margin
    shapes = list(picture.shapes(picture.whole(photos)))
    around = -margin, -margin, picture.width + margin, picture.height + margin
    left, top, right, bottom = picture.bounds or around
    if picture.rulers and (labelled or picture.rulers.on_paper):
        side = min(pixels or PAPER_PIXELS, PAPER_PIXELS)
        size = rulers.type_size(side)
        across, down = rulers.gutter(picture, size)
        unit = min((side - across) / (right - left), (side - down) / (bottom - top))
        left, top = left - across / unit, top - down / unit
        right += size / unit / 2  # the last column's label may be wider than its cell
        shapes += rulers.shapes(picture, Window(left, top, right, bottom, unit), size)
    width, height = right - left, bottom - top
    scale = pixels / max(width, height) if pixels else 1
    paper = {"x": left, "y": top, "width": width, "height": height}
    return tag(
        "svg",
        [tag("rect", fill=palette(backing), **paper)] if backing else [],
        [_element(shape, palette) for shape in shapes],
        xmlns="http://www.w3.org/2000/svg",
        viewBox=" ".join(f"{length:.8g}" for length in paper.values()),
        width=max(1, round(width * scale)),
        height=max(1, round(height * scale)),
        role="group" if any(isinstance(shape, Control | Slide) for shape in shapes) else "img",
        aria_label=picture.description,
        font_family=FONT,
        text_anchor="middle",
        stroke_linecap="round",
        stroke_linejoin="round",
    )


def _element(shape: Shape, palette: Palette) -> Markup:
    match shape:
        case Path():
            return tag(
                "path",
                d=shape.outline,
                fill=palette(shape.fill) if shape.fill else "none",
                stroke=palette(shape.stroke) if shape.stroke else None,
                stroke_width=shape.width or None,
                stroke_dasharray=shape.dash or None,
                opacity=shape.opacity if shape.opacity < 1 else None,
                transform=shape.at and "translate({:.8g} {:.8g}) scale({:.8g})".format(*shape.at),
            )
        case Label():
            return tag(
                "text",
                shape.text,
                x=f"{shape.x:.8g}",
                y=f"{shape.y + BASELINE * shape.size:.8g}",
                font_size=f"{shape.size:g}",
                font_weight=700 if shape.bold else 500,
                fill=palette(shape.colour),
            )
        case Raster():
            address = "data:image/png;base64," + b64encode(_png(shape, palette)).decode()
            opacity = shape.opacity if shape.opacity < 1 else None
            return _image(address, shape.box, image_rendering="pixelated", opacity=opacity)
        case Photo():
            return _image(shape.canvas.toDataURL("image/jpeg", 0.9), shape.box)
        case Control():
            return tag(
                "g",
                [_element(part, palette) for part in shape.shapes],
                tag("title", shape.name),
                role="button",
                tabindex=0,
                aria_pressed=None if shape.pressed is None else str(shape.pressed).lower(),
                data_do=shape.action,
                value=shape.value,
            )
        case Slide():
            parts = [_element(part, palette) for part in shape.shapes]
            return tag("g", parts, data_from="{:g}px, {:g}px".format(*shape.offset))


def _image(address: str, box: tuple[float, ...], **attributes: object) -> Markup:
    place = dict(zip(("x", "y", "width", "height"), box, strict=True))
    return tag("image", href=address, preserveAspectRatio="none", **attributes, **place)


def rgba(raster: Raster, palette: Palette) -> list[bytes]:
    """Four bytes for each of the raster's colours."""
    return [bytes.fromhex(palette(c)[1:] + "ff") if c else bytes(4) for c in raster.colours]


def _png(raster: Raster, palette: Palette) -> bytes:
    # An indexed PNG is the raster as it stands; a canvas would need four times the memory.
    def chunk(kind: bytes, data: bytes) -> bytes:
        checksum = zlib.crc32(kind + data)
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", checksum)

    pixels, columns, colours = raster.pixels, raster.columns, rgba(raster, palette)
    rows = [b"\0" + pixels[start : start + columns] for start in range(0, len(pixels), columns)]
    return b"".join(
        [
            b"\x89PNG\r\n\x1a\n",
            chunk(b"IHDR", struct.pack(">IIBBBBB", columns, len(rows), 8, 3, 0, 0, 0)),
            chunk(b"PLTE", b"".join(colour[:3] for colour in colours)),
            chunk(b"tRNS", bytes(colour[3] for colour in colours)),
            chunk(b"IDAT", zlib.compress(b"".join(rows), 3)),
            chunk(b"IEND", b""),
        ]
    )
