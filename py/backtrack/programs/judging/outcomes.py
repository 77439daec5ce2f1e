"""The side that asks for outcomes. All that comes back is checked, as a program can forge it."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from enum import StrEnum
from itertools import islice, takewhile
from typing import Any, NamedTuple

from backtrack.programs.judging.values import TooMuch, plain, printable
from backtrack.programs.judging.voices import MOST_VOICES
from backtrack.programs.running import MOST_OUTPUT

# Sends a request, and raises TimeoutError or ConnectionError if no reply comes. Of the reports
# along the way, only the latest is sure to be passed on.
Ask = Callable[[dict[str, Any], Callable[[object], None]], Awaitable[object]]

LONGEST_TEXT = 400


class Ending(StrEnum):
    RETURNED = "returned"
    CRASHED = "crashed"
    TOO_DEEP = "too deep"
    FLOODED = "flooded"  # its value is endless, or nearly
    UNFIT = "unfit"  # to be tested, through no mistake in its search
    SILENT = "silent"  # until time ran out
    DIED = "died"


class Outcome(NamedTuple):
    ending: Ending
    value: object = None  # as plain data
    text: str = ""  # the value as Python shows it, or the error, or why it is unfit
    printed: str = ""  # only where that may be the answer
    seconds: float = 0.0
    line: int = 0
    voices: Mapping[str, str] = {}  # what it printed, by the place that printed it

    @property
    def is_printed(self) -> bool:
        """Whether the answer is to be looked for in its output."""
        return self.value is None or isinstance(self.value, bool)


GARBLED = Outcome(Ending.UNFIT, text="What came back from the program could not be understood.")
NEVER_BEGAN = Outcome(Ending.UNFIT, text="The program could not be started.")


class Runs:
    """The outcomes of one program. No call is made twice, whichever convention asks for it."""

    def __init__(self, source: str, call: str, ask: Ask) -> None:
        self._request = {"service": "judging", "source": source, "call": call}
        self._ask = ask
        self._known: dict[str, Outcome] = {}

    @property
    def seconds(self) -> float:
        return sum(outcome.seconds for outcome in self._known.values())

    @property
    def stalls(self) -> int:
        return sum(each.ending in (Ending.SILENT, Ending.DIED) for each in self._known.values())

    async def outcome(self, puzzles: Sequence[str], index: int, ahead: int) -> Outcome:
        """Of one puzzle. If it must be asked for, so are some of those `ahead`."""
        while puzzles[index] not in self._known:
            wanted = puzzles[index : index + 1 + ahead]
            self._known |= await self._run([*takewhile(lambda p: p not in self._known, wanted)])
        return self._known[puzzles[index]]

    async def _run(self, batch: list[str]) -> dict[str, Outcome]:
        """If one of them gets no reply, that is all that is learnt."""
        under_way = ""

        def hear(report: object) -> None:
            nonlocal under_way
            match report:
                case {"at": int(at)} if 0 <= at < len(batch):
                    under_way = batch[at]

        try:
            reply = await self._ask(self._request | {"puzzles": batch}, hear)
        except (TimeoutError, ConnectionError) as error:
            ending = Ending.SILENT if isinstance(error, TimeoutError) else Ending.DIED
            return {under_way: Outcome(ending)} if under_way else {batch[0]: NEVER_BEGAN}
        match reply:
            case {"outcomes": [_, *_] as outcomes}:
                return dict(zip(batch, map(_checked, outcomes), strict=False))
        return {batch[0]: GARBLED}


def _checked(message: object) -> Outcome:
    match message:
        case {
            "ending": str(ending),
            "value": value,
            "text": str(text),
            "printed": str(printed),
            "seconds": int(seconds) | float(seconds),
            "line": int(line),
            "voices": dict(voices),
        } if ending in list(Ending) and 0 <= seconds < 1e6 and 0 <= line < 1e9:
            try:
                value = plain(value)
            except TooMuch:
                return GARBLED
            text, printed = printable(text, LONGEST_TEXT), printable(printed, MOST_OUTPUT)
            some = islice(voices.items(), MOST_VOICES)
            voices = {place: printable(str(said), len(printed)) for place, said in some}
            return Outcome(Ending(ending), value, text, printed, seconds, line, voices)
    return GARBLED
