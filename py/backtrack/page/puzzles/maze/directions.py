"""A route as chips, with each run of equal moves as one."""

from itertools import groupby, islice

from backtrack.maze import Route
from backtrack.page.markup import Content, tag

RUNS_SHOWN = 14


def directions(route: Route | None) -> Content:
    if not route:
        return tag("li", "None")
    runs = [
        (route.shape.names[c], len(list(run)))
        for c, run in islice(groupby(route.codes), RUNS_SHOWN + 3)
    ]
    if len(runs) > RUNS_SHOWN + 2:
        del runs[RUNS_SHOWN:]
    chips = [tag("li", name + f"×{times}" * (times > 1)) for name, times in runs]
    rest = len(route) - sum(times for _, times in runs)
    return [chips, tag("li", f"and {rest:,} more") if rest else ""]
