"""The pages to print: puzzles first, and their answers on a page of their own."""

from collections.abc import Callable, Sequence
from typing import Any

from backtrack.core import kinds
from backtrack.core.answers import Status
from backtrack.core.jobs import Job, Progress
from backtrack.page.drawing.picture import Palette
from backtrack.page.drawing.svg import svg
from backtrack.page.markup import Content, tag
from backtrack.page.puzzles.views import part

PIXELS = 700


def answering(name: str, puzzles: Sequence[Any]) -> Job[list[Any]]:
    answers = []
    for puzzle in puzzles:
        answers.append((yield from kinds.load(name).solving(puzzle, limit=1)))
        yield Progress(len(answers) / len(puzzles))
    return answers


def pages(
    name: str,
    puzzles: Sequence[Any],
    answers: Sequence[Any],
    palette: Palette,
    qr_code: Callable[[Any], Content | None],
) -> Content:
    """With no `answers` there is no key."""
    pictures = part(name, "picture")

    def item(number: int, puzzle: Any, answer: Any = None) -> Content:
        code = None if answer else qr_code(puzzle)
        return tag(
            "figure",
            tag("b", f"{number}.") if len(puzzles) > 1 else "",
            tag("div", svg(pictures.figure(puzzle, answer), palette, PIXELS), class_="figure"),
            tag("figcaption", code, "Play it online") if code else "",
            tag("p", answer.reason) if answer and answer.status is not Status.SOLVED else "",
        )

    sheet = tag(
        "section",
        tag("header", tag("h1", name.title()), tag("p", "Name", class_="blank")),
        tag("p", pictures.task(puzzles[0])),
        tag("div", [item(*each) for each in enumerate(puzzles, 1)], class_="figures"),
        class_="puzzles several" if len(puzzles) > 1 else "puzzles",
    )
    key = [item(n, *pair) for n, pair in enumerate(zip(puzzles, answers, strict=False), 1)]
    if not key:
        return sheet
    heading = tag("header", tag("h1", f"{name.title()}: answer key"))
    return sheet, tag("section", heading, tag("div", key, class_="figures"), class_="key")
