"""The letters that a learner's program has placed, above those that it has not."""

from backtrack.core.wording import shortened
from backtrack.page.drawing import tiles
from backtrack.page.drawing.picture import Picture, still
from backtrack.page.drawing.tiles import Look
from backtrack.page.puzzles.permutations.picture import row
from backtrack.permutations import Word
from backtrack.permutations.items import named, spelled
from backtrack.programs.tracing.board import Board

EMPTY = Look("card", "edge", "ink")


def picture(word: Word, board: Board | None, narrow: bool) -> Picture:
    placed = _placed(word, board)
    if board is None:
        return row(word.letters, narrow=narrow)
    if board.style == "left":
        left = dict.fromkeys(placed.values(), tiles.PLAIN)
        drawn = row(word.letters, left, tiles.TAKEN_BACK, narrow=narrow, numbered=False)
        return drawn._replace(description=f"{_listing(word, 'left', placed)}.")
    places = range(max(len(word.letters), max(placed, default=0) + 1))
    first_places = {index: place for place, index in reversed(placed.items())}
    looks = {
        place: tiles.PLACED if first_places[index] == place else tiles.REJECTED
        for place, index in placed.items()
    }
    letters = [word.letters[placed[place]] if place in placed else "" for place in places]
    above = row(letters, looks, EMPTY, narrow=narrow)
    used = dict.fromkeys(placed.values(), tiles.TAKEN_BACK)
    below = row(word.letters, used, narrow=narrow, top=above.height + 24, numbered=False)
    shapes = [*above.shapes(above.whole()), *below.shapes(below.whole())]
    description = f"{_listing(word, 'placed', placed)}."
    return still(max(above.width, below.width), below.height, description, shapes)


def say(word: Word, before: Board | None, board: Board | None) -> str:
    old, new = _placed(word, before), _placed(word, board)
    if board is None or old == new:
        return ""
    if board.style == "left":
        return _listing(word, "left", new)
    added, removed = [*new.items() - old.items()], [*old.items() - new.items()]
    if len(added) == 1 and len(removed) <= 1:
        return f"{named(word.letters[added[0][1]], first=True)} goes in place {added[0][0] + 1}"
    if len(removed) == 1 and not added:
        letter = named(word.letters[removed[0][1]], first=True)
        return f"{letter} comes out of place {removed[0][0] + 1}"
    noun = word.noun
    return f"The {noun}s now read {_spelling(word, new)}" if new else f"No {noun} is placed"


def _placed(word: Word, board: Board | None) -> dict[int, int]:
    """Which of the word's letters is in each place."""
    size, pieces = len(word.letters), board.pieces if board else ()
    return {at: index for at, index in sorted(pieces) if 0 <= at < 2 * size and 0 <= index < size}


def _listing(word: Word, state: str, placed: dict[int, int]) -> str:
    return f"{word.noun.title()}s {state}: {_spelling(word, placed) or 'none'}"


def _spelling(word: Word, placed: dict[int, int]) -> str:
    return shortened(spelled([word.letters[index] for index in placed.values()]), 30)
