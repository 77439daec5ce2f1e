"""Make new puzzles, with progress and Stop."""

from collections.abc import Callable
from functools import partial

from backtrack.core.chance import Chance
from backtrack.core.kinds import P
from backtrack.page.browser import dom
from backtrack.page.state.tab import Tab
from backtrack.page.state.wishes import Options
from backtrack.page.widgets.activity import activity

SEEDS = 1_000_000


def fresh_seed() -> int:
    return Chance().below(SEEDS)


def make_one(tab: Tab[P], options: Options, then: Callable[[], object] = lambda: None) -> None:
    """Make a puzzle and open it. It is kept only once it is used."""

    def take(made: list[P]) -> None:
        if made:
            tab.open(made[0])
            then()
        else:
            tab.resume()
            dom.notify("No puzzle can be made from that.")

    def refuse(error: Exception) -> None:
        tab.resume()  # the refusal is about what was asked, so the puzzle keeps its verdict
        dom.notify(dom.explain(error))

    call = partial(tab.kind.making, **{"seed": fresh_seed(), "limit": 1} | options)
    activity.run(
        "Making a puzzle",
        call,
        take,
        stopped=tab.resume,
        failed=refuse,
        seconds=None,
        portable="level" not in options,  # those are done before a worker could begin them again
    )
