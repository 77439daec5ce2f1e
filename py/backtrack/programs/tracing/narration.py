"""The words for what a step did."""

from collections.abc import Sequence

from backtrack.core.wording import Words, listed, shortened

VERBS = {
    "set": "set {name} to {value}",
    "add": "added {value} to {name}",
    "remove": "removed {value} from {name}",
    "change": "changed {name} to {value}",
}
EVENTS = (
    *("start", "enter", "line", "call", "return", "yield", "raise"),
    *("end", "listed", "exit", "error", "obstacle"),  # only the last step has one of these
)
MOST_QUOTED = 60  # characters of what a step printed

Told = tuple[str, str, str]


def narrate(
    line: int, event: Told, changes: Sequence[Told], printed: str, call: str
) -> tuple[Words, str]:
    """Also gives the status of the run.

    >>> narrate(9, ("line", "", ""), [("add", "queens", "1")], "", "solve(n)")
    (Words(headline='Line 9', detail='Line 9 added 1 to queens.'), 'working')
    """
    deeds = [VERBS[verb].format(name=name, value=value) for verb, name, value in changes]
    if printed:
        deeds.append(f"printed {_gist(printed)}")
    sort, subject, value = event
    function, call = subject.partition("(")[0], shortened(call.strip())
    who = f"Line {line}" if line else "The call"
    fault = f"{subject}: {value.rstrip('.')}" if value else subject

    def did(*more: str) -> str:
        return f"{who} {listed([*deeds, *more] or ['ran'])}."

    match sort:
        case "start":
            return Words("The program starts", f"Line {line} is its first."), "working"
        case "enter":
            return Words(f"Into {function}", f"{subject} is about to run."), "working"
        case "call":
            return Words(f"Into {function}", did(f"went into {subject}")), "working"
        case "return" | "yield":
            headline = f"{function} {sort}s {shortened(value, 30)}"
            return Words(headline, did(f"{sort}ed {value} from {subject}")), "working"
        case "raise":
            return Words(f"Line {line} raises {subject}", did(f"raised {fault}")), "working"
        case "end":
            detail = f"{call} returned {value}." if value else "The program ran to its end."
            return Words("Finished", detail), "solved"
        case "listed":
            count = "1 value" if subject == "1" else f"{subject} values"
            given = f"{count}: {value}" if value else count
            return Words("Finished", f"{call} gave {given}."), "solved"
        case "exit":
            detail = did(f"ended the program with exit({value})")
            headline, status = ("Ended with an error", "error") if value else ("Finished", "solved")
            return Words(headline, detail), status
        case "error":
            where = f"on line {line}" if line else "in the call"
            return Words(f"{subject} {where}", did(f"raised {fault}")), "error"
        case "obstacle":
            return Words("This cannot run here", value), "error"
    return Words(who, did()), "working"


def _gist(printed: str) -> str:
    r"""A long report, such as that of `unittest`, has its outcome at the end.

    >>> _gist("1\n2\n"), _gist("=" * 70 + "\nRan 2 tests\n\nOK\n")
    ('“1 2”', 'lines that end in “OK”')
    """
    words, lines = " ".join(printed.split()), printed.strip().splitlines()
    if len(lines) > 1 and len(words) > MOST_QUOTED:
        return f"lines that end in “{lines[-1][-MOST_QUOTED:].strip()}”"
    return f"“{shortened(words, MOST_QUOTED)}”" if words else "white space"
