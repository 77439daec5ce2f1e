"""Making sums that have exactly one solution."""

import re
from bisect import bisect
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain
from math import comb, gcd
from typing import NamedTuple

from backtrack.alphametic.arithmetic.work import paced
from backtrack.alphametic.explain.faults import false_equation
from backtrack.alphametic.model import Alphametic, check_length
from backtrack.alphametic.readers.read import read
from backtrack.alphametic.solvers import linear
from backtrack.alphametic.solvers.solve import suggesting
from backtrack.alphametic.solvers.unconstrained import free_among
from backtrack.alphametic.syntax.grammar import Word, spelled, written
from backtrack.alphametic.syntax.letters import capital, characters, is_letter, with_dotted_capitals
from backtrack.alphametic.themes import THEMES
from backtrack.core.chance import Chance
from backtrack.core.errors import PuzzleError
from backtrack.core.jobs import WORKING, Job, Progress, to_the_end
from backtrack.core.kinds import LEVELS, level_option
from backtrack.core.options import Field, Option, check_all_used, check_choice, checked_limit
from backtrack.core.wording import counted, shortened

ADDENDS = range(2, 6)
BASE = 10
LOOKS = ("letters", "pictures", "digits")
ATTEMPTS = 1500  # in a row without a new sum, before we take it that the words make no more

FORMS = {
    "multiplication": "Long multiplication with hidden digits",
    "division": "Long division with hidden digits",
    "lettered-multiplication": "Long multiplication in letters",
    "lettered-division": "Long division in letters",
}

MAKE_OPTIONS = (
    level_option("the reasoning that it takes; with a level, one puzzle is made unless --limit"),
    Option(
        "form",
        "make a long multiplication or division, which takes no words, theme or look",
        str,
        choices=tuple(FORMS),
        field=Field("Form", placeholder="Addition", names=FORMS),
        excludes=("look", "words", "theme", "addends"),
    ),
    Option(
        "look",
        "what hides the digits of a starter sum that has no words (default: any)",
        str,
        choices=LOOKS,
        field=Field("Starter symbols", placeholder="Any", names={"digits": "Missing digits"}),
        excludes=("words", "theme"),
        level="starter",
    ),
    Option(
        "words",
        "the words to make sums of",
        str,
        "WORD",
        many=True,
        positional=True,
        field=Field("Your words", placeholder="Leave empty to use a theme"),
    ),
    Option(
        "theme",
        "use a list of words that comes with Backtrack",
        str,
        choices=tuple(THEMES),
        field=Field("Theme", placeholder="Any"),
    ),
    Option(
        "addends",
        "the most words to add up, from 2 to 5 (default 2)",
        int,
        "N",
        field=Field("Words to add, at most", "2", (ADDENDS[0], ADDENDS[-1])),
    ),
    Option("sum", "a sum in numbers, to be written in the keyword's letters", str, "TEXT"),
    Option("keyword", "its letters stand for 0, 1, 2 and so on", str, "WORD"),
)

_ANY_DIGIT = bytes(range(BASE))
_GOLDEN = 0.6180339887


class _Entry(NamedTuple):
    word: Word
    letters: frozenset[object]
    weights: linear.Weights
    place: int  # in the list as it was given


