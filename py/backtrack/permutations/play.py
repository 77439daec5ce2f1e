"""The word jumble: swap shuffled letters back into the setter's word."""

from dataclasses import dataclass, replace
from operator import eq
from typing import NamedTuple
from zlib import crc32

from backtrack.core.chance import Chance
from backtrack.core.games import Game
from backtrack.core.jobs import Job
from backtrack.core.wording import Words
from backtrack.permutations.items import named
from backtrack.permutations.model import Items, Letters, Word

SHUFFLES = 20

Move = tuple[int, int] | tuple[str]  # two positions to swap, or HINT to be given a letter
HINT = ("hint",)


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

    @property
    def is_another_word(self) -> bool:
        """Whether the letters spell an everyday English word that is not the one meant."""
        from backtrack.permutations.vocabulary.anagrams import ANAGRAMS  # not for start-up

        is_wrong_word = not (self.won or isinstance(self.word, Items))
        return is_wrong_word and "".join(self.letters).upper() in ANAGRAMS

    def swap(self, one: int, other: int) -> "Jumble":
        if not {one, other} <= set(range(len(self.letters))) - self.given:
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
    if len(move) == 2:
        return jumble.swap(*move)
    return jumble.give(jumble.first_wrong()) if move == HINT and not jumble.won else jumble


class Hint(NamedTuple):
    position: int | None = None  # the first that is wrong, counted from 0
    letter: str = ""  # that belongs there


def hinting(word: Word, jumble: Jumble) -> Job[Hint]:
    yield from ()  # a job, as every game's is, though it takes no time
    if jumble.won:
        return Hint()
    position = jumble.first_wrong()
    return Hint(position, word.letters[position])


def words(word: Word, hint: Hint) -> Words:
    if hint.position is None:
        return Words("Solved", f"Every {word.noun} is in its place.")
    letter = named(hint.letter, first=True)
    return Words(f"{letter} goes in place {hint.position + 1}", "It is now fixed there.")


GAME: Game[Word, Jumble, Move, Hint] = Game(
    start=start,
    apply=apply,
    won=lambda _, jumble: jumble.won,
    hinting=hinting,
    advice=lambda hint: None if hint.position is None else HINT,
    words=words,
)
