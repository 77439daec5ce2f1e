"""The markup of Code's panels. All of their text comes from a program, and stays text."""

from collections.abc import Mapping

from backtrack.core.exercises import Exercise, Program
from backtrack.core.kinds import P
from backtrack.core.wording import counted
from backtrack.page.markup import Content, button, tag
from backtrack.programs.tracing.moments import INNERMOST, Moment

DEEPEST_INDENT = 12
ANSWERS = {
    "one": "One solution",
    "shortest": "A shortest route",
    "all": "All solutions",
    "count": "How many there are",
    "yes-no": "Whether there is one",
}


def choices(titles: Mapping[str, str], chosen: str) -> Content:
    return [tag("option", title, value=v, selected=v == chosen) for v, title in titles.items()]


def frames(moment: Moment | None) -> Content:
    if not (moment and moment.frames):
        return tag("li", "No call is in progress.", class_="quiet")
    rows = [
        tag(
            "li",
            tag("b", frame.call),
            [
                tag("span", f"{name} = ", tag("mark", text) if changed else text)
                for name, text, changed in frame.variables
            ],
        )
        for frame in moment.frames
    ]
    if moment.hidden:
        rows.insert(-INNERMOST, tag("li", counted(moment.hidden, "more call"), class_="quiet"))
    return rows


def call_tree(moment: Moment | None) -> Content:
    """A click on a call goes to the step at which it began."""
    return [
        tag(
            "li",
            tag("span", "│ " * min(depth, DEEPEST_INDENT), aria_hidden="true"),
            button([call, "" if result is None else tag("span", f" → {result}")], "seek", begun),
            class_="open" if result is None else None,
        )
        for depth, call, result, begun in (moment.calls if moment else ())
    ]


def expectations(exercise: Exercise[P], program: Program) -> Content:
    answers = choices({name: ANSWERS[name] for name in exercise.answers}, program.answer)
    boxes = [
        tag(
            "label",
            tag("input", type="checkbox", name=name, checked=name in program.conventions),
            meaning,
            class_="check",
        )
        for name, meaning in exercise.conventions.items()
    ]
    select = tag("select", answers, data_change="answer")
    return [
        tag("label", "The call gives", select, class_="inline"),
        tag("div", boxes, data_change="convention"),
    ]
