"""Play: swap the jumbled letters back into the word."""

from backtrack.core.wording import counted
from backtrack.page.browser import dom
from backtrack.page.drawing import tiles
from backtrack.page.drawing.picture import Picture
from backtrack.page.modes.play import Playing
from backtrack.page.puzzles.permutations.picture import row
from backtrack.page.widgets.stage import board
from backtrack.permutations import Word
from backtrack.permutations.play import Jumble


class Play(Playing[Word]):
    _selected: int | None = None

    def begin(self) -> None:
        self._selected = None

    def picture(self, before: Jumble | None) -> Picture:
        jumble = self.position
        pairs = zip(jumble.letters, (before or jumble).letters, strict=True)
        changed = [position for position, (new, old) in enumerate(pairs) if new != old]
        came_from = dict(zip(changed, changed[::-1], strict=True))
        if jumble.won:
            return row(
                jumble.letters, usual=tiles.SOLVED, came_from=came_from, narrow=dom.is_phone()
            )
        looks = dict.fromkeys(jumble.given, tiles.GIVEN)
        if self._selected is not None:
            looks[self._selected] = tiles.PLACED
        return row(
            jumble.letters,
            looks,
            came_from=came_from,
            action="tile",
            selected=self._selected,
            narrow=dom.is_phone(),
        )

    def standing(self) -> tuple[str, str]:
        headline = counted(self.attempt.made, "move") if self.attempt.made else "Find the word"
        return headline, "Choose two letters to swap them."

    def find_hint(self) -> None:
        self._selected, position = None, self.position.first_wrong()
        letter = self.puzzle.letters[position]
        self.give_hint(True, f"{letter} goes in place {position + 1}", "It stays there.", ["hint"])

    def another(self) -> dict[str, object]:
        return {}

    def key(self, event: dom.Event) -> bool:
        step = {"ArrowLeft": -1, "ArrowRight": 1}.get(event.key)
        if not step or self.over:
            return False
        letters = list(board.element.querySelectorAll("[data-do=tile]"))
        at = int(dom.value_of(event.target)) if event.target.matches("[data-do=tile]") else None
        letters[0 if at is None else (at + step) % len(letters)].focus()
        return True

    def on_tile(self, control: dom.Element) -> None:
        chosen, first = int(dom.value_of(control)), self._selected
        if chosen in self.position.given:
            return
        self._selected = chosen if first is None else None
        board.show(self.picture(None))
        if first is not None:
            self.make(first, chosen)