def making(
    *,
    level: str | None = None,
    look: str | None = None,
    form: str | None = None,
    words: Iterable[str] = (),
    theme: str | None = None,
    addends: int = 2,
    sum: str | None = None,
    keyword: str | None = None,
    seed: int | None = None,
    limit: int | None = None,
) -> Job[list[Alphametic]]:
    """Puzzles with exactly one solution: all that the words make, unless there is a `limit`.

    Sums of two words come first, then of three, and so on up to `addends`. A `form` asks for
    a long multiplication or division instead, which takes no words: one, unless there
    is a `limit`.

    >>> [puzzle.text for puzzle in make(words=["send", "more", "money"])]
    ['SEND + MORE = MONEY']

    With a `level` there is one sum of two numbers, unless there is a `limit`, and it may have
    digits given. A starter has no words unless they are asked for, and a `look` instead.

    A numeric `sum` and a `keyword` make one puzzle, with pins if it needs them to be unique.

    >>> [(puzzle.text, puzzle.pins) for puzzle in make(sum="21 + 81 = 102", keyword="UOTABCDEGH")]
    [('TO + GO = OUT', ())]
    """
    checked_limit(limit)
    check_choice("form", form, FORMS)
    check_choice("level", level, LEVELS)
    check_choice("look", look, LOOKS)
    own = words_in(words if isinstance(words, str) else " ".join(words))
    check_all_used(MAKE_OPTIONS, level=level, form=form, look=look, words=own, theme=theme)
    if form:
        from backtrack.alphametic.skeletons import maker  # start-up can do without it

        if sum or keyword:
            raise PuzzleError("Give a numeric sum and a keyword, or a form, but not both.")
        is_division, lettered = form.endswith("division"), form.startswith("lettered")
        count = checked_limit(limit)
        return (yield from maker.making(is_division, lettered, Chance(seed), count, level))
    if sum is not None or keyword is not None:
        if not sum or not keyword or own or theme:
            raise PuzzleError("Give a numeric sum and a keyword together, and no other words.")
        puzzle = yield from disguising(sum, keyword)
        yield Progress(1, found=puzzle)
        return [puzzle]
    if addends not in ADDENDS:
        raise PuzzleError(f"A sum can have from {ADDENDS[0]} to {ADDENDS[-1]} addends.")
    check_choice("theme", theme, THEMES)
    chance = Chance(seed)
    if level:
        own = words_in(" ".join([*map(spelled, own), THEMES[theme]])) if theme else own
        return (yield from _of_level(level, look, own, chance, checked_limit(limit)))
    if theme or not own:
        own = words_in(" ".join([*map(spelled, own), THEMES[theme or chance.pick(list(THEMES))]]))
    elif seed is None:
        chance = Chance(0)  # the same words then give the same list
    puzzles: list[Alphametic] = []
    for fraction, found in _candidates(own, addends, chance):
        if limit is not None and len(puzzles) >= limit:
            break
        puzzles += [found] if found else []
        yield Progress(fraction, f"{counted(len(puzzles), 'puzzle')} so far", found)
    return puzzles


make = to_the_end(making)


def _of_level(
    level: str, look: str | None, words: list[Word], chance: Chance, limit: int
) -> Job[list[Alphametic]]:
    from backtrack.alphametic.levels import sums  # start-up can do without it

    lists = [words] if words else [words_in(theme) for theme in THEMES.values()]
    puzzles: dict[str, Alphametic] = {}
    failures = 0
    while len(puzzles) < limit and failures < ATTEMPTS:
        puzzle: Alphametic | None
        if level == "starter" and not words:
            puzzle = sums.starter(look or chance.pick(LOOKS), chance)
        else:
            puzzle = yield from sums.of_words(chance.pick(lists), level, chance)
        failures += 1
        if puzzle and puzzle.text not in puzzles:
            puzzles[puzzle.text], failures = puzzle, 0
            note = f"{counted(len(puzzles), 'puzzle')} so far"
            yield Progress(len(puzzles) / limit, note, puzzle)
    return [*puzzles.values()]


def disguising(numbers: str, keyword: str) -> Job[Alphametic]:
    """Write true arithmetic in the letters of a keyword, of which the first is 0, the next 1...

    A short keyword is spent on just the digits that are used, from the smallest up. The puzzle
    has pins exactly when its letters alone would have several solutions.
    """
    plain = read(numbers, as_written=True)
    if plain.unknowns or plain.base != BASE:
        raise PuzzleError("The sum must be in ordinary numbers, such as 21 + 81 = 102.")
    if fault := (yield from paced(false_equation(plain, {}), WORKING)):
        raise PuzzleError(f"The sum must be right, but {fault}.")
    if any(len(word) > 1 and word[0] == 0 for word in plain.words):
        raise PuzzleError("No number in the sum may start with 0.")
    letters = list(dict.fromkeys(str(letter) for word in words_in(keyword) for letter in word))
    used = sorted({int(digit) for word in plain.words for digit in word})
    if len(letters) < len(used):
        raise PuzzleError(
            f"The sum has {len(used)} different digits, "
            f"but the keyword has only {counted(len(letters), 'different letter')}."
        )
    key = dict(zip(range(BASE) if len(letters) >= BASE else used, letters, strict=False))
    puzzle = Alphametic(
        "; ".join(
            written(equation, lambda word: "".join(key[int(digit)] for digit in word))
            for equation in plain.equations
        )
    )
    clue = yield from suggesting(puzzle, {key[digit]: digit for digit in used})
    return Alphametic(puzzle.text, pins=tuple(clue.items()))


