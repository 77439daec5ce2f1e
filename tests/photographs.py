"""Seeded pictures of mazes, as people come by them, with the maze that each one shows.

python -m tests.photographs FIRST_SEED COUNT    says how many are read right, asked about or wrong
"""

import sys
from collections import Counter
from dataclasses import replace
from io import BytesIO
from itertools import pairwise, product
from math import cos, dist, pi, sin, sqrt
from random import Random
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from backtrack.core.jobs import run
from backtrack.maze import OPEN, WALL, Maze, make, solve
from backtrack.maze.edit import as_tiles, paint
from backtrack.maze.readers.pictures.imaging.pixels import Pixels
from backtrack.maze.readers.pictures.read import sighting

FINE = 2  # drawn this much larger and scaled down, which smooths the edges
INKS = ["black", "#222a66", "#551a66", "#2f7a4d", "#7a2222", "#333333"]
GREEN, RED = "#22aa33", "#d42222"

# Each kind is how it is drawn, and then what happens to it.
KINDS = [
    *("plain", "jpeg", "pale", "colours", "grey-inside", "grid", "negative", "tiles", "solved"),
    *("tiles tilt jpeg", "sheet", "sheet frame", "sheet toolbar", "bars", "askew jpeg"),
    *("tilt jpeg", "perspective jpeg", "dim jpeg", "sheet perspective shadow jpeg"),
    *("sheet frame desk perspective dim jpeg", "dots", "squares jpeg", "dots tilt dim jpeg"),
    *("round", "round tilt dim jpeg", "hexagonal", "freehand", "freehand shadow jpeg"),
]


class Shown(NamedTuple):
    image: Image.Image
    maze: Maze | None  # if it is on a square grid
    way: float = 0  # otherwise the length of its route, as a share of the way as the crow flies


def picture(kind, seed):
    chance, words = Random(f"{kind} {seed}"), kind.split()
    free = {"round": _rings, "hexagonal": _honeycomb, "freehand": _sketch}.get(words[0])
    shown = _free(chance, *free(chance)) if free else _square(chance, words)
    image = shown.image
    for word in words:
        image = MISHAPS[word](image, chance) if word in MISHAPS else image
    return shown._replace(image=image)


