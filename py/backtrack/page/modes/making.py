"""Make new puzzles, with progress and Stop."""

from collections.abc import Callable
from functools import partial

from backtrack.core.chance import Chance
from backtrack.core.kinds import P
from backtrack.page.browser import dom
from backtrack.page.state.entry import Origin
from backtrack.page.state.recipe import Options
from backtrack.page.state.tab import Tab
from backtrack.page.widgets.activity import activity

SEEDS = 1_000_000


def fresh_seed() -> int:
    return Chance().below(SEEDS)


def make_one(
    tab: Tab[P], options: Options, kept: bool, then: Callable[[], object] = lambda: None
) -> None:
    """Make a puzzle and open it. One that is not `kept` is just a random one."""

    def take(made: list[P]) -> None:
        if made:
            tab.open(made[0], Origin.MADE if kept else None)
            then()
        else:
            tab.resume()
            dom.notify("No puzzle can be made from that.")

    call = partial(tab.kind.making, **{"seed": fresh_seed(), "limit": 1} | options)
    failed = refusing(tab, beside_the_form=kept)
    activity.run("Making a puzzle", call, take, stopped=tab.resume, failed=failed, seconds=None)


def refusing(tab: Tab[P], beside_the_form: bool) -> Callable[[Exception], None]:
    """A refusal is about the recipe, so the puzzle keeps its verdict."""

    def refuse(error: Exception) -> None:
        tab.resume()
        (partial(dom.write, "make-problem") if beside_the_form else dom.notify)(dom.explain(error))

    dom.write("make-problem", "")
    return refuse
