"""The form that makes new puzzles. Its fields are named after each puzzle's `MAKE_OPTIONS`."""

from collections.abc import Callable
from functools import partial
from typing import Any

from backtrack.core.chance import Chance
from backtrack.core.errors import PuzzleError
from backtrack.page.browser import dom
from backtrack.page.jobs.slices import Call
from backtrack.page.state.entry import Origin
from backtrack.page.state.tab import Tab
from backtrack.page.widgets.activity import Callback, activity

SEEDS = 1_000_000


def fresh_seed() -> int:
    return Chance().below(SEEDS)


def recipe(tab: Tab) -> dict[str, Any]:
    """The keyword arguments for `making` that the form holds."""
    chosen: dict[str, Any] = {}
    for option in tab.kind.MAKE_OPTIONS:
        field = dom.find(f"{tab.name}-recipe").elements.namedItem(option.name)
        if not field or not field.value.strip():
            continue
        try:
            if option.parse is None:
                chosen[option.name] = field.checked
            elif option.many:
                chosen[option.name] = [*map(option.parse, field.value.replace(",", " ").split())]
            else:
                chosen[option.name] = option.parse(field.value)
        except ValueError:
            raise PuzzleError(f"“{field.value}” will not do for the {option.name}.") from None
    return chosen


def make_one(
    tab: Tab,
    options: dict[str, Any],
    origin: Origin | None = None,
    then: Callable[[], object] | None = None,
) -> None:
    """Make a puzzle and open it. With no `origin` it is just a random one, and is not kept."""

    def take(made: list[Any]) -> None:
        if made:
            tab.open(made[0], origin)
            if then:
                then()
        else:
            tab.resume()
            dom.notify("No puzzle can be made from that.")

    call = partial(tab.kind.making, **{"seed": fresh_seed(), "limit": 1} | options)
    run_maker(tab, "Making a puzzle…", call, take, stopped=tab.resume)


def run_maker(tab: Tab, headline: str, call: Call, done: Callback, **callbacks: Any) -> None:
    """A refusal is about the form, so it goes beside that, and the puzzle keeps its verdict."""
    problem = dom.find("make-problem")

    def failed(message: str) -> None:
        tab.resume()
        if dom.find("make-form").parentElement.open and tab.mode != "play":
            problem.textContent = message
        else:
            dom.notify(message)

    problem.textContent = ""
    activity.run(headline, call, done, failed=failed, seconds=None, **callbacks)
