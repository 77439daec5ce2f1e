"""Take the manual's pictures and the link preview: `python -m docs.pictures`."""

import io
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

ROOT = Path(__file__).parent.parent

# Not one of our samples: it keeps a grid, and has names of its own.
HOMEWORK = """\
def n_queens(n):
    board = [["."] * n for _ in range(n)]
    if place(board, 0):
        return ["".join(line) for line in board]

def place(board, row):
    if row == len(board):
        return True
    for col in range(len(board)):
        if not attacked(board, row, col):
            board[row][col] = "Q"
            if place(board, row + 1):
                return True
            board[row][col] = "."
    return False

def attacked(board, row, col):
    for r in range(row):
        c = board[r].index("Q")
        if c == col or abs(c - col) == row - r:
            return True
    return False
"""


def save(name, *screenshots, gap=40):
    images = [Image.open(io.BytesIO(each)) for each in screenshots]
    width = sum(image.width + gap for image in images) - gap
    sheet, left = Image.new("RGB", (width, images[0].height), "#e2ddd0"), 0
    for image in images:
        sheet.paste(image, (left, 0))
        left += image.width + gap
    sheet.quantize(256, Image.Quantize.FASTOCTREE).save(ROOT / name, optimize=True)


def main():
    from backtrack import alphametic, maze, permutations, queens, to_link
    from backtrack.site import build
    from tests.browser.coding import warm, write
    from tests.browser.driving import PHONE, chromium, settled_state
    from tests.browser.hosting import Host
    from tests.browser.using import press, says

    with TemporaryDirectory() as folder, Host(folder) as host, chromium() as browser:
        build(Path(folder))

        def shoot(link, status, *buttons, program="", size=(1280, 780), **options):
            viewport = {"viewport": {"width": size[0], "height": size[1]}}
            with browser.new_page(**viewport | options, reduced_motion="reduce") as page:
                page.goto(host.url + link)
                settled_state(page)
                if program:
                    write(warm(page), program.strip())
                    press(page, "Test my code")
                    says(page, "solved", "Right on")
                for name in buttons:
                    press(page, name)
                says(page, status)
                page.mouse.move(0, 0)
                page.wait_for_timeout(2000)  # for the fonts, and whatever follows the answer
                return page.screenshot()

        save("docs/solve.png", shoot("#maze", "solved"))
        save("static/preview.png", shoot("#maze", "solved", size=(1200, 630)))
        save("docs/watch.png", shoot(to_link(queens.Board(4), "watch", step="44"), "working"))
        changes = ["Next change"] * 6
        save("docs/code.png", shoot("#queens/code", "working", *changes, program=HOMEWORK))
        challenges = [
            (maze.make(seed=2, rows=9, columns=9)[0], "light"),
            (queens.make(seed=2)[0], "dark"),
            (alphametic.read("SEND + MORE = MONEY"), "light"),
            (permutations.Word("CHEESE"), "dark"),
        ]
        phones = [
            shoot(to_link(puzzle, "play"), "playing", "Hint", color_scheme=theme, **PHONE)
            for puzzle, theme in challenges
        ]
        save("docs/play.png", *phones, gap=16)


if __name__ == "__main__":
    sys.path.insert(0, str(ROOT / "py"))
    main()
