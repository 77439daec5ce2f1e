"""What the tests found: the smallest puzzle that fails, and a way into it."""

from backtrack.core.exercises import Exercise
from backtrack.core.kinds import P
from backtrack.page.drawing.svg import svg
from backtrack.page.markup import Content, button, tag
from backtrack.page.modes.view import SomeView
from backtrack.programs.judging import Verdict

PIXELS = 140  # about what the style sheet leaves it, so that its labels do not shrink
TONES = {"right": "solved", "wrong": "impossible", "unchecked": "undecided"}


def markup(view: SomeView, exercise: Exercise[P], found: Verdict) -> Content:
    parts = [tag("h3", found.words.headline, data_tone=TONES[found.status])]
    parts.append(tag("p", found.words.detail))
    if found.offer:
        label = f"Test again: {exercise.conventions[found.offer]}"
        parts.append(button(label, "take-convention", found.offer, class_="primary"))
    if found.puzzle is not None:
        facts = {"The call": found.call, "What came back": found.returned}
        listed = [[tag("dt", name), tag("dd", text)] for name, text in facts.items() if text]
        board = svg(view.fault(found.puzzle, found.marks), pixels=PIXELS, labelled=True)
        parts += tag("div", board, tag("dl", listed)), button("Step through it", "step-through")
    return parts
