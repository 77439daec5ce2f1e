"""A route as chips, with each run of equal moves as one."""

from itertools import groupby, islice

from backtrack.maze import Route
from backtrack.page.markup import Content, button, tag

RUNS_AT_FIRST = 300
GROWTH = 4  # of that, each time that more are asked for


def directions(route: Route | None, most: int = RUNS_AT_FIRST) -> Content:
    if not route:
        return tag("li", "None")
    names = route.shape.names
    runs = [(names[code], len(list(run))) for code, run in islice(groupby(route.codes), most)]
    chips = [tag("li", name + f"×{times}" * (times > 1)) for name, times in runs]
    rest = len(route) - sum(times for _, times in runs)
    more = button(f"and {rest:,} more", "more-directions", most * GROWTH, class_="plain")
    return [chips, tag("li", more) if rest else ""]
