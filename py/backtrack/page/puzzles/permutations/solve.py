"""Solve: how many arrangements there are, and any page of their list."""

from functools import partial
from random import randrange

from backtrack import permutations
from backtrack.core import limits
from backtrack.core.errors import PuzzleError
from backtrack.core.wording import counted, shortened
from backtrack.page.browser import dom, files
from backtrack.page.drawing import tiles
from backtrack.page.markup import tag
from backtrack.page.modes.mode import Mode
from backtrack.page.puzzles.permutations.picture import row
from backtrack.page.state.tab import Change
from backtrack.page.widgets import pager, verdict
from backtrack.page.widgets.activity import activity
from backtrack.page.widgets.stage import board
from backtrack.permutations import Answer, Word
from backtrack.permutations.orders import list_length
from backtrack.permutations.ranking import check_position
from backtrack.permutations.solver import read_position

PAGE = 24
MOST_TILES = 36
MOST_DIGITS = 27  # of a number that is written out in a sentence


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
        """Fewer to a page where they are long, or would push the verdict off a phone."""
        roomy = len(self.puzzle.letters) <= (4 if dom.is_phone() else MOST_TILES)
        return PAGE if roomy else PAGE // 4

    @property
    def count(self) -> int:
        return permutations.count(self.puzzle.letters, self.repeats)

    def refresh(self, change: Change) -> None:
        self.clear()
        dom.find("repeats").checked, dom.find("swap-order").checked = self.repeats, self.swapping
        letters = self.puzzle.letters
        few = len(letters) <= MOST_TILES
        board.show(row(letters, usual=tiles.PLAIN, narrow=dom.is_phone()) if few else None)
        self._list(1)

    def clear(self) -> None:
        self.answer = None
        pager.hide()
        dom.show("exact", False)
        dom.fill(dom.find("arrangements"))
        dom.write("position-problem", "")

    def answer_on_show(self) -> Answer | None:
        return self.answer

    def on_order(self, _: object) -> None:
        method = "backtracking" * dom.find("swap-order").checked
        self.tab.view(repeats="1" * dom.find("repeats").checked, method=method)
        self.tab.resume()

    def on_page(self, control: dom.Element) -> None:
        if self.answer:
            self._list(max(1, self.answer.first + int(dom.value_of(control)) * self.page))

    def on_jump(self, _: object) -> None:
        try:
            position = read_position(dom.find("position").value)
            check_position(position, self.count)
        except PuzzleError as error:
            dom.write("position-problem", shortened(str(error), 160))
        else:
            self._find(position)

    def on_random(self, _: object) -> None:
        position = randrange(self.count) + 1
        dom.find("position").value = str(position)
        self._find(position)

    def on_save_list(self, _: object) -> None:
        def save(text: str) -> None:
            files.download("permutations.txt", files.blob_of(text))
            self._report()

        limits.check(
            list_length(self.puzzle, self.count), limits.LIST_CHARACTERS, "characters in a list"
        )
        call = partial(permutations.listing, self.puzzle, self.repeats, self.swapping)
        activity.run("Writing the list…", call, save, stopped=self._report, seconds=None)

    def _find(self, position: int) -> None:
        dom.write("position-problem", "")
        self._list(position - (position - 1) % self.page, position)

    def _list(self, first: int, marked: int = 0) -> None:
        call = partial(
            permutations.solving,
            self.puzzle,
            algorithm="backtracking" if self.swapping else None,
            limit=self.page,
            from_=first,
            repeats=self.repeats,
        )
        activity.run("Arranging…", call, partial(self._show, marked))

    def _show(self, marked: int, answer: Answer) -> None:
        self.answer = answer
        items = [
            tag(
                "li",
                tag("small", _brief(at)),
                tag("mark" if at == (marked or answer.rank) else "span", text),
            )
            for at, text in enumerate(answer.solutions, answer.first)
        ]
        listing = dom.find("arrangements")
        listing.style.setProperty("--letters", len(self.puzzle.letters) + len(_brief(answer.first)))
        dom.fill(listing, items)
        last = answer.first + len(items) - 1
        pager.show(
            f"{_brief(answer.first)} to {_brief(last)}", answer.first > 1, last < answer.count
        )
        dom.show("exact", answer.count >= 10**MOST_DIGITS)
        dom.find("exact-count").value, dom.find("exact-rank").value = (
            str(answer.count),
            str(answer.rank),
        )
        self._report()

    def _report(self) -> None:
        if answer := self.answer:
            few = answer.count < 10**MOST_DIGITS
            headline = (
                counted(answer.count, "arrangement")
                if few
                else f"{_about(answer.count).capitalize()} arrangements"
            )
            order = "in swap order" if self.swapping else "in order"
            place = f"{answer.rank:,}" if answer.rank < 10**MOST_DIGITS else _about(answer.rank)
            verdict.say(
                "solved",
                headline,
                f"Listed {order}, {shortened(self.puzzle.text, 30)} is number {place}.",
            )


def _brief(position: int) -> str:
    return f"{position:,}" if position < 10**9 else f"…{position % 10**6:07,}"


def _about(number: int) -> str:
    digits = str(number)
    power = str(len(digits) - 1).translate(str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"))
    return f"about {digits[0]}.{digits[1:3]} × 10{power}"