def _square(chance, words):
    rows, columns = chance.randint(8, 22), chance.randint(8, 22)
    style = chance.choice(["depth-first", "kruskal", "prim"])
    [maze] = make(seed=chance.randrange(10**6), rows=rows, columns=columns, style=style)
    marked = {"dots", "squares"} & {*words}
    if marked:
        start, goal = chance.sample([*product(range(rows), range(columns))], 2)
    else:
        across = chance.random() < 0.5
        start = (chance.randrange(rows), 0) if across else (0, chance.randrange(columns))
        goal = (
            (chance.randrange(rows), columns - 1)
            if across
            else (rows - 1, chance.randrange(columns))
        )
        step = 1 if across else maze.width
        doors = maze.index(start) - step, maze.index(goal) + step
        maze = paint(maze, doors, OPEN)
    maze = replace(maze, start=start, goals=(goal,))
    if "tiles" in words:
        start, goal = (divmod(door, maze.width) for door in doors)
        maze, size = replace(as_tiles(maze), start=start, goals=(goal,)), chance.randint(7, 16)
        walls = Image.frombytes("L", (maze.width, maze.height), maze.tiles).point([0] + [255] * 255)
        walls = walls.resize((size * maze.width, size * maze.height), Image.NEAREST)
        image = ImageOps.colorize(walls, "white", chance.choice(INKS))
        return Shown(ImageOps.expand(image, chance.randint(10, 50), "white"), maze)

    pitch, margin = FINE * chance.randint(18, 40), FINE * chance.randint(12, 50)
    thickness, ink = FINE * chance.randint(1, 5), chance.choice(INKS)
    image = Image.new("RGB", (2 * margin + pitch * columns, 2 * margin + pitch * rows), "white")
    pen = ImageDraw.Draw(image)
    if "pale" in words:
        ink = chance.choice(["#d9a0f0", "#a0d0f0", "#f0c080", "#bbbbbb"])
    elif "solved" in words or "negative" in words:
        ink = "black"

    def point(y, x):
        return margin + x * pitch / 2, margin + y * pitch / 2

    walls = []
    for y, x in product(range(maze.height), range(maze.width)):
        if (y + x) % 2:
            (left, top), (right, bottom) = point(y - y % 2, x - x % 2), point(y + y % 2, x + x % 2)
            if "grid" in words:
                pen.line([left, top, right, bottom], "#cfe2f3", FINE)
            if maze.tiles[y * maze.width + x] == WALL:
                half = thickness / 2
                walls.append((y, x, [left - half, top - half, right + half - 1, bottom + half - 1]))
    for y, x, box in walls:
        if "colours" in words:
            ink = ["black", "#2244ee", "#22dd33", "#eecc11", "#11ccee"][(y // 9 + 2 * (x // 9)) % 5]
        elif "grey-inside" in words:
            ink = "#bbbbbb" if 0 < y < maze.height - 1 and 0 < x < maze.width - 1 else "black"
        pen.rectangle(box, ink)
    if "solved" in words:
        route = [point(2 * y + 1, 2 * x + 1) for y, x in solve(maze).route.cells()]
        pen.line(route, chance.choice([RED, "#2244ee"]), 2 * FINE)
    for (y, x), colour in [(start, GREEN), (goal, RED)] if marked else []:
        (x, y), radius = (
            point(2 * y + 1, 2 * x + 1),
            (pitch - thickness) * chance.uniform(0.25, 0.4),
        )
        draw = pen.ellipse if "dots" in words else pen.rectangle
        draw([x - radius, y - radius, x + radius, y + radius], colour)
    return Shown(image.reduce(FINE), maze)


# A maze of any shape is its cells' outlines. Those that share a side are neighbours.


def _rings(chance):
    rings, sectors = chance.randint(4, 7), 18

    def corner(ring, sector):
        angle = 2 * pi * (sector % sectors) / sectors
        return (ring + 3) * cos(angle), (ring + 3) * sin(angle)

    cells = [
        [corner(r, s), corner(r, s + 1), corner(r + 1, s + 1), corner(r + 1, s)]
        for r, s in product(range(rings), range(sectors))
    ]
    return cells, chance.randint(26, 38)


def _honeycomb(chance):
    radius, turns = chance.randint(4, 7), [pi / 6 + k * pi / 3 for k in range(6)]
    spots = [
        (q, r) for q, r in product(range(-radius, radius + 1), repeat=2) if abs(q + r) <= radius
    ]
    cells = [[(sqrt(3) * (q + r / 2) + cos(a), 1.5 * r + sin(a)) for a in turns] for q, r in spots]
    return cells, chance.randint(18, 28)


def _sketch(chance):
    size = chance.randint(8, 13)
    posts = {
        (y, x): (x + chance.uniform(-0.17, 0.17), y + chance.uniform(-0.17, 0.17))
        for y, x in product(range(size + 1), repeat=2)
    }
    cells = [
        [posts[y, x], posts[y, x + 1], posts[y + 1, x + 1], posts[y + 1, x]]
        for y, x in product(range(size), repeat=2)
    ]
    return cells, chance.randint(36, 55)


def _free(chance, cells, scale):
    low = min(value for cell in cells for corner in cell for value in corner)
    high = max(value for cell in cells for corner in cell for value in corner)
    cells = [
        [tuple(round(FINE * (30 + scale * (v - low)) + 1e-4) for v in at) for at in cell]
        for cell in cells
    ]
    walls = {}
    for number, cell in enumerate(cells):
        for side in pairwise(cell + cell[:1]):
            walls.setdefault(frozenset(side), []).append(number)
    ways, stack = {0: []}, [0]
    while stack:
        here = stack[-1]
        doors = [(side, pair) for side, pair in walls.items() if here in pair and {*pair} - {*ways}]
        if not doors:
            stack.pop()
            continue
        side, pair = chance.choice(doors)
        del walls[side]
        stack.append(sum(pair) - here)
        ways[stack[-1]] = [*ways[here], _mean(side)]
    image = Image.new("RGB", [round(FINE * (60 + scale * (high - low)))] * 2, "white")
    pen, thickness, ink = (
        ImageDraw.Draw(image),
        FINE * chance.randint(2, 4),
        chance.choice(INKS[:3]),
    )
    for side in walls:
        pen.line([*side], ink, thickness)
        for corner in side:
            pen.circle(corner, thickness / 2, ink)
    last = max(ways, key=lambda cell: len(ways[cell]))
    way = [_mean(cells[0]), *ways[last], _mean(cells[last])]
    pen.circle(way[0], 7 * FINE, GREEN)
    pen.circle(way[-1], 7 * FINE, RED)
    return Shown(image.reduce(FINE), None, sum(map(dist, way, way[1:])) / dist(way[0], way[-1]))


def _mean(points):
    return tuple(sum(values) / len(points) for values in zip(*points, strict=True))


def _sheet(image, chance):
    image = ImageOps.expand(image, (40, 150, 40, 90), "white")
    pen = ImageDraw.Draw(image)
    pen.text((40, 35), "Name: " + "_" * (image.width // 20), "black", font_size=18)
    pen.text(
        (image.width / 2, 110),
        "Find the way home",
        "black",
        anchor="mm",
        font_size=chance.randint(22, 38),
    )
    pen.text(
        (image.width / 2, image.height - 45), "Free to print", "grey", anchor="mm", font_size=13
    )
    return image


def _frame(image, chance):
    box = [15, 15, image.width - 15, image.height - 15]
    ImageDraw.Draw(image).rounded_rectangle(
        box, chance.choice([0, 20]), None, "black", chance.randint(1, 5)
    )
    return image


def _toolbar(image, chance):
    image = ImageOps.expand(image, (0, 130, 0, 300), "white")
    pen = ImageDraw.Draw(image)
    pen.rectangle([0, 0, image.width, 130], chance.choice(["#3a1670", "#1a73e8", "#202124"]))
    pen.rounded_rectangle([30, 50, image.width - 30, 105], 25, "#666666")
    pen.rectangle([0, image.height - 90, image.width, image.height], "#e4e4e4")
    for x in range(40, image.width - 40, 110):
        pen.rounded_rectangle(
            [x, image.height - 65, x + 36, image.height - 29], 7, None, "#1a73e8", 4
        )
    return image


def _tilt(image, degrees, chance):
    return image.rotate(degrees * chance.choice([-1, 1]), Image.BICUBIC, True, fillcolor="white")


def _perspective(image, chance):
    (width, height), ground = image.size, image.getpixel((0, 0))
    g, h = (chance.uniform(-0.1, 0.1) / length for length in image.size)
    a, b = chance.uniform(-0.05, 0.05), chance.uniform(-0.05, 0.05)
    numbers = 1.25, a, -0.12 * width, b, 1.25, -0.12 * height, g, h
    larger = image.resize((round(1.25 * width), round(1.25 * height)), Image.BICUBIC)
    numbers = (
        *numbers[:2],
        1.25 * numbers[2],
        *numbers[3:5],
        1.25 * numbers[5],
        g / 1.25,
        h / 1.25,
    )
    return larger.transform(
        larger.size, Image.PERSPECTIVE, numbers, Image.BICUBIC, fillcolor=ground
    )


def _lit(image, light, chance):
    paper = chance.choice(["#f4f0c8", "#e8e4d8", "#f0e0dc"])
    light = ImageOps.colorize(light.resize(image.size, Image.BICUBIC), "black", paper)
    grain = Image.frombytes("L", image.size, chance.randbytes(image.width * image.height))
    image = ImageChops.multiply(image.filter(ImageFilter.GaussianBlur(0.6)), light)
    return ImageChops.add(image, grain.point(lambda value: value // 18).convert("RGB"), offset=-7)


def _dim(image, chance):
    return _lit(
        image,
        Image.frombytes("L", (2, 2), bytes(chance.randint(140, 255) for _ in range(4))),
        chance,
    )


def _shadow(image, chance):
    light = Image.new("L", (100, 100), 255)
    edge = [(0, 0), (chance.randint(5, 70), 0), (chance.randint(20, 90), 100), (0, 100)]
    ImageDraw.Draw(light).polygon(edge, chance.randint(130, 180))
    return _lit(image, light.filter(ImageFilter.GaussianBlur(chance.uniform(1, 5))), chance)


def _jpeg(image, chance):
    file = BytesIO()
    image.save(file, "JPEG", quality=chance.randint(45, 85))
    return Image.open(file)


MISHAPS = {
    "sheet": _sheet,
    "frame": _frame,
    "toolbar": _toolbar,
    "negative": lambda image, _: ImageOps.colorize(image.convert("L"), "white", "#1b1b20"),
    "bars": lambda image, chance: ImageOps.expand(image, (0, chance.randint(60, 300)), "black"),
    "desk": lambda image, chance: ImageOps.expand(image, chance.randint(20, 90), "#70492d"),
    "askew": lambda image, chance: _tilt(image, chance.uniform(0.2, 1.2), chance),
    "tilt": lambda image, chance: _tilt(image, chance.uniform(2, 8), chance),
    "perspective": _perspective,
    "dim": _dim,
    "shadow": _shadow,
    "jpeg": _jpeg,
}


def sighted(image, *settings):
    """Pillow stands in for the page's canvas."""
    return run(sighting(Pixels.of(image.convert("RGB").tobytes(), *image.size), *settings))


def outcome(shown):
    found = sighted(shown.image)
    if not (found and found.is_sure):
        return "asked"
    maze = found.maze
    if shown.maze:
        ends = {maze.start, *maze.goals} == {shown.maze.start, *shown.maze.goals}
        return "right" if ends and maze.tiles == shown.maze.tiles else "wrong"
    # Fine tiles cut corners and walk in stairs, so only a leak or a blockage can be told.
    way = len(solve(maze).route or ()) / dist(maze.start, maze.goals[0])
    return "right" if 0.7 < way / shown.way < 1.5 else "wrong"


if __name__ == "__main__":
    first, count = map(int, sys.argv[1:])
    tally = Counter()
    for kind, seed in product(KINDS, range(first, first + count)):
        tally[result := outcome(picture(kind, seed))] += 1
        if result != "right":
            print(f"{result}: {kind}, seed {seed}", flush=True)
    print(dict(tally))
