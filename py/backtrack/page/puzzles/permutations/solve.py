"""Solve: how many arrangements there are, and any page of their list."""

from functools import partial
from random import randrange

from backtrack import permutations
from backtrack.core import limits
from backtrack.core.errors import PuzzleError
from backtrack.core.wording import MOST_DIGITS, shortened
from backtrack.page.browser import dom, files
from backtrack.page.controls import Actions
from backtrack.page.modes.mode import Mode
from backtrack.page.modes.pages import keep_place, linked_place
from backtrack.page.puzzles.permutations import listing
from backtrack.page.puzzles.permutations.picture import row
from backtrack.page.state.tab import Change
from backtrack.page.widgets.activity import activity
from backtrack.page.widgets.stage import stage
from backtrack.page.widgets.verdict import verdict
from backtrack.permutations import Answer, Word
from backtrack.permutations.orders import list_length
from backtrack.permutations.ranking import check_position
from backtrack.permutations.solver import read_position


class Solve(Mode[Word]):
    answer: Answer | None = None

    @property
    def repeats(self) -> bool:
        return "repeats" in self.tab.extras

    @property
    def swapping(self) -> bool:
        return self.tab.extras.get("method") == "backtracking"

    @property
    def page(self) -> int:
        return listing.page_length(self.puzzle, dom.is_phone())

    @property
    def count(self) -> int:
        return permutations.count(self.puzzle.letters, self.repeats, self.puzzle.take)

    def actions(self) -> Actions:
        return {
            "repeats": lambda on: self._order(repeats="1" if on else ""),
            "swap-order": lambda on: self._order(method="backtracking" if on else ""),
            "page": self._turn,
            "jump": lambda _: self._jump(dom.find("position").value),
            "random": self._jump_anywhere,
            "save-list": self._save_list,
        }

    def refresh(self, change: Change) -> None:
        self.clear()
        self._offer_controls()
        letters = self.puzzle.letters
        few = len(letters) <= listing.MOST_TILES
        numbered = not self.puzzle.take  # or there would be more numbers than places
        stage.show(row(letters, narrow=dom.is_phone(), numbered=numbered) if few else None)
        place = linked_place(self.tab, self.count) if "at" in self.tab.extras else 1
        self._list(place, marked=(place - 1) % self.page > 0)

    def clear(self) -> None:
        self.answer = None
        verdict.offer_pages()
        dom.show("exact", False)
        dom.fill("arrangements")
        dom.write("position-problem", "")

    def answer_on_show(self) -> Answer | None:
        return self.answer

    def _offer_controls(self) -> None:
        word, count = self.puzzle, self.count
        has_twins = len(set(word.letters)) < len(word.letters)
        dom.find("repeats").checked, dom.find("swap-order").checked = self.repeats, self.swapping
        dom.write("repeats-label", f"Count equal {word.noun}s as different")
        dom.show("list-controls", count > 1 or has_twins)
        dom.show("repeats-choice", has_twins)
        for name in ("jump", "swap-choice"):
            dom.show(name, count > 1)
        dom.show("save-list", count > 1 and list_length(word, count) <= limits.LIST_CHARACTERS)

    def _order(self, **extras: str) -> None:
        self.tab.view(**extras, at="")
        self.tab.resume()

    def _turn(self, by: str) -> None:
        if self.answer:
            self._list(max(1, self.answer.first + int(by) * self.page))

    def _jump(self, text: str) -> None:
        try:
            position = read_position(text)
            check_position(position, self.count)
        except PuzzleError as error:
            dom.write("position-problem", shortened(str(error), 160))
        else:
            dom.write("position-problem", "")
            self._list(position, marked=True)

    def _jump_anywhere(self, _: str) -> None:
        dom.set_value("position", position := str(randrange(self.count) + 1))
        self._jump(position)

    def _save_list(self, _: str) -> None:
        def save(text: str) -> None:
            files.download("permutations.txt", files.blob_of(text))
            self._report()

        call = partial(permutations.listing, self.puzzle, self.repeats, self.swapping)
        activity.run("Writing the list", call, save, stopped=self._report, seconds=None)

    def _list(self, place: int, marked: bool = False) -> None:
        """Show the page that has this place on it."""
        keep_place(self.tab, place)
        call = partial(
            permutations.solving,
            self.puzzle,
            algorithm="backtracking" if self.swapping else None,
            limit=self.page,
            from_=place - (place - 1) % self.page,
            repeats=self.repeats,
        )
        activity.run("Arranging", call, partial(self._show, place * marked))

    def _show(self, marked: int, answer: Answer) -> None:
        self.answer = answer
        letters = listing.line_length(self.puzzle) + len(listing.brief(answer.first))
        dom.find("arrangements").style.setProperty("--letters", letters)
        dom.fill("arrangements", listing.items(answer, marked or answer.rank))
        verdict.offer_pages(*listing.pager(answer))
        dom.show("exact", answer.count >= 10**MOST_DIGITS)
        dom.set_value("exact-count", str(answer.count))
        dom.set_value("exact-rank", str(answer.rank))
        self._report()

    def _report(self) -> None:
        if self.answer:
            verdict.say("solved", *self.tab.kind.verdict(self.puzzle, self.answer))