def words_in(text: str) -> list[Word]:
    """The different words of a list, however they are separated."""
    check_length(len(text))
    words: dict[Word, None] = {}
    for typed in re.split(r"[\s,;.:!?/|\"“”()\[\]，、]+", with_dotted_capitals(text)):
        chars = [char for _, char in characters(typed) if char not in "'‘’-•*"]
        if not all(is_letter(char) and char != "ⁿ" for char in chars):
            raise PuzzleError(f"“{shortened(typed)}” is not a word: it must have only letters.")
        words[tuple(map(capital, chars))] = None
    return [word for word in words if word]


def _candidates(
    words: list[Word], most_addends: int, chance: Chance
) -> Iterator[tuple[float, Alphametic | None]]:
    """How far the work has come, each time with a puzzle or with none."""
    entries = [
        _Entry(word, frozenset(word), linear.word_weights(word, BASE), place)
        for place, word in chance.shuffled(enumerate(words))
        if len(set(word)) <= BASE
    ]
    counts = range(ADDENDS[0], most_addends + 1)
    total, done = sum(_choices(n, len(entries)) for n in counts), 0
    for count in counts:
        alike: list[Alphametic] = []  # kept back, so that the first puzzles differ in their addends
        for addends in _scattered(entries, count):
            done += 1
            found: list[Alphametic] = []
            for result in _results(addends, entries):
                if puzzle := _if_unique(addends, result):
                    found.append(puzzle)
                yield done / total, None if found[1:] else puzzle
            alike += found[1:]
            yield done / total, None
        yield from ((done / total, puzzle) for puzzle in alike)


def _results(addends: list[_Entry], entries: list[_Entry]) -> list[_Entry]:
    """The words that have a fitting length, and bring few enough new letters."""
    letters = frozenset().union(*(entry.letters for entry in addends))
    longest = max(len(entry.word) for entry in addends)
    return [
        result
        for result in (entries if len(letters) <= BASE else ())
        if longest <= len(result.word) <= longest + 1 and len(letters | result.letters) <= BASE
    ]


def _choices(count: int, words: int) -> int:
    return comb(words + count - 1, count)


def _scattered(entries: list[_Entry], count: int) -> Iterator[list[_Entry]]:
    """Every choice of `count` entries, repeats allowed, in an order that mixes the words well."""
    total = _choices(count, len(entries))
    stride = next(n for n in range(int(total * _GOLDEN), total + 2) if gcd(n, total) == 1)
    for step in range(1, total + 1):
        rank, chosen = step * stride % total, []
        for size in range(count, 0, -1):  # the combinatorial number system
            index = bisect(range(len(entries)), rank, key=partial(_choices, size)) - 1
            rank -= _choices(size, index)
            chosen.append(entries[index])
        yield chosen


def _if_unique(addends: Sequence[_Entry], result: _Entry) -> Alphametic | None:
    weights = {letter: -weight for letter, weight in result.weights.items()}
    for entry in addends:
        for letter, weight in entry.weights.items():
            weights[letter] = weights.get(letter, 0) + weight
    candidates = dict.fromkeys(weights, _ANY_DIGIT)
    for word, *_ in (*addends, result):
        if len(word) > 1:
            candidates[str(word[0])] = _ANY_DIGIT[1:]
    order = linear.search_order(weights, BASE)
    free = free_among(candidates, order, distinct=candidates)
    met = 0
    for row in chain.from_iterable(linear.solutions(weights, order, candidates, candidates)):
        met += free.ways(sum(1 << digit for digit in row)) if free else 1
        if met > 1:
            break
    if met != 1:
        return None
    listed_order = sorted(addends, key=lambda entry: entry.place)
    text = " + ".join(spelled(entry.word) for entry in listed_order)
    return Alphametic(f"{text} = {spelled(result.word)}")
