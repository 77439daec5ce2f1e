"""Mazes that several tests read."""

ROWS = ["#########", "#S..#...#", "###.#.#.#", "#.....#G#", "#########"]
TEXT = "\n".join(ROWS)


def drawn(symbols, between="", row="{}"):
    table = dict(zip("#.SG", symbols, strict=True))
    return "\n".join(row.format(between.join(map(table.get, line))) for line in ROWS)
