"""Jobs that make the puzzles for a sheet, and for each pupil's own. A worker can run them."""

from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Sequence
from contextlib import closing, suppress
from zlib import crc32

from backtrack.core.jobs import WORKING, Job, OutOfTime, Progress, within
from backtrack.core.kinds import SomeKind, kind_of
from backtrack.page.make.sheet import Item, check_weight
from backtrack.page.state.wishes import Options, options_in

Hand = list[object]  # one pupil's puzzles
Answers = dict[object, Hashable]  # by puzzle

SPARES = 60  # puzzles made beyond those wanted, in search of other answers
SOLVING_REPORTS = 2_000  # of progress, after which a puzzle's answer counts as its own


def making_others(
    kind: SomeKind,
    options: Options,
    seed: int,
    count: int,
    taken: Collection[object],
    may_repeat: bool = True,
) -> Job[list[object]]:
    """Up to `count` puzzles that are not `taken`. A short list of words may have fewer.

    Their answers are new too. Only when those run out, and if it `may_repeat`, does one come again.
    """
    made = yield from _making_new(kind, options, seed, count, taken)
    if not kind.filled_in or not made or len(made) + len(taken) == 1:
        return made
    answers = yield from _answering_all([*taken, *made])
    if lacking := len(made) - len(_with_new_answers(made, taken, answers)):
        made += yield from _gathering(made[0], {"seed": seed + 1} | options, lacking, answers)
    new = _with_new_answers(made, taken, answers)
    return [*new, *(puzzle for puzzle in made if may_repeat and puzzle not in new)][:count]


def _with_new_answers(
    made: list[object], taken: Collection[object], answers: Answers
) -> list[object]:
    first_with: dict[Hashable, object] = {}
    for puzzle in (*taken, *made):
        first_with.setdefault(answers[puzzle], puzzle)
    return [puzzle for puzzle in first_with.values() if puzzle not in taken]


def _making_new(
    kind: SomeKind, options: Options, seed: int, count: int, taken: Collection[object]
) -> Job[list[object]]:
    for limit in dict.fromkeys((count, count + len(taken))):
        made = yield from kind.making(**{"seed": seed, "limit": limit} | options)
        others = [puzzle for puzzle in dict.fromkeys(made) if puzzle not in taken]
        if len(others) >= count or len(made) < limit:
            break
    return others[:count]


def dealing(items: Sequence[Item], pupils: int) -> Job[list[Hand]]:
    """The first pupil has the items themselves, and the others have one as hard in each place.

    The same items always give the same hands.
    """
    hands = [[item.puzzle for item in items] for _ in range(pupils)]
    alike: dict[object, list[int]] = {}
    for place, item in enumerate(items):
        if item.recipe is not None and pupils > 1:
            alike.setdefault((item.kind.name, item.recipe, item.kind.band(item.puzzle)), []).append(
                place
            )
    answers = yield from _answering_all(
        items[at].puzzle for places in alike.values() for at in places
    )
    for done, places in enumerate(alike.values(), 1):
        pack = [items[place].puzzle for place in places]
        like, each = items[places[0]], len(places)
        options = options_in(like.kind.make_options, dict(like.recipe or ()))
        options = {"seed": crc32(like.link.encode())} | options
        pack += yield from _gathering(like.puzzle, options, each * (pupils - 1), answers, each)
        _deal(pack, answers, hands, places)
        yield Progress(done / len(alike))
    return hands


def _gathering(
    like: object, options: Options, wanted: int, answers: Answers, each: int = 1
) -> Job[list[object]]:
    """Puzzles as hard as this one, until enough have new answers. It adds them to `answers`."""
    kind, seen, others = kind_of(like), set(answers.values()), []
    enough, limit = len(seen) + wanted, wanted + len(answers) + SPARES
    with closing(kind.making(**{"limit": limit} | options)) as job:
        for progress in job:
            if (puzzle := progress.found) is not None:
                check_weight([puzzle] * each)  # a link's settings may ask for huge puzzles
                if puzzle not in answers and kind.band(puzzle) == kind.band(like):
                    answers[puzzle] = yield from _answering(puzzle)
                    seen.add(answers[puzzle])
                    others.append(puzzle)
                if len(seen) == enough:
                    break
            yield WORKING
    return others


def _answering_all(puzzles: Iterable[object]) -> Job[Answers]:
    answers: Answers = {}
    for puzzle in puzzles:
        answers[puzzle] = yield from _answering(puzzle)
    return answers


def _answering(puzzle: object) -> Job[Hashable]:
    """What a pupil could copy from another."""
    kind = kind_of(puzzle)
    if kind.filled_in:
        with suppress(OutOfTime):
            answer = yield from within(SOLVING_REPORTS, kind.solving(puzzle, limit=1))
            return kind.filled_in(puzzle, answer)
    return puzzle


def _deal(pack: list[object], answers: Answers, hands: list[Hand], places: list[int]) -> None:
    """The pack begins with the first pupil's. What must be repeated is spread out."""
    # Cards are numbers, since a puzzle is slow to hash.
    first_with: dict[Hashable, int] = {}
    ends = [first_with.setdefault(answers[puzzle], card) for card, puzzle in enumerate(pack)]
    dealt = [[*range(len(places))]]
    uses, uses_of_answer = Counter(dealt[0]), Counter(ends[card] for card in dealt[0])
    for pupil, hand in enumerate(hands[1:], 1):
        held: list[int] = []
        for turn, place in enumerate(places):
            in_this_place = Counter(ends[earlier[turn]] for earlier in dealt)
            in_this_hand = Counter(ends[card] for card in held)
            *_, card = min(
                (
                    card in held,
                    end == ends[dealt[-1][turn]],  # the neighbour's
                    uses[card],
                    in_this_place[end],
                    in_this_hand[end],
                    uses_of_answer[end],
                    (card - turn - pupil) % len(pack),
                    card,
                )
                for card, end in enumerate(ends)
            )
            held.append(card)
            uses[card] += 1
            uses_of_answer[ends[card]] += 1
            hand[place] = pack[card]
        dealt.append(held)
        check_weight(hand)
