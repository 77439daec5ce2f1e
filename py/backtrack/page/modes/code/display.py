"""Everything that Code shows of a program, and of the moment that its run has come to."""

from backtrack.page.browser import dom
from backtrack.page.modes.code import panels
from backtrack.page.modes.view import SomeView
from backtrack.page.state.script import SAMPLES, Script
from backtrack.page.widgets.stage import stage
from backtrack.page.widgets.verdict import verdict
from backtrack.programs.tracing.replay import Replay

NO_BOARD = "No variable of this run looks like a board, so none is followed."
NO_INPUT = "Type what it should read in the box above the output."


def show_script(script: Script) -> None:
    program, sample = script.program, script.sample
    dom.fill(
        "sample", panels.choices({**({} if sample else {"": "My program"}), **SAMPLES}, sample)
    )
    dom.set_value("call", program.call)
    dom.set_value("typed", program.typed)
    dom.find("as-script").checked = script.is_script
    dom.show("typed-label", program.typed or "input(" in script.source or "stdin" in script.source)
    dom.show("foreign", script.is_foreign)


def show_run(view: SomeView, puzzle: object, replay: Replay | None) -> None:
    """The board and the panels."""
    moment = replay.now if replay else None
    board = moment.board if moment else None
    drawn = moment.puzzle if moment and replay and replay.variable else puzzle
    stage.show(view.follow(drawn, board, dom.is_phone()))
    names = {name: name for name in (replay.variable, *replay.variables) if name} if replay else {}
    dom.show("variable-label", names)
    dom.fill("variable", panels.choices(names, replay.variable if replay else ""))
    dom.fill("frames", panels.frames(moment))
    dom.fill("calls", panels.call_tree(moment))
    dom.write("output", moment.output if moment else "")
    show_latest()
    _show_place(replay)


def show_latest() -> None:
    """A panel that is hidden cannot be scrolled, so this is also for when one is chosen."""
    for name in ("frames", "calls", "output"):
        dom.find(name).scrollTop = dom.find(name).scrollHeight


def uncover_output(replay: Replay) -> None:
    """What a finished run has printed, such as a failed doctest, must not lie under Tests."""
    now = replay.now
    if now and now.status != "working" and now.output and dom.find("tests-tab").checked:
        dom.find("output-tab").checked = True


def say(view: SomeView, replay: Replay, remark: str) -> None:
    """The remark is for the first step and the last."""
    moment = replay.now
    if replay.problem:
        verdict.say("error", *replay.problem)
    elif moment:
        headline, detail = moment.words
        if moment.status == "working" and moment.board != moment.before:
            change = view.narrate(moment.puzzle, moment.before, moment.board)
            headline, detail = (change, detail or f"{headline}.") if change else moment.words
        tone = "place" if moment.status == "working" else ""
        if moment.error == "EOFError":
            dom.find("output-tab").checked = True
            remark = NO_INPUT
        elif moment.number and moment.status == "working":
            remark = ""
        elif not (remark or replay.variable or moment.status == "error"):
            remark = NO_BOARD
        detail = " ".join(filter(None, [detail, remark, replay.caveat]))
        verdict.say(moment.status, headline, detail, tone)


def _show_place(replay: Replay | None) -> None:
    number = replay.now.number if replay and replay.now else 0
    last = max(0, replay.length - 1) if replay else 0
    is_over = bool(replay and replay.complete and number >= last)
    dom.find("scrubber").max, dom.find("scrubber").value = last, number
    more = "" if replay and replay.complete else "+"
    dom.write("line-count", f"Step {number:,} of {last:,}{more}" if last else "")
    dom.enable("back", number)
    for name in ("step", "next-change", "step-out", "to-end"):
        dom.enable(name, not is_over)
