"""A route as chips, with each run of equal moves as one."""

from itertools import groupby, islice

from backtrack.core.wording import counted
from backtrack.maze import Route
from backtrack.page.markup import Content, button, tag

RUNS_AT_FIRST = 24
GROWTH = 10  # of that, each time that more are asked for


def directions(route: Route, most: int = RUNS_AT_FIRST) -> Content:
    names = route.shape.names
    runs = [(names[code], len(list(run))) for code, run in islice(groupby(route.codes), most)]
    chips = [tag("li", f"{name}×{times}" if times > 1 else name) for name, times in runs]
    rest = len(route) - sum(times for _, times in runs)
    label = f"and {counted(rest, 'more move')}"
    more = button(label, "more-directions", most * GROWTH, class_="plain")
    return [chips, tag("li", more) if rest else ""]
