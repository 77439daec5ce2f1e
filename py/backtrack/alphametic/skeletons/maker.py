"""Making long multiplications and divisions that have exactly one solution."""

from backtrack.alphametic.levels.grades import HIDDEN_FROM, skeleton_level
from backtrack.alphametic.model import Alphametic
from backtrack.alphametic.skeletons.form import Skeleton, Step
from backtrack.alphametic.skeletons.notation import one_line
from backtrack.alphametic.skeletons.solver import Solver
from backtrack.alphametic.syntax.grammar import Symbol, Word
from backtrack.core.chance import Chance
from backtrack.core.jobs import WORKING, Job, Progress
from backtrack.core.kinds import LEVELS
from backtrack.core.wording import counted

BASE = 10
LETTERS = "ABCDEFGHJKLMNPRSTUVWY"  # none of which looks like a digit or a times sign
MOST_HIDDEN = {level: least - 1 for level, least in zip(LEVELS, HIDDEN_FROM, strict=False)}

_ANY_DIGIT = bytes(range(BASE))


def making(
    is_division: bool, lettered: bool, chance: Chance, limit: int, level: str | None = None
) -> Job[list[Alphametic]]:
    """A skeleton shows no digit that it could do without, unless its level asks for more."""
    puzzles: list[Alphametic] = []
    while len(puzzles) < limit:
        worked = _worked(is_division, chance)
        most = MOST_HIDDEN.get(level or "hard", len(_cells(worked)))
        made = yield from (_in_letters if lettered else _hidden)(worked, chance, most)
        puzzle = made and Alphametic(one_line(made))
        if puzzle and level and (yield from skeleton_level(puzzle)) != level:
            continue
        if puzzle and puzzle not in puzzles:
            puzzles.append(puzzle)
            yield Progress(
                len(puzzles) / limit, f"{counted(len(puzzles), 'puzzle')} so far", puzzle
            )
    return puzzles


def _worked(is_division: bool, chance: Chance) -> Skeleton:
    """In digits. No row is only a copy of the factor."""
    factor = 12 + chance.below(chance.pick([88, 988]) if is_division else 988)
    digits = [2 + chance.below(8) for _ in range(chance.pick([2, 3]))]
    if len(digits) == 3 and not chance.below(4):
        digits[1] = 0
    by = int("".join(map(str, digits)))
    total = left = factor * by + chance.below(factor) * is_division * chance.below(2)
    places = [place for place, digit in enumerate(reversed(digits)) if digit]
    steps = [Step(place, _word(factor * digits[-1 - place])) for place in places]
    if is_division:
        steps.reverse()
        for at, (step, below) in enumerate(zip(steps, [*places[-2::-1], 0], strict=True)):
            left -= factor * digits[-1 - step.place] * BASE**step.place
            steps[at] = step._replace(rest=_word(left // BASE**below))
    return Skeleton(is_division, _word(factor), _word(by), _word(total), tuple(steps))


def _word(number: int) -> Word:
    return tuple(map(int, str(number)))


def _respelled(skeleton: Skeleton, symbols: list[Symbol]) -> Skeleton:
    """With these symbols in its cells, in the order of its `words`."""
    supply = iter(symbols)

    def taken(word: Word) -> Word:
        return tuple(next(supply) for _ in word)

    first, second, third = map(taken, skeleton.head)
    head = (second, third, first) if skeleton.is_division else (first, second, third)
    steps = (s._replace(product=taken(s.product), rest=taken(s.rest)) for s in skeleton.steps)
    return Skeleton(skeleton.is_division, *head, tuple(steps))


def _cells(skeleton: Skeleton) -> list[Symbol]:
    return [symbol for word in skeleton.words for symbol in word]


def _in_letters(worked: Skeleton, chance: Chance, most: int) -> Job[Skeleton | None]:
    key, cells = chance.shuffled(LETTERS), _cells(worked)
    hidden = sorted({*cells}, key=lambda digit: key[int(digit)])
    while sum(map(cells.count, hidden)) > most:
        hidden.pop()
    if len(hidden) < 2:
        return None
    skeleton = _respelled(worked, [key[int(each)] if each in hidden else each for each in cells])
    return skeleton if (yield from _is_unique(skeleton)) else None


def _hidden(worked: Skeleton, chance: Chance, most: int) -> Job[Skeleton | None]:
    cells = _cells(worked)
    is_exact = worked.is_division and worked.remainder == (0,)  # which stays in view
    for at in chance.shuffled(range(len(cells) - is_exact)):
        if sum(isinstance(cell, str) for cell in cells) == most:
            break
        fewer = [*cells[:at], f"?{at + 1}", *cells[at + 1 :]]
        if (yield from _is_unique(_respelled(worked, fewer))):
            cells = fewer
    return _respelled(worked, cells)


def _is_unique(skeleton: Skeleton) -> Job[bool]:
    candidates = {cell: _ANY_DIGIT for cell in _cells(skeleton) if isinstance(cell, str)}
    letters = {unknown for unknown in candidates if unknown in LETTERS}
    for word in skeleton.numbers:
        if len(word) > 1 and isinstance(word[0], str):
            candidates[word[0]] = _ANY_DIGIT[1:]
    met = 0
    for batch in Solver(skeleton, candidates, letters, BASE).solutions():
        if (met := met + len(batch)) > 1:
            return False
        yield WORKING
    yield WORKING
    return met == 1
