"""Jobs that make the puzzles for a sheet, and for each pupil's own. A worker can run them."""

from collections.abc import Collection, Sequence
from zlib import crc32

from backtrack.core.jobs import WORKING, Job, Progress
from backtrack.core.kinds import SomeKind
from backtrack.page.make.sheet import Item, check_weight
from backtrack.page.state.recipe import Options, options_in

Hand = list[object]  # one pupil's puzzles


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
    for done, places in enumerate(alike.values(), 1):
        first, pack = items[places[0]], [items[place].puzzle for place in places]
        options = options_in(first.kind.make_options, dict(first.recipe or ()))
        seed, wanted = crc32(first.link.encode()), len(places) * (pupils - 1)
        others = making_others(first.kind, options, seed, wanted, pack)
        pack += yield from _weighing(others, len(places))
        for pupil, hand in enumerate(hands):
            # A pack that runs out is dealt again from one further on, so neighbours still differ.
            rounds, start = divmod(pupil * len(places), len(pack))
            for turn, place in enumerate(places):
                hand[place] = pack[(start + rounds + turn) % len(pack)]
            check_weight(hand)
        yield Progress(done / len(alike))
    return hands


def _weighing(making: Job[list[object]], to_a_pupil: int) -> Job[list[object]]:
    """A link's settings may ask for huge puzzles. The first of those ends the work."""
    while True:
        try:
            progress = next(making)
        except StopIteration as end:
            return list(end.value)
        if progress.found is not None:
            check_weight([progress.found] * to_a_pupil)
        yield WORKING
