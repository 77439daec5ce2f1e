"""The word jumble: swap shuffled letters back into the setter's word."""

from dataclasses import dataclass, replace
from operator import eq
from zlib import crc32

from backtrack.core.chance import Chance
from backtrack.core.games import Game
from backtrack.permutations.model import Letters, Word

SHUFFLES = 20

Move = tuple[int, int] | tuple[str]  # two positions to swap, or "hint" to be given a letter


def jumbled(letters: Letters) -> Letters:
    """The same jumble for everybody, with few letters left where they belong.

    >>> "".join(jumbled(tuple("on")))
    'no'
    """
    chance = Chance(crc32("".join(letters).encode()))
    shuffles = [tuple(chance.shuffled(letters)) for _ in range(SHUFFLES)]
    # The rotation differs from the word whenever any arrangement does.
    candidates = [*shuffles, letters[1:] + letters[:1]]
    return min(candidates, key=lambda c: (sum(map(eq, c, letters)), c == letters[::-1]))


@dataclass(frozen=True)
class Jumble:
    """
    >>> start(Word("on")).swap(0, 1).won
    True
    """

    word: Word
    letters: Letters
    given: frozenset[int] = frozenset()  # the positions that hints have filled

    @property
    def won(self) -> bool:
        return self.letters == self.word.letters

    def swap(self, one: int, other: int) -> "Jumble":
        if {one, other} & self.given:
            return self
        letters = list(self.letters)
        letters[one], letters[other] = letters[other], letters[one]
        return replace(self, letters=tuple(letters))

    def first_wrong(self) -> int:
        return list(map(eq, self.letters, self.word.letters)).index(False)

    def give(self, position: int) -> "Jumble":
        """Put the right letter at a position for good, without disturbing one that is right."""
        wanted = self.word.letters
        misplaced = (
            other
            for other, letter in enumerate(self.letters)
            if letter == wanted[position] != wanted[other]
        )
        return replace(self.swap(position, next(misplaced)), given=self.given | {position})


def start(word: Word) -> Jumble:
    return Jumble(word, jumbled(word.letters))


def apply(_: Word, jumble: Jumble, move: Move) -> Jumble:
    return jumble.give(jumble.first_wrong()) if len(move) == 1 else jumble.swap(*move)


GAME = Game(start, apply, lambda _, jumble: jumble.won)
