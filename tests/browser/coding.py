"""Use Code as a person does."""

from backtrack import to_link
from backtrack.core import links

EVERY_SOLUTION = """\
def solve(n):
    queens, found = [], []

    def fill(column):
        if column == n:
            found.append(queens.copy())
            return
        for row in range(n):
            if is_safe(queens, row):
                queens.append(row)
                fill(column + 1)
                queens.pop()

    fill(0)
    return found


def is_safe(queens, row):
    for column, other in enumerate(queens):
        distance = len(queens) - column
        if other == row or abs(other - row) == distance:
            return False
    return True
"""


def link_to(puzzle, source, **fields):
    texts = {name: str(value) for name, value in fields.items()}
    return to_link(puzzle, "code", code=links.pack(source.encode()), **texts)


def warm(page):
    page.locator("[data-sandbox=true] .cm-editor").wait_for(timeout=60_000)
    return page


def write(page, source):
    page.get_by_role("textbox", name="Your program").click()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text(source)
