"""Output that remembers which part of the program printed each line."""

import sys
from types import CodeType, FrameType

from backtrack.programs import running

MOST_VOICES = 20

Place = tuple[int, ...]


class Voices(running.Output):
    """A voice is all the lines that were printed from one place."""

    def __init__(self) -> None:
        super().__init__()
        self._lines: dict[Place, list[str]] = {}
        self._begun: list[str] = []

    def write(self, text: str) -> int:
        if not self.overflowed:
            self._begun.append(text)
            if text.endswith("\n"):
                self._end_line(_place_of(sys._getframe(1)))
        return super().write(text)

    def apart(self) -> dict[str, str]:
        """The one that spoke last comes last."""
        self._end_line(())
        latest = list(self._lines.items())[-MOST_VOICES:]
        return {str(place): "".join(lines) for place, lines in latest}

    def _end_line(self, place: Place) -> None:
        line, self._begun = "".join(self._begun), []
        if line.strip():
            self._lines[place] = self._lines.pop(place, [])
            self._lines[place].append(line)


def _place_of(frame: FrameType | None) -> Place:
    """With its callers up to the search, as one helper may draw both a try and the answer."""
    lines: list[int] = []
    while frame and len(lines) < 3:
        code = frame.f_code
        if code.co_filename == running.FILENAME:
            lines.append(frame.f_lineno)
            if mentions(code, code.co_name):
                break
        frame = frame.f_back
    return tuple(lines)


def mentions(code: CodeType, name: str) -> bool:
    inner = (each for each in code.co_consts if isinstance(each, CodeType))
    return name in code.co_names + code.co_freevars or any(mentions(c, name) for c in inner)
