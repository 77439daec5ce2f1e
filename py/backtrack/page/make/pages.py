"""A sheet's pages, for the preview and for print. The key comes last, on pages of its own."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from backtrack.core import kinds
from backtrack.core.answers import Answer, Status
from backtrack.core.jobs import WORKING, Job, OutOfTime, Progress, within
from backtrack.page.drawing.picture import Palette
from backtrack.page.drawing.svg import svg
from backtrack.page.make.layout import MILLIMETRES, PAPERS, Need, Place, Size, arranged
from backtrack.page.make.sheet import UNTITLED, Sheet
from backtrack.page.make.supply import Hand
from backtrack.page.markup import Content, Markup, button, tag
from backtrack.page.puzzles.views import maker_of, view_of

PIXELS = 700
KEYS_TO_A_PAGE = 12
KEY_REPORTS = 20_000  # of progress, after which a puzzle goes without its answer
MOST_REMEMBERED = 1_200
# The most characters in a QR code of each size, the most puzzles on a page with room for it,
# and its side in ems.
CODE_SIZES = {
    "small": (190, 6, 6.5),
    "medium": (520, 6, 9.8),
    "large": (1_200, 2, 14.8),
    "huge": (2_300, 1, 20.3),
}


class Code(NamedTuple):
    picture: Markup
    characters: int


class Drawn(NamedTuple):
    picture: Markup
    size: Size  # at which it is easy to write on


class Question(NamedTuple):
    content: Content
    need: Need


class Press:
    """It remembers what it has solved and drawn, so that a change to a sheet is quick."""

    def __init__(self, palette: Callable[[bool], Palette], code: Callable[[object], Code | None]):
        """`palette` is told whether colour is wanted."""
        self.answers: dict[object, Answer] = {}
        self._palette, self._code = palette, code
        self._drawn: dict[tuple[object, bool, bool], Drawn] = {}
        self._codes: dict[object, Code | None] = {}

    def pages(self, sheet: Sheet, hands: Sequence[Hand]) -> Job[list[Markup]]:
        """Each is reported as `found`."""
        if len(self._drawn) > MOST_REMEMBERED:
            self._drawn, self._codes, self.answers = {}, {}, {}
        pages, title = [], sheet.title or UNTITLED
        for pupil, hand in enumerate(hands):
            version = tag("small", f"Sheet {pupil + 1}") if len(hands) > 1 else ""
            for start in range(0, len(hand), sheet.per_page):
                puzzles, questions = hand[start : start + sheet.per_page], []
                for place, puzzle in enumerate(puzzles, start):
                    questions.append(self._question(sheet, puzzle, place, len(puzzles), not pupil))
                    yield WORKING
                heading = [tag("h2", tag("span", title), version), _name_line(sheet)]
                pages.append(_page(heading, _placed(questions)))
                yield Progress(found=pages[-1])
        # No pupil's answers are split between two pages, if they fit on one.
        each = len(sheet.items) or 1
        to_a_page = KEYS_TO_A_PAGE // each * each or KEYS_TO_A_PAGE
        keys = [(pupil, *pair) for pupil, hand in enumerate(hands) for pair in enumerate(hand)]
        for start in range(0, len(keys) if "key" in sheet.switches else 0, to_a_page):
            figures = []
            for pupil, place, puzzle in keys[start : start + to_a_page]:
                label = (f"Sheet {pupil + 1}, no. " if len(hands) > 1 else "") + f"{place + 1}."
                figures.append((yield from self._answer(sheet, puzzle, label)))
                yield WORKING
            heading = [tag("h2", tag("span", title), tag("small", "Answer key"))]
            pages.append(_page(heading, figures, "key"))
            yield Progress(found=pages[-1])
        return pages

    def _question(
        self, sheet: Sheet, puzzle: object, place: int, on_the_page: int, can_change: bool
    ) -> Question:
        number, kind = place + 1, kinds.kind_of(puzzle)
        task, clue = view_of(kind.name).task(puzzle), kind.clue(puzzle)
        label = f"{number}. " if len(sheet.items) > 1 else ""
        clue = clue and f" Clue: {clue}."
        changes = [
            button("Another", "make.replace", place, aria_label=f"Replace puzzle {number}"),
            button("Remove", "make.remove", place, aria_label=f"Remove puzzle {number}"),
        ]
        words = tag("p", label and tag("b", label), task, clue and tag("b", clue))
        side, code = self._code_for(puzzle, on_the_page) if "qr" in sheet.switches else (0, "")
        picture, size = self._picture(sheet, puzzle, None)
        buttons = tag("div", changes, class_="changes") if can_change else ""
        need = Need(size, len(label + task + clue), side)
        return Question([picture, buttons, code, tag("figcaption", words)], need)

    def _answer(self, sheet: Sheet, puzzle: object, label: str) -> Job[Markup]:
        kind = kinds.kind_of(puzzle)
        if puzzle not in self.answers:
            try:
                solving = within(KEY_REPORTS, kind.solving(puzzle, limit=2))
                self.answers[puzzle] = yield from _quietly(solving)
            except OutOfTime:
                reason = "It takes too long to solve here."
                self.answers[puzzle] = kind.answer_type(Status.UNDECIDED, reason)
        answer = self.answers[puzzle]
        is_solved = answer.status is Status.SOLVED
        note = maker_of(kind.name).other_answers(puzzle, answer) if is_solved else answer.reason
        caption = tag("figcaption", tag("p", tag("b", label), " ", note))
        return tag("figure", self._picture(sheet, puzzle, answer).picture, caption)

    def _picture(self, sheet: Sheet, puzzle: object, answer: Answer | None) -> Drawn:
        in_colour = "colour" in sheet.switches
        if (key := (puzzle, bool(answer), in_colour)) not in self._drawn:
            maker = maker_of(kinds.kind_of(puzzle).name)
            picture = maker.on_paper(puzzle, answer)
            drawn = svg(picture, self._palette(in_colour), PIXELS)
            scale = maker.millimetres_to_a_unit(puzzle, picture) / MILLIMETRES
            size = Size(picture.width * scale, picture.height * scale)
            self._drawn[key] = Drawn(tag("div", drawn, class_="figure"), size)
        return self._drawn[key]

    def _code_for(self, puzzle: object, on_the_page: int) -> tuple[float, Content]:
        """With its side."""
        code = self._codes[puzzle] = self._codes.get(puzzle) or self._code(puzzle)
        for size, (characters, most, side) in CODE_SIZES.items():
            if code and code.characters <= characters and on_the_page <= most:
                caption = tag("small", "Play online")
                return side, tag("div", code.picture, caption, class_="code", data_size=size)
        return 0, ""


def blank_page(sheet: Sheet, advice: str) -> Markup:
    heading = [tag("h2", tag("span", sheet.title or UNTITLED)), _name_line(sheet)]
    return _page(heading, [tag("p", advice, class_="advice")])


def _placed(questions: Sequence[Question]) -> list[Markup]:
    """For paper either way up, since that is chosen only in the browser's dialog."""
    needs = tuple(question.need for question in questions)
    places = {f"data_{way}": arranged(needs, paper) for way, paper in PAPERS.items()}
    marks = [{way: _marks(each[at]) for way, each in places.items()} for at in range(len(needs))]
    # A tap gives one the focus, which keeps its buttons up even if the page then moves.
    return [
        tag("figure", question.content, tabindex="-1", **marked)
        for question, marked in zip(questions, marks, strict=True)
    ]


def _marks(place: Place) -> str:
    """For the style sheet to match: the page's policy allows no inline styles."""
    marks = f"columns-{place.columns} parts-{place.parts}"
    return f"{marks} code-beside" if place.code_beside else marks


def _name_line(sheet: Sheet) -> Content:
    return tag("p", "Name", class_="blank") if "name" in sheet.switches else ""


def _page(heading: Content, figures: Sequence[Markup], sort: str = "puzzles") -> Markup:
    body = tag("div", figures, class_="figures", data_count=len(figures))
    return tag("div", tag("div", heading, class_="heading"), body, class_=f"page {sort}")


def _quietly(solving: Job[Answer]) -> Job[Answer]:
    """What it finds on the way is no page."""
    while True:
        try:
            next(solving)
        except StopIteration as end:
            answer: Answer = end.value
            return answer
        yield WORKING
