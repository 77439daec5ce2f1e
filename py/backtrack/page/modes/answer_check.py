"""Check my answer: the folded section of Solve that takes the output of any program."""

from functools import partial
from typing import TYPE_CHECKING

from backtrack.core.errors import PuzzleError
from backtrack.page.browser import dom
from backtrack.page.controls import Actions
from backtrack.page.jobs.slices import outcome_of
from backtrack.page.modes.view import SomeView
from backtrack.page.state.tab import SomeTab
from backtrack.page.widgets.activity import activity
from backtrack.page.widgets.stage import stage

if TYPE_CHECKING:
    from backtrack.programs.judging import Report


class AnswerCheck:
    """While it is unfolded and has an answer to show, its picture lies over Solve's own."""

    def __init__(self) -> None:
        self._unfolded = False
        self._subject: tuple[SomeTab, SomeView] | None = None

    def actions(self) -> Actions:
        return {"fold-answer": self._fold, "check-answer": self._type}

    def refresh(self, tab: SomeTab, view: SomeView) -> None:
        self._subject = tab, view
        dom.set_value("answer-text", self._text)
        self._check()

    def clear(self) -> None:
        self._subject = None
        self._check()

    @property
    def _text(self) -> str:
        if not self._subject:
            return ""
        tab, view = self._subject
        return tab.version.notes.get(view.answer_note, "")

    def _fold(self, _: str) -> None:
        self._unfolded = not self._unfolded
        self._check()

    def _type(self, text: str) -> None:
        if self._subject:
            tab, view = self._subject
            tab.note(**{view.answer_note: text})
            self._check()

    def _check(self) -> None:
        if self._subject and self._unfolded and self._text.strip():
            from backtrack.programs.judging import checking  # start-up can do without it

            call = partial(outcome_of, partial(checking, self._subject[0].puzzle, self._text))
            activity.run_quietly(call, partial(self._show, self._text))
        else:
            dom.write("answer-verdict", "")
            stage.cover(None)

    def _show(self, text: str, report: "Report | PuzzleError") -> None:
        if not (self._subject and self._unfolded and text == self._text):
            return
        tab, view = self._subject
        if isinstance(report, PuzzleError):
            tone, sentence, picture = "reject", str(report), None
        else:
            tone, sentence = "solved" if report.valid else "reject", report.sentence
            picture = view.fault(tab.puzzle, report.marks)
        dom.find("answer-verdict").dataset.tone = tone
        dom.write("answer-verdict", sentence)
        stage.cover(picture)
