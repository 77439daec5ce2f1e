"""The pages to print: puzzles first, and their answers on a page of their own."""

from collections.abc import Callable, Sequence

from backtrack.core.answers import A, Status
from backtrack.core.jobs import Job, Progress
from backtrack.core.kinds import Kind, P
from backtrack.page.drawing.picture import Palette
from backtrack.page.drawing.svg import svg
from backtrack.page.markup import Content, tag
from backtrack.page.modes.view import View

PIXELS = 700


def answering(kind: Kind[P, A], puzzles: Sequence[P]) -> Job[list[A]]:
    answers = []
    for puzzle in puzzles:
        answers.append((yield from kind.solving(puzzle, limit=1)))
        yield Progress(len(answers) / len(puzzles))
    return answers


def pages(
    view: View[P, A],
    puzzles: Sequence[P],
    answers: Sequence[A],
    palette: Palette,
    qr_code: Callable[[P], Content | None],
) -> Content:
    """With no `answers` there is no key."""
    name = view.kind.name

    def item(number: int, puzzle: P, answer: A | None = None) -> Content:
        code = None if answer else qr_code(puzzle)
        return tag(
            "figure",
            tag("b", f"{number}.") if len(puzzles) > 1 else "",
            tag("div", svg(view.figure(puzzle, answer), palette, PIXELS), class_="figure"),
            tag("figcaption", code, "Play it online") if code else "",
            tag("p", answer.reason) if answer and answer.status is not Status.SOLVED else "",
        )

    sheet = tag(
        "section",
        tag("header", tag("h1", name.title()), tag("p", "Name", class_="blank")),
        tag("p", view.task(puzzles[0])),
        tag("div", [item(*each) for each in enumerate(puzzles, 1)], class_="figures"),
        class_="puzzles several" if len(puzzles) > 1 else "puzzles",
    )
    key = [item(n, *pair) for n, pair in enumerate(zip(puzzles, answers, strict=False), 1)]
    if not key:
        return sheet
    heading = tag("header", tag("h1", f"{name.title()}: answer key"))
    return sheet, tag("section", heading, tag("div", key, class_="figures"), class_="key")
