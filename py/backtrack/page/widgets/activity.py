"""Work as the user sees it: a progress bar with Stop, and an offer to go on."""

from backtrack.core import limits
from backtrack.page.browser import dom
from backtrack.page.controls import Actions
from backtrack.page.jobs.foreground import Foreground, Standing
from backtrack.page.jobs.pool import pool
from backtrack.page.widgets.verdict import verdict

HALTS = {"stopped": "Stopped", "out of time": f"Undecided after {limits.SECONDS:g} seconds"}


def actions() -> Actions:
    return {"stop": lambda _: activity.stop(), "go-on": lambda _: activity.go_on()}


def show(standing: Standing) -> None:
    phase, headline, progress = standing
    if phase == "none":
        dom.find("progress").removeAttribute("value")
    elif phase == "working":
        verdict.say("working", f"{headline}…")
    else:
        verdict.say("undecided", HALTS[phase], f"{headline} is not finished, so that is undecided.")
    if progress.fraction is not None:
        dom.find("progress").value = progress.fraction
    if progress.note or phase == "none":
        dom.write("progress-note", progress.note)
    had_focus = dom.find("activity").matches(":focus-within")
    dom.show("working", phase == "working")
    dom.show("go-on", phase in HALTS)
    if had_focus and phase != "none":
        dom.find("stop" if phase == "working" else "go-on").focus(dom.options(preventScroll=True))


def _report(error: Exception, in_front: bool) -> None:
    if in_front:
        verdict.say("error", "That cannot be done", dom.explain(error))
    else:
        dom.notify(dom.explain(error))


activity = Foreground(pool, show, _report)
