"""Making a board by growing regions around its queens.

Each queen starts as a region of one square, and squares in no region count as blocked. A square
joins a region only if the level's rules can then rule it out. That brings the solver back to the
board as it was before, so the board stays solvable by those rules alone.
"""

from collections.abc import Sequence
from itertools import pairwise

from backtrack.core.chance import Chance
from backtrack.core.jobs import WORKING, Job
from backtrack.queens.explain.rules import RULES, Rule, finding_level, follow, ruled_out
from backtrack.queens.model import LETTERS, Board
from backtrack.queens.regions.solver import placings
from backtrack.queens.solvers.grid import bits
from backtrack.queens.solvers.layout import Layout, State

REGROWINGS = 8
VIGOURS = (1, 1, 2, 4)  # regions grow at different rates, so that they end in different sizes
TRIES_PER_REPORT = 10


def growing(size: int, level: str, chance: Chance) -> Job[Board | None]:
    """One attempt. It fails if holes remain, or if the board turns out too easy."""
    garden = Garden(size, RULES[level], chance)
    for _ in range(REGROWINGS):
        if not (yield from garden.spreading()):
            return None
        if not garden.holes:
            board = garden.board()
            return board if (yield from finding_level(board)) == level else None
        garden.clear_around_holes()
    return None


class Garden:
    def __init__(self, size: int, rules: Sequence[Rule], chance: Chance) -> None:
        self._rules, self._chance = rules, chance
        self._layout = Layout(size, "A" * size**2)
        self._layout.regions = dict.fromkeys(LETTERS[:size], 0)
        self._everything = self.holes = (1 << size**2) - 1
        self._queens = _planted(size, chance)
        for letter, queen in zip(LETTERS, self._queens, strict=False):
            self._toggle(queen, letter)

    def spreading(self) -> Job[bool]:
        """Grow until no region can. It fails if one is left as a lone square, a free queen."""
        regions, chance = self._layout.regions, self._chance
        refused = dict.fromkeys(regions, 0)
        turns = [letter for letter in regions for _ in range(chance.pick(VIGOURS))]
        tries = 0
        while turns and self.holes:
            lone = next((letter for letter in regions if regions[letter].bit_count() == 1), "")
            letter = lone or chance.pick(turns)
            edge = self._beside(regions[letter]) & self.holes & ~refused[letter]
            if not edge:
                if lone:
                    return False
                turns = [other for other in turns if other != letter]
                continue
            place = chance.pick([*bits(edge)])
            self._toggle(place, letter)
            if not self._can_be_ruled_out(place):
                self._toggle(place, letter)
                refused[letter] |= 1 << place
            tries += 1
            if tries % TRIES_PER_REPORT == 0:
                yield WORKING
        return all(squares.bit_count() > 1 for squares in regions.values())

    def clear_around_holes(self) -> None:
        """A board with fewer squares is no harder, so only the regions' shapes need care."""
        near = self._beside(self._beside(self._beside(self.holes)))
        for place in 2 * self._chance.shuffled(bits(near)):
            if not (self.holes >> place & 1 or place in self._queens):
                letter = self._layout.letters[place]
                if self._is_connected(self._layout.regions[letter] ^ 1 << place):
                    self._toggle(place, letter)

    def board(self) -> Board:
        """Its regions are lettered in reading order, which says nothing of their queens."""
        letters = self._layout.letters
        renamed = dict(zip(dict.fromkeys(letters), LETTERS, strict=False))
        return Board(self._layout.size, regions="".join(map(renamed.__getitem__, letters)))

    def _toggle(self, place: int, letter: str) -> None:
        self._layout.letters[place] = letter
        self._layout.regions[letter] ^= 1 << place
        self.holes ^= 1 << place

    def _can_be_ruled_out(self, place: int) -> bool:
        layout, painted = self._layout, self._everything ^ self.holes
        others = [squares for squares in layout.regions.values() if not squares >> place & 1]
        if next(placings(layout, painted & ~layout.attacks(place), others), None):
            return False  # a solution may use it, which a search finds out sooner than the rules
        state = State(layout, painted, layout.needs())
        while (state := follow(state).state).free >> place & 1:
            if not (out := ruled_out(state, self._rules)):
                return False
            if out >> place & 1:
                break
            state = state.without(out)
        return True

    def _beside(self, squares: int) -> int:
        """These squares, and those that share a side with one."""
        size, columns = self._layout.size, self._layout.geometry.columns
        across = (squares & ~columns[0]) >> 1 | (squares & ~columns[-1]) << 1
        return (squares | across | squares >> size | squares << size) & self._everything

    def _is_connected(self, squares: int) -> bool:
        reached = squares & -squares
        while (further := self._beside(reached) & squares) != reached:
            reached = further
        return reached == squares


def _planted(size: int, chance: Chance) -> list[int]:
    """A queen in each row and column, with no two touching."""
    while True:
        columns = chance.shuffled(range(size))
        if all(abs(one - other) > 1 for one, other in pairwise(columns)):
            return [row * size + column for row, column in enumerate(columns)]
