"""Jobs that make the puzzles for a sheet, and for each pupil's own. A worker can run them."""

from collections import Counter
from collections.abc import Collection, Hashable, Sequence
from contextlib import closing, suppress
from zlib import crc32

from backtrack.core.jobs import WORKING, Job, OutOfTime, Progress, within
from backtrack.core.kinds import SomeKind, kind_of
from backtrack.page.make.sheet import Item, check_weight
from backtrack.page.state.recipe import Options, options_in

Hand = list[object]  # one pupil's puzzles
Answers = dict[object, Hashable]  # by puzzle

SPARES = 60  # puzzles made beyond those wanted, in search of other answers
SOLVING_REPORTS = 2_000  # of progress, after which a puzzle's answer counts as its own


def making_others(
    kind: SomeKind, options: Options, seed: int, count: int, taken: Collection[object]
) -> Job[list[object]]:
    """Up to `count` puzzles that are not `taken`. A short list of words may have fewer."""
    for limit in dict.fromkeys((count, count + len(taken))):
        made = yield from kind.making(**{"seed": seed, "limit": limit} | options)
        others = [puzzle for puzzle in dict.fromkeys(made) if puzzle not in taken]
        if len(others) >= count or len(made) < limit:
            break
    return others[:count]


def dealing(items: Sequence[Item], pupils: int) -> Job[list[Hand]]:
    """The first pupil has the items themselves. The same items always give the same hands."""
    hands = [[item.puzzle for item in items] for _ in range(pupils)]
    alike: dict[object, list[int]] = {}
    for place, item in enumerate(items):
        if item.recipe is not None and pupils > 1:
            alike.setdefault((item.kind.name, item.recipe), []).append(place)
    answers: Answers = {}
    for puzzle in (items[place].puzzle for places in alike.values() for place in places):
        answers[puzzle] = yield from _answering(puzzle)
    for done, places in enumerate(alike.values(), 1):
        pack = [items[place].puzzle for place in places]
        pack += yield from _gathering(items[places[0]], len(places), pupils - 1, answers)
        _deal(pack, answers, hands, places)
        yield Progress(done / len(alike))
    return hands


def _gathering(like: Item, each: int, pupils: int, answers: Answers) -> Job[list[object]]:
    """New puzzles, until enough of them have new answers. It adds them to `answers`."""
    options = options_in(like.kind.make_options, dict(like.recipe or ()))
    wanted, seen, others = each * pupils, set(answers.values()), []
    enough, limit = len(seen) + wanted, wanted + len(answers) + SPARES
    with closing(like.kind.making(seed=crc32(like.link.encode()), limit=limit, **options)) as job:
        for progress in job:
            if (puzzle := progress.found) is not None:
                check_weight([puzzle] * each)  # a link's settings may ask for huge puzzles
                if puzzle not in answers:
                    answers[puzzle] = yield from _answering(puzzle)
                    seen.add(answers[puzzle])
                    others.append(puzzle)
                if len(seen) == enough:
                    break
            yield WORKING
    return others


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
