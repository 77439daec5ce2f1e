"""Play: swap the jumbled letters back into the word."""

from functools import partial

from backtrack.core.wording import Words, counted
from backtrack.page.controls import Actions
from backtrack.page.drawing import tiles
from backtrack.page.drawing.picture import Picture
from backtrack.page.modes.play.round import Controls, Round, Wish
from backtrack.page.puzzles.permutations.picture import row
from backtrack.page.state.wishes import Options
from backtrack.permutations import Items, Word, clue
from backtrack.permutations.play import Hint, Jumble, Move


def another(_: Word, __: Wish) -> Options:
    return {}


class Table:
    def __init__(self, round_: Round[Word, Jumble, Move, Hint]) -> None:
        self._round = round_
        self._selected: int | None = None
        self.controls = Controls(self.actions())

    def actions(self) -> Actions:
        return {"tile": lambda position: self._choose(int(position))}

    def picture(self, narrow: bool) -> Picture:
        jumble, selected = self._round.position, self._selected
        pairs = zip(jumble.letters, (self._round.before or jumble).letters, strict=True)
        changed = [position for position, (new, old) in enumerate(pairs) if new != old]
        came_from = dict(zip(changed, changed[::-1], strict=True))
        drawn = partial(row, jumble.letters, came_from=came_from, narrow=narrow)
        if jumble.won:
            return drawn(usual=tiles.SOLVED)
        looks = dict.fromkeys(jumble.given, tiles.GIVEN)
        if selected is not None:
            looks[selected] = tiles.PLACED
        return drawn(looks, action="tile", selected=selected)

    def standing(self) -> Words:
        made, word = self._round.attempt.made, self._round.position.word
        task = "Find the order" if isinstance(word, Items) else "Find the word"
        headline = counted(made, "move") if made else task
        whole = f" A jumble uses all {len(word.letters)}." if word.take else ""
        how = f"Choose two {word.noun}s to swap them.{whole}"
        if self._round.position.is_another_word:
            spelled = "".join(self._round.position.letters)
            return Words(f"{spelled} is a word, but not the one meant", how)
        if made and not (isinstance(word, Items) or clue(word)):  # we know only so many words
            how = f"This is not the word meant, even if it spells one. {how}"
        return Words(headline, how)

    def take(self, hint: Hint) -> None:
        self._selected = None
        self._round.take(hint, follow=True)

    def _choose(self, position: int) -> None:
        if position not in self._round.position.given:
            first = self._selected
            self._selected = position if first is None else None
            self._round.redraw()
            if first is not None:
                self._round.make((first, position))
