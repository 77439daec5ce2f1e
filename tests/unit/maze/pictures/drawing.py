"""Pictures of mazes, drawn for the tests to read."""

from itertools import product

from PIL import Image, ImageDraw

from backtrack.maze import OPEN, WALL, interpret_picture, make
from backtrack.maze.edit import paint

FINE = 4  # lines are drawn this much larger and scaled down, which smooths their edges


def with_gaps(seed=1, rows=9, columns=13, style="depth-first"):
    [maze] = make(seed=seed, rows=rows, columns=columns, style=style)
    return paint(maze, [1, len(maze.tiles) - 2], OPEN)


def seen(image, **options):
    return interpret_picture(image.tobytes(), *image.size, **options).puzzle


def line_picture(maze, pitch, thickness, margin, caps=True):
    size = (round(2 * margin + pitch * count) for count in (maze.columns, maze.rows))
    image = Image.new("L", [FINE * length for length in size], 255)
    pen, half = ImageDraw.Draw(image), thickness / 2
    for row, column in product(range(maze.height), range(maze.width)):
        if (row + column) % 2 and maze.tiles[row * maze.width + column] == WALL:
            x, y, long = (
                margin + column * pitch / 2,
                margin + row * pitch / 2,
                pitch / 2 + half * caps,
            )
            dx, dy = (half, long) if row % 2 else (long, half)
            box = [round(FINE * at) for at in (x - dx, y - dy, x + dx, y + dy)]
            pen.rectangle([box[0], box[1], box[2] - 1, box[3] - 1], fill=0)
    return image.reduce(FINE)


def rings(*gaps):
    """Circles with a gap each, and in the outermost one at each of these angles."""
    image = Image.new("RGB", (400, 400), "white")
    pen = ImageDraw.Draw(image)
    for radius, angles in (45, [0]), (80, [180]), (115, [0]), (150, [180]), (185, gaps):
        box = [200 - radius] * 2 + [200 + radius] * 2
        pen.ellipse(box, None, "black", 3)
        for angle in angles:
            pen.arc(box, angle - 900 / radius, angle + 900 / radius, "white", 5)
    for left, right in (50, 85), (120, 155):
        pen.line([200, left, 200, right], "black", 3)
    pen.line([200, 280, 200, 315], "black", 3)
    return image
